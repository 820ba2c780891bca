import { MINUTE } from '../../../src/time-units.ts';
import { minutesOf } from '../../../src/values/clock.ts';
import type { Programme } from '../../../src/values/programme.ts';
import { toWallTime } from '../../../src/values/zone.ts';
import type { Time } from '../../../src/reader/guide/times/time.ts';

/** Real pages have answers for a few of their programmes, and some have a count. */
export interface GuideAnswer {
  programmes: { start: string; title: string }[];
  count?: number | null;
}

function squash(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/\s+/g, '');
}

/** From 0 to 1. Labellers differ on whether the episode beside a title is part of it. */
export function scoreTitle(text: string, answer: string): number {
  const [found, right] = [squash(text), squash(answer)];
  if (found === right) return 1;
  if (Math.min(found.length, right.length) < 3 || Math.abs(found.length - right.length) > 40) return 0;
  if (right.startsWith(found)) return 0.7;
  return right.includes(found) || found.includes(right) ? 0.1 : 0;
}

/** Whether a time is a start, at least on the clock. */
export function isStart({ moment, clock, wall }: Time, start: string, zone: string): boolean {
  const instant = Date.parse(start);
  const right = toWallTime(instant, zone);
  if ('instant' in moment) return Math.abs(moment.instant - instant) < MINUTE;
  if (wall !== undefined) return Math.abs(wall - right) < MINUTE;
  return (
    (Math.floor(right / MINUTE) - minutesOf(clock)) % (clock.meridiem || clock.hour > 12 ? 1440 : 720) === 0
  );
}

export function hasAnswers(found: Programme[], { programmes, count }: GuideAnswer): boolean {
  const isFound = ({ start, title }: GuideAnswer['programmes'][number]): boolean =>
    found.some(
      (each) =>
        Math.abs(Date.parse(each.start) - Date.parse(start)) < MINUTE && scoreTitle(each.title, title) > 0,
    );
  return (
    programmes.length > 0 &&
    programmes.every(isFound) &&
    (count == null || Math.abs(found.length - count) <= Math.max(1, count / 10))
  );
}

import { formatCount } from '../../src/text/format-number.ts';
import { DAY, MINUTE } from '../../src/time-units.ts';
import { formatTime } from '../../src/text/format-time.ts';
import type { GuideOverview, Programme } from './data.ts';

const WEEKDAY_AND_DATE = new Intl.DateTimeFormat(undefined, {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
});

/** The local midnight that begins the instant's day, or a day that many later. */
export function midnightOf(instant: number, daysLater: number = 0): number {
  const date = new Date(instant);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + daysLater).getTime();
}

/** YYYY-MM-DD, by the local calendar. */
export function isoDay(instant: number): string {
  return new Date(instant).toLocaleDateString('sv');
}

export function dayName(instant: number, now: number): string {
  if (midnightOf(instant) === midnightOf(now)) return 'Today';
  return midnightOf(instant) === midnightOf(now, 1) ? 'Tomorrow' : WEEKDAY_AND_DATE.format(instant);
}

export function dayAndTime(instant: number, now: number): string {
  return `${dayName(instant, now)}, ${formatTime(instant)}`;
}

export function lengthOf({ start, stop }: Programme): string {
  if (stop === null) return '';
  const minutes = Math.round((stop - start) / MINUTE);
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  const parts = [hours > 0 && `${hours} h`, rest > 0 && `${rest} min`];
  return parts.filter(Boolean).join(' ').replaceAll(' ', '\u00a0');
}

export function guideEnd({ lineups }: GuideOverview): number {
  return Math.max(...lineups.map(({ endsAt }) => endsAt));
}

/** The local midnights of the days that have programmes, in order. */
export function guideDays(overview: GuideOverview): number[] {
  const end = guideEnd(overview);
  const instants = overview.dayStarts
    .filter((start) => start < end)
    .flatMap((start) => [start, Math.min((Math.floor(start / DAY) + 1) * DAY, end) - 1]);
  return [...new Set(instants.map((instant) => midnightOf(instant)))];
}

/** "5 channels, until Tue 12 Jan". */
export function extentOf(channelCount: number, endsAt: number): string {
  return `${formatCount(channelCount, 'channel')}, until ${WEEKDAY_AND_DATE.format(endsAt)}`;
}

import type { Element } from '../../../../markup/index.ts';
import { type Clock, parseClock } from '../../../../values/clock.ts';
import { parseTimestamp } from '../../../../values/timestamp.ts';
import { DAY, MINUTE, toWallTime } from '../../../../values/zone.ts';
import { clockAt } from '../../rollover.ts';
import { zoneOf } from '../../setting.ts';
import type { Mark } from './marks.ts';
import { positionAt } from './pieces.ts';
import type { Scan } from './scan.ts';
import { STOP_NAME } from './wording.ts';

const START_NAME = /start|begin|time|date|^data-(?:st|ts|from)$/i;
const MAY_HOLD_TIME = /(?:start|begin|time|date|-st|-ts|-from)[\w-]{0,20}=["']?\d|itemprop=["']?start/gi;

type Told = Pick<Mark, 'clock' | 'stamp'>;

function toldBy(value: string, zone: string): Told | undefined {
  const stamp = parseTimestamp(value);
  const wall = stamp && ('wall' in stamp ? stamp.wall : toWallTime(stamp.instant, zone));
  const clock: Clock | undefined =
    wall === undefined ? parseClock(value) : clockAt(Math.floor((wall % DAY) / MINUTE));
  return clock && { clock, stamp };
}

/** An element's attributes; a microdata value goes by the name of its property. */
export function namedValues(element: Element): readonly { name: string; value: string }[] {
  const name = element.attribute('itemprop');
  const value = element.attribute('content') ?? element.attribute('datetime');
  return name && value ? [{ name, value }] : element.attributes;
}

function timeIn(element: Element, isWanted: (name: string) => boolean, zone: string): Told | undefined {
  const values = namedValues(element).filter(({ name, value }) => /^\d/.test(value) && isWanted(name));
  return values.map(({ value }) => toldBy(value, zone)).find(Boolean);
}

/** Starts that only attributes tell, on pages that leave it to a script to show them. */
export function attributeMarks({ document, pieces, page }: Scan): Mark[] {
  const owners = document.source.matchAll(MAY_HOLD_TIME).map(({ index }) => document.nodeAtOffset(index));
  const zone = zoneOf(page).name;
  const marks: Mark[] = [];
  for (const element of new Set(owners)) {
    if (element?.type !== 'element') continue;
    const start = timeIn(element, (name) => START_NAME.test(name) && !STOP_NAME.test(name), zone);
    const piece = start && pieces[positionAt(pieces, element.index)];
    if (!piece || piece === marks.at(-1)?.first) continue;
    const end = element.attribute('itemprop')
      ? element.closest('[itemscope]')?.selectFirst('[itemprop=endDate]')
      : element;
    const until = end && timeIn(end, (name) => STOP_NAME.test(name), zone)?.clock;
    const rest = piece.kind === 'file' ? '' : piece.text;
    marks.push({ ...start, first: piece, last: piece, element, until, rest, form: 'attribute' });
  }
  return marks;
}

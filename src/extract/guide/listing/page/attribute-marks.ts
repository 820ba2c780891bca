import type { Element } from '../../../../markup/index.ts';
import { findClocks } from '../../../../values/clock.ts';
import { parseTimestamp } from '../../../../values/timestamp.ts';
import { DAY, MINUTE, toWallTime } from '../../../../values/zone.ts';
import type { Page } from '../../../../reader/page/page.ts';
import { firstAtLeast } from '../../../../reader/statistics.ts';
import { parentElement } from '../../../structure/ancestors.ts';
import { clockAt } from '../../rollover.ts';
import { zoneOf } from '../../setting.ts';
import type { Mark } from './marks.ts';
import { natureOf } from './nature.ts';
import { type Piece, positionAt } from './pieces.ts';
import type { Scan } from './scan.ts';
import { markupOf } from './ways.ts';
import { STOP_NAME } from './wording.ts';

/** An attribute's value that opens like a time of day, a date or an epoch time; four digits that are called a start; or a tooltip with a time. */
const MAY_HOLD_TIME =
  /=["']?(?:\d\d?:\d\d|1\d{9}|20\d\d[-/]?\d\d[-/]?\d\d|\d\d?[./]\d\d?[./]20)|start\w{0,5}=["']\d{4}["']|(?:title|label)="[^"]{1,120}\d:\d\d/gi;
const START_NAME = /start|begin|from/i;
const OTHER_NAME = /id$|key|href|src|class|creat|publish|updat|modif/i;
const LONGEST_BADGE = 16;

type Told = Pick<Mark, 'clock' | 'stamp'>;

function toldBy(value: string, zone: string): Told | undefined {
  const stamp = parseTimestamp(value);
  const wall = stamp && ('wall' in stamp ? stamp.wall : toWallTime(stamp.instant, zone));
  if (wall !== undefined) return { clock: clockAt(Math.floor((wall % DAY) / MINUTE)), stamp };
  const [found] = findClocks(value.replace(/^(\d\d)(\d\d)$/, '$1:$2'));
  return found && /\d:\d\d|^\d{4}$/.test(value) ? { clock: found } : undefined;
}

/** An element's attributes. The value of a microdata property or of a form's field goes by the name of that. */
export function namedValues(element: Element): readonly { name: string; value: string }[] {
  const isField = element.tag === 'input';
  const name = isField ? (element.attribute('name') ?? element.classes[0]) : element.attribute('itemprop');
  const value = element.attribute(isField ? 'value' : 'content') ?? element.attribute('datetime');
  return name && value ? [{ name, value }] : element.attributes;
}

function timeIn(element: Element, isWanted: (name: string) => boolean, zone: string): Told | undefined {
  const values = namedValues(element).filter(
    ({ name, value }) => /^\d|\d:\d\d/.test(value) && isWanted(name),
  );
  return values.map(({ value }) => toldBy(value, zone)).find(Boolean);
}

function startIn(element: Element, zone: string): Told | undefined {
  return (
    timeIn(element, (name) => START_NAME.test(name), zone) ??
    timeIn(element, (name) => !STOP_NAME.test(name) && !OTHER_NAME.test(name), zone)
  );
}

function isInPlaceOf({ form, first }: Mark, piece: Piece): boolean {
  const { element } = piece;
  const { tag, depth } = first.element;
  return (
    form === 'plain' && tag === element.tag && depth === element.depth && markupOf(first) === markupOf(piece)
  );
}

/** The marks, and one for each row that says "Now" where the others show their time, if its attributes tell that. */
export function withStartsOnAir(pieces: Piece[], marks: Mark[], page: Page): Mark[] {
  const depths = new Set(marks.map(({ first }) => first.element.depth));
  const words = pieces.filter(
    ({ text, element }) => text.length <= LONGEST_BADGE && depths.has(element.depth) && !/\d/.test(text),
  );
  const added = words.flatMap((piece): Mark[] => {
    const at = firstAtLeast(marks, ({ first }) => first.position, piece.position);
    const neighbours = marks.slice(Math.max(0, at - 1), at + 1);
    if (!neighbours.some((mark) => isInPlaceOf(mark, piece)) || natureOf(piece) !== 'badge') return [];
    let element: Element | undefined = piece.element;
    for (
      ;
      element && !neighbours.some((mark) => element!.contains(mark.element));
      element = parentElement(element)
    ) {
      const clock = startIn(element, zoneOf(page).name)?.clock;
      if (clock)
        return [{ first: piece, last: piece, element: piece.element, clock, rest: '', form: 'plain' }];
    }
    return [];
  });
  return added.length === 0
    ? marks
    : [...marks, ...added].sort((one, other) => one.first.position - other.first.position);
}

/** Starts that only attributes tell, on pages that leave it to a script to show them. */
export function attributeMarks({ document, pieces, page }: Scan): Mark[] {
  const owners = document.source.matchAll(MAY_HOLD_TIME).map(({ index }) => document.nodeAtOffset(index));
  const zone = zoneOf(page).name;
  const marks: Mark[] = [];
  for (const element of new Set(owners)) {
    if (element?.type !== 'element') continue;
    const start = startIn(element, zone);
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

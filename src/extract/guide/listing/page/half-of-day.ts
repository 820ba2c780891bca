import type { Meridiem } from '../../../../values/clock.ts';
import { isHeading } from '../placing/labels.ts';
import type { Mark } from './marks.ts';
import type { Piece } from './pieces.ts';

/** Whole headings only: "Evening News" is a title. */
const SAYS_PM =
  /(?:^|\()p\.?m\.?\)?$|^(?:(?:this|on|tv|\w+day) ){0,2}(?:tonight|evening|afternoon|prime ?time)$/i;
const SAYS_AM = /(?:^|\()a\.?m\.?\)?$|^(?:morning|overnight)$/i;
/** A heading speaks for a time that follows within this many pieces. */
const REACH = 5;

function saidAbove(pieces: Piece[], from: number, to: number): Meridiem | undefined {
  const headings = pieces.slice(Math.max(from, to - REACH), to).filter(({ element }) => isHeading(element));
  const said = headings.findLast(({ text }) => SAYS_PM.test(text) || SAYS_AM.test(text));
  return said && (SAYS_PM.test(said.text) ? 'pm' : 'am');
}

/** On a page with twelve-hour times, a heading such as "PM" or "Tonight" settles the first time below it. */
export function withHalvesOfDay(pieces: Piece[], marks: Mark[]): Mark[] {
  const shown = marks.filter(({ form }) => form === 'plain');
  const isTwelveHour = shown.every(
    ({ clock, first }) => clock.hour >= 1 && clock.hour <= 12 && !first.text.startsWith('0'),
  );
  if (!isTwelveHour) return marks;
  return marks.map((mark, at) => {
    const from = (marks[at - 1]?.last.position ?? -1) + 1;
    const meridiem =
      mark.clock.meridiem || mark.clock.hour === 12
        ? undefined
        : saidAbove(pieces, from, mark.first.position);
    return meridiem ? { ...mark, clock: { ...mark.clock, meridiem } } : mark;
  });
}

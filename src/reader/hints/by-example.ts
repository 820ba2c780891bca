import { findAmounts, type Money } from '../../values/money.ts';
import type { Content } from '../page/content.ts';
import { enclosingFurniture } from '../../extract/structure/furniture.ts';
import { isStruck } from '../../extract/structure/visibility.ts';
import { gridsOf } from '../table/grids.ts';
import { cellsWhere, matchesAt } from '../table/grid.ts';
import { type Line, linesOf, locate, type Span } from '../../extract/text/lines.ts';
import { fold, tidy } from '../../text/tidy.ts';
import { matchOf } from './by-css.ts';
import { scalarsWhere } from './data-matches.ts';
import { type HintMatch, MOST_MATCHES } from './match.ts';

type Finder = (text: string) => Span[];

const ENDS_IN_WORD = /(?:[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]|\d[.,:])$/u;
const OPENS_WITH_WORD = /^(?:[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]|[.,:]\d)/u;
const BEYOND_A_NUMBER = { before: /\d[.,:]?$/, after: /^[.,:]?\d/ };
/** What counts against a match, in characters of other text beside it. */
const PENALTY = { mostOtherText: 40, furniture: 50, struck: 100 };

/** Whether the span is no mere part of a longer word or number. A unit may touch a number. */
function standsAlone(text: string, { start, end }: Span): boolean {
  const before = /\d/.test(text.charAt(start)) ? BEYOND_A_NUMBER.before : ENDS_IN_WORD;
  const after = /\d/.test(text.charAt(end - 1)) ? BEYOND_A_NUMBER.after : OPENS_WITH_WORD;
  return !before.test(text.slice(Math.max(0, start - 2), start)) && !after.test(text.slice(end, end + 2));
}

/** Finds the example as it is written, and an amount however it is written: "1299" finds "1.299,00 €". */
function finderOf(example: string): Finder {
  const literal = new RegExp(RegExp.escape(example), 'gi');
  const folded = fold(example);
  const wanted: Money | undefined = findAmounts(example).find(
    ({ start, end }) => end - start === example.length,
  );
  return (text) => {
    const amounts = wanted && /\p{Nd}/u.test(text) ? findAmounts(text) : [];
    const equal = amounts.filter((money) => money.amount === wanted?.amount && standsAlone(text, money));
    if (equal.length > 0) return equal;
    if (text.length <= 2 * example.length && fold(text) === folded) return [{ start: 0, end: text.length }];
    const spans = [...text.matchAll(literal)].map(({ index }) => ({
      start: index,
      end: index + example.length,
    }));
    return spans.filter((span) => standsAlone(text, span));
  };
}

function doubtOf({ text, element }: HintMatch, line: Line): number {
  const fillsElement =
    element !== undefined && element.endIndex - element.index <= 2 && tidy(element.textContent) === text;
  let doubt = fillsElement ? 0 : Math.min(line.text.length - text.length, PENALTY.mostOtherText);
  if (element && enclosingFurniture(element)) doubt += PENALTY.furniture;
  if (element && isStruck(element)) doubt += PENALTY.struck;
  return doubt;
}

function inVisibleText(content: Content, find: Finder): HintMatch[] {
  const found: { match: HintMatch; doubt: number }[] = [];
  for (const line of linesOf(content.document)) {
    for (const { start, end } of find(line.text).slice(0, MOST_MATCHES - found.length)) {
      const match = { text: line.text.slice(start, end), ...locate(line, start, end) };
      found.push({ match, doubt: doubtOf(match, line) });
    }
  }
  return found.sort((one, other) => one.doubt - other.doubt).map(({ match }) => match);
}

function inCells(content: Content, isWanted: (text: string) => boolean): HintMatch[] {
  return gridsOf(content).flatMap((grid) => {
    const cells = cellsWhere(grid, ({ column, row }) => isWanted(grid.text(column, row)));
    return matchesAt(content, grid, cells);
  });
}

/** The places that show a value, the likeliest first: on its own, not struck through, not in a sidebar. */
export function byExample(content: Content, value: string): HintMatch[] {
  const find = finderOf(tidy(value));
  const isWanted = (text: string): boolean =>
    find(text).some(({ start, end }) => 2 * (end - start) >= text.length);
  if (content.format === 'csv') return inCells(content, isWanted);

  const visible = inVisibleText(content, find);
  if (visible.length > 0) return visible;
  const attributes = content.document.select('[content], input[value]').map(matchOf);
  return [
    ...attributes.filter(({ text }) => isWanted(text)),
    ...scalarsWhere(content, (node) => isWanted(tidy(String(node.value)))),
  ];
}

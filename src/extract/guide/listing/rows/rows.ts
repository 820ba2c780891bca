import type { Element } from '../../../../markup/index.ts';
import { commonAncestor, parentElement } from '../../../structure/ancestors.ts';
import { bestOf, median, share } from '../../../../reader/statistics.ts';
import type { Mark } from '../page/marks.ts';
import { isWordy } from '../page/nature.ts';
import { phrasesOf } from '../page/phrases.ts';
import { type Piece, rangeOf } from '../page/pieces.ts';
import { ancestorAt, markupOf } from '../page/ways.ts';
import type { Series } from './series.ts';
import { entriesUnderTimes } from './shared-times.ts';
import { sideBySideRows } from './side-by-side.ts';

/** One programme's part of the page. */
export interface Row {
  mark: Mark;
  /** The element that is the row or, where rows are only lines, holds it. */
  element: Element;
  /** The element that holds the row and its neighbours. */
  container: Element | undefined;
  /** The positions of its pieces: from `from`, up to but without `to`. */
  from: number;
  to: number;
  /** All its pieces but the time. */
  texts: Piece[];
  /** In a grid: its length, and the headers of its row or column. */
  minutes?: number;
  headers?: Piece[];
}

const MOST_PIECES = 60;
const MOST_LOOSE_PIECES = 12;

function rowOf(pieces: Piece[], mark: Mark, element: Element, [from, to]: [number, number]): Row {
  const rest = mark.rest ? [{ ...mark.last, text: mark.rest }] : [];
  const texts = [
    ...phrasesOf(pieces.slice(from, mark.first.position)),
    ...phrasesOf([...rest, ...pieces.slice(mark.last.position + 1, Math.min(to, from + MOST_PIECES))]),
  ];
  return { mark, element, container: element, from, to, texts };
}

/** The nearest element around a mark that has words as well. */
function elementWithWords(pieces: Piece[], mark: Mark): Element {
  let element = mark.element;
  const hasWords = (): boolean => {
    const [from, to] = rangeOf(pieces, element);
    const isOwnWord = (piece: Piece): boolean => piece !== mark.first && isWordy(piece);
    return mark.rest !== '' || to - from > MOST_PIECES || pieces.slice(from, to).some(isOwnWord);
  };
  while (!hasWords()) {
    const parent = parentElement(element);
    if (!parent) break;
    element = parent;
  }
  return element;
}

/** For each mark, the outermost element that holds no other; undefined where it shares its own. */
function ownElements(pieces: Piece[], series: Series): (Element | undefined)[] {
  if (series.length === 1) return [elementWithWords(pieces, series[0]!)];
  const shared = series.map(({ element }, at) => {
    const next = series[at + 1];
    return (next && commonAncestor(element, next.element)?.depth) ?? 0;
  });
  const depths = shared.map((depth, at) => Math.max(depth, shared[at - 1] ?? 0) + 1);
  // The only programme under a heading must not take in that heading.
  const usualDepth = depths.toSorted((one, other) => other - one)[Math.floor(depths.length / 4)]!;
  const usualMark = series[depths.indexOf(usualDepth)]!;
  return series.map(({ element }, at) => {
    const depth = depths[at]!;
    if (depth > element.depth) return undefined;
    const isAsDeep = element.depth === usualMark.element.depth;
    return ancestorAt(element, isAsDeep ? Math.max(depth, usualDepth) : depth);
  });
}

/** The row of a programme whose element goes on to list its parts, each with a time of its own. */
function blockRow(pieces: Piece[], mark: Mark, own: Element, next: Element): Row | undefined {
  const block = parentElement(own);
  if (!block?.contains(next)) return undefined;
  const [from, to] = rangeOf(pieces, own);
  if (mark.rest || rangeOf(pieces, block)[0] !== from || pieces.slice(from, to).some(isWordy))
    return undefined;
  return { ...rowOf(pieces, mark, block, [from, rangeOf(pieces, next)[0]]), container: parentElement(block) };
}

/** Rows that are each an element. */
function nestedRows(pieces: Piece[], series: Series, elements: (Element | undefined)[]): Row[] {
  const goesDeeper = ({ element }: Mark, at: number): boolean =>
    (series[at + 1]?.element.depth ?? 0) > element.depth;
  // Rows whose end tags are missing each hold the next.
  const isUnclosed = share(series, goesDeeper) >= 0.5;
  return series.flatMap((mark, at) => {
    const element = elements[at];
    if (!element) return [];
    const range = rangeOf(pieces, element);
    if (mark.first.position - range[0] > MOST_PIECES) return [];
    const next = elements[at + 1];
    const isBlock = !isUnclosed && goesDeeper(mark, at);
    const block = isBlock && next && blockRow(pieces, mark, element, next);
    if (block) return [block];
    return [{ ...rowOf(pieces, mark, element, range), container: parentElement(element) }];
  });
}

interface Stretch {
  mark: Mark;
  container: Element;
  /** The pieces between the mark and its neighbours, nearest first. */
  ahead: Piece[];
  behind: Piece[];
}

function stretchesOf(pieces: Piece[], series: Series, elements: (Element | undefined)[]): Stretch[] {
  return series.map((mark, at) => {
    const own = elements[at];
    const container = (own && parentElement(own)) ?? mark.element;
    const [from, to] = rangeOf(pieces, container);
    const { first, last } = mark;
    const low = Math.max(from, (series[at - 1]?.last.position ?? -1) + 1, first.position - MOST_LOOSE_PIECES);
    const high = Math.min(to, series[at + 1]?.first.position ?? to, last.position + 1 + MOST_LOOSE_PIECES);
    const behind = pieces.slice(low, first.position).reverse();
    return { mark, container, ahead: pieces.slice(last.position + 1, high), behind };
  });
}

function titleComesFirst(stretches: Stretch[]): boolean {
  const onLine = (side: 'ahead' | 'behind'): number =>
    share(stretches, (each) =>
      each[side].some((piece) => piece.line === each.mark.first.line && isWordy(piece)),
    );
  if (share(stretches, ({ mark }) => mark.rest) > 0.5 || onLine('ahead') > 0.5) return false;
  if (onLine('behind') > 0.5) return true;
  // The series may run on into another box, so the ends of its longest list decide.
  const list = bestOf(Map.groupBy(stretches, ({ container }) => container).values(), ({ length }) => length)!;
  return list[0]!.behind.some(isWordy) && !list.at(-1)!.ahead.some(isWordy);
}

/** Rows that each open with a heading and go on after their time. Undefined unless all do. */
function headedRows(pieces: Piece[], stretches: Stretch[]): Row[] | undefined {
  const isHeading = ({ element }: Piece): boolean => element.closest('h2, h3, h4, h5, h6') != null;
  const headings = stretches.map(({ behind }) => behind.slice(0, 2).find(isHeading));
  if (stretches.length < 2 || headings.includes(undefined)) return undefined;
  const markup = markupOf(headings[0]!);
  const isAlike = (piece: Piece | undefined): boolean => markupOf(piece!) === markup;
  if (!headings.every(isAlike) || stretches.at(-1)!.ahead.some(isAlike)) return undefined;
  return stretches.map(({ mark, container, ahead }, at) => {
    const to = Math.min(headings[at + 1]?.position ?? Infinity, mark.last.position + 1 + ahead.length);
    return rowOf(pieces, mark, container, [headings[at]!.position, to]);
  });
}

/** Rows that have no element of their own: lines of text, or a `dt` and its `dd`. */
function looseRows(pieces: Piece[], stretches: Stretch[]): Row[] {
  const headed = headedRows(pieces, stretches);
  if (headed) return headed;
  const side = titleComesFirst(stretches) ? 'behind' : 'ahead';
  const otherLines = (stretch: Stretch): number[] =>
    [...new Set(stretch[side].map(({ line }) => line))].filter((line) => line !== stretch.mark.last.line);
  // Lines beyond the usual number are headings for what follows.
  const usualLines = median(stretches.map((stretch) => otherLines(stretch).length));
  return stretches.map((stretch) => {
    const { mark, container } = stretch;
    const lines = [mark.last.line, ...otherLines(stretch).slice(0, usualLines)];
    const taken = stretch[side].filter(({ line }) => lines.includes(line)).length;
    const from = mark.first.position - (side === 'behind' ? taken : 0);
    const to = mark.last.position + 1 + (side === 'ahead' ? taken : 0);
    return rowOf(pieces, mark, container, [from, to]);
  });
}

function rowUnderTime(pieces: Piece[], mark: Mark, element: Element): Row {
  const [from, to] = rangeOf(pieces, element);
  const texts = phrasesOf(pieces.slice(Math.max(from, mark.last.position + 1), to));
  return { mark, element, container: parentElement(element), from, to, texts };
}

/** The ways to cut the page into rows at the marks of a series. */
export function cutRows(pieces: Piece[], series: Series): Row[][] {
  const entries = entriesUnderTimes(pieces, series);
  if (entries.length > series.length) {
    return [entries.map(([mark, element]) => rowUnderTime(pieces, mark, element))];
  }

  const elements = ownElements(pieces, series);
  const nested = nestedRows(pieces, series, elements);
  const leavesWords = (row: Row, at: number): boolean =>
    pieces.slice(row.to, Math.min(nested[at + 1]?.from ?? row.to, row.to + MOST_LOOSE_PIECES)).some(isWordy);
  const isNested = nested.length === series.length && share(nested, leavesWords) < 0.5;
  const loose = isNested ? [] : looseRows(pieces, stretchesOf(pieces, series, elements));
  return [nested, loose, sideBySideRows(pieces, series)].filter((rows) => rows.length > 0);
}

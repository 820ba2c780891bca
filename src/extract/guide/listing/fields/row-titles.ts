import { commonest, median, sample } from '../../../../reader/statistics.ts';
import { tidy } from '../../../../text/tidy.ts';
import { isWordy } from '../page/nature.ts';
import type { Piece } from '../page/pieces.ts';
import { namePath, tagPath } from '../page/ways.ts';
import type { Row } from '../rows/rows.ts';
import { type Column, elementsAround, overlap, shareOf } from './columns.ts';

const TYPICAL_ROWS = 7;
const LONGEST_TITLE = 300;
const DESCRIPTION_RATIO = 3;
/** Columns that share this much of their cells are two ways to one field. */
const SAME_FIELD = 0.85;

/** The columns, the given one first, that lead to the same field in other ways. */
export function waysTo(field: Column, columns: Column[]): [Column, ...Column[]] {
  const others = columns.filter((column) => column !== field && overlap(field, column) >= SAME_FIELD);
  return [field, ...others];
}

const markupIn = (row: Row, { element }: Piece): string =>
  `${tagPath(element, row.element)} ${namePath(element, row.element)}`;

/** Reads a column's cell; or, where a label has pushed into its place, the text that is marked up as its cells are. */
function cellReader({ cells, sampled }: Column): (row: Row) => Piece | undefined {
  const usual = commonest(sampled.map(([row, piece]) => markupIn(row, piece)));
  const alikeIn = (row: Row): Piece[] => row.texts.filter((piece) => markupIn(row, piece) === usual);
  const typical = sample(
    sampled.filter(([row, piece]) => markupIn(row, piece) === usual),
    TYPICAL_ROWS,
  );
  const place = median(typical.map(([row, piece]) => alikeIn(row).indexOf(piece)));
  const count = median(typical.map(([row]) => alikeIn(row).length));
  const longestUsual = DESCRIPTION_RATIO * median(typical.map(([, { text }]) => text.length));
  const markupsBeside = (side: number): Set<string> =>
    new Set(
      typical.flatMap(([row, title]) =>
        row.texts
          .filter(({ position }) => Math.sign(position - title.position) === side)
          .map((piece) => markupIn(row, piece)),
      ),
    );
  const [ahead, after] = [markupsBeside(-1), markupsBeside(1)];
  // Where a title is marked up in its own way, the description after it slips into its place.
  const titleAheadOf = (cell: Piece, row: Row): Piece | undefined =>
    cell.text.length > longestUsual && after.has(markupIn(row, cell))
      ? row.texts.findLast(
          (piece) =>
            piece.position < cell.position &&
            piece.kind === 'text' &&
            isWordy(piece) &&
            !ahead.has(markupIn(row, piece)),
        )
      : undefined;
  return (row) => {
    const cell = cells.get(row);
    if (!cell || markupIn(row, cell) === usual) return cell;
    const alike = alikeIn(row);
    return (alike.length >= count && alike[place]) || titleAheadOf(cell, row) || cell;
  };
}

/** A number such as "1917", or a logo, that is all that a row says. */
function loneText({ texts: [text, other] }: Row): Piece | undefined {
  return text && !other && (text.kind === 'alt' || /^\d{2,4}$/.test(text.text)) ? text : undefined;
}

/** Each row's title. A row that is marked up in its own way is read by another of the `ways`. */
export function titlesOf(rows: Row[], ways: Column[], columns: Column[]): Map<Row, Piece> {
  const [main] = ways;
  const otherFields = columns.filter(
    (column) =>
      main &&
      !/^order|^plain/.test(column.key) &&
      column.fill >= 0.3 &&
      overlap(column, main) < 0.1 &&
      shareOf(column, (_, row) => main.cells.has(row)) > 0.5,
  );
  // A title such as "Live" was counted among the badges.
  const badgeKeys = ways.map(({ key }) => key.replace(/ \d+$/, ' badge 1'));
  const lookalike = columns.find(({ key }) => badgeKeys.includes(key));
  // A box that is too narrow for its title keeps it only in a tooltip.
  const tooltips = columns.find(
    (column) =>
      column.key.startsWith('attribute') &&
      main &&
      shareOf(main, ({ text }, row) => column.cells.get(row)?.text === text) >= SAME_FIELD,
  );
  const cellOf = main && cellReader(main);
  const titles = new Map<Row, Piece>();
  for (const row of rows) {
    const isOtherField = (piece: Piece): boolean => otherFields.some(({ cells }) => cells.get(row) === piece);
    const byOtherWay = (): Piece | undefined =>
      ways.map(({ cells }) => cells.get(row)).find((piece) => piece && !isOtherField(piece));
    const title =
      cellOf?.(row) ?? tooltips?.cells.get(row) ?? byOtherWay() ?? lookalike?.cells.get(row) ?? loneText(row);
    if (title && title.text.length <= LONGEST_TITLE) titles.set(row, title);
  }
  return titles;
}

export const ELLIPSIS = / ?(?:\.\.\.?|…)$/;
const ARROWS = /^(?:[<‹◄◀←►▶→]+|\.{4,}|«(?!.*»)) ?| ?(?:[>›►▶→]+|(?<!«.*)»)$/g;
const OPENING_BADGE = /^(?:NEW|LIVE|Title|Titel|Titre|Título|Program(?:me|a)?) ?: /;
const BRACKETED_BADGES = /(?: ?[([](?:new|live|hd|cc|r|rpt|repeat|s|ad|n|cont\.?|continued)[)\]]){1,6}$/i;

/** The title in full, where the page cuts it short and keeps the rest in a tooltip; and without badges. */
export function titleText(piece: Piece, row: Row): string {
  const text =
    piece.text.replace(ARROWS, '').replace(OPENING_BADGE, '').replace(BRACKETED_BADGES, '') || piece.text;
  const stem = text.replace(ELLIPSIS, '');
  if (stem === text) return text;
  const tooltips = [...elementsAround(piece, row), row.element].map((each) =>
    tidy(each.attribute('title') ?? ''),
  );
  return tooltips.find((tooltip) => tooltip.startsWith(stem) && tooltip.length <= LONGEST_TITLE) ?? text;
}

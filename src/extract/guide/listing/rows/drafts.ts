import { enclosingFurniture } from '../../../structure/furniture.ts';
import { fold } from '../../../../text/tidy.ts';
import { bestOf, sample, share } from '../../../../reader/statistics.ts';
import { type Column, columnsOf, overlap } from '../fields/columns.ts';
import { titlesOf, waysTo } from '../fields/row-titles.ts';
import { CLEAR_TITLE_SCORE, titleScore } from '../fields/title.ts';
import type { Piece } from '../page/pieces.ts';
import { ADVERT } from '../page/wording.ts';
import { inReadingOrder } from '../placing/labels.ts';
import { byContainer, orderliness } from './order.ts';
import { cutRows, type Row } from './rows.ts';
import type { Series } from './series.ts';

/** Rows with their titles: a listing that has yet to be placed in time. */
export interface Draft {
  layout: 'list' | 'grid';
  rows: Row[];
  columns: Column[];
  /** The title column, and after it the others that lead to the same texts. */
  titleWays: [Column, ...Column[]];
  titles: Map<Row, Piece>;
}

export type TitleChoice = (columns: Column[]) => Column | undefined;

const FORM_WEIGHTS = { plain: 1, attribute: 0.9, inside: 0.6, bare: 0.6 };
/** Rows that are elements are bounded more surely than rows that are only lines. */
const LOOSE_WEIGHT = 0.9;
const IN_FURNITURE_WEIGHT = 0.4;
/** Rows of many channels are in no order, so disorder alone does not rule a draft out. */
const DISORDER_WEIGHT = 0.2;

function isAdvert(row: Row, title: Piece): boolean {
  if (ADVERT.test(fold(title.text.slice(0, 30))) || title.element.closest('a[rel~=sponsored]')) return true;
  const isNamedSo = row.element.classes.some((name) =>
    /^(?:ad|ads|advert|sponsored)(?:[-_](?:row|slot|item))?$/.test(name),
  );
  return row.element !== row.container && isNamedSo;
}

export function draftOf(
  layout: Draft['layout'],
  allRows: Row[],
  chooseTitle: TitleChoice,
): Draft | undefined {
  const columns = columnsOf(allRows);
  const title = chooseTitle(columns);
  if (!title) return undefined;
  const titleWays = waysTo(title, columns);
  const titles = titlesOf(allRows, titleWays, columns);
  const rows = allRows.filter((row) => titles.has(row) && !isAdvert(row, titles.get(row)!));
  return rows.length > 0 ? { layout, rows, columns, titleWays, titles } : undefined;
}

/** How much more the chosen column looks like titles than any other field does. */
export function titleLead({ columns, titleWays: [title], titles }: Draft): number {
  const isSameText = (column: Column): boolean =>
    overlap(column, title) >= 0.5 ||
    share(column.sampled, ([row, { text }]) => titles.get(row)?.text === text) >= 0.5;
  const rival = bestOf(
    columns.filter((column) => column.fill >= 0.5 && !isSameText(column)),
    titleScore,
  );
  return titleScore(title) - (rival ? titleScore(rival) : 0);
}

export function isInFurniture({ element }: Row): boolean {
  const furniture = enclosingFurniture(element);
  return furniture !== undefined && furniture !== 'carousel';
}

/** How well a draft's rows pass for a guide's, whatever their number: from 0 to about 1. */
function qualityOf({ layout, rows, titleWays }: Draft): number {
  const order = layout === 'grid' ? 1 : (orderliness(byContainer(rows)) ?? 0.7);
  const title = Math.max(0.1, titleScore(titleWays[0]) / CLEAR_TITLE_SCORE);
  const aside = share(sample(rows, 10), isInFurniture);
  return (
    (DISORDER_WEIGHT + (1 - DISORDER_WEIGHT) * order ** 3) *
    (Math.min(1, title) + Math.max(0, title - 1) / 10) *
    (1 - aside * (1 - IN_FURNITURE_WEIGHT)) *
    FORM_WEIGHTS[rows[0]!.mark.form] *
    (1 - (1 - LOOSE_WEIGHT) * share(rows, ({ element, container }) => element === container))
  );
}

export function worthOf(draft: Draft): number {
  return draft.rows.length * qualityOf(draft);
}

/** The best way to read a series as rows with titles. */
export function draftSeries(pieces: Piece[], series: Series, chooseTitle: TitleChoice): Draft | undefined {
  const drafts = cutRows(pieces, series).flatMap(
    (rows) => draftOf('list', inReadingOrder(pieces, rows), chooseTitle) ?? [],
  );

  return drafts.length === 1 ? drafts[0] : bestOf(drafts, worthOf);
}

import { fold } from '../../../../text/tidy.ts';
import { bestOf, share } from '../../../../reader/statistics.ts';
import { type Column, isCalled, shareOf, shareOfNature, variety } from '../fields/columns.ts';
import { areaOf } from '../page/cells.ts';
import { isWordy } from '../page/nature.ts';
import type { Piece } from '../page/pieces.ts';
import { FIELD_NAMES, PART_OF_DAY } from '../page/wording.ts';
import { orderliness } from '../rows/order.ts';
import type { Row } from '../rows/rows.ts';
import { mayNameChannel } from './channel-name.ts';

const MOSTLY = 0.8;
/** How much better rows must be ordered by a column's values, for these to be channels. */
const LEAST_ORDER_GAIN = 0.1;
const LEADING_WEIGHT = 4;
const MOST_DISORDER_LEFT = 0.25;
const LONGEST_DATE = 16;
const IN_ORDER = 0.95;
/** In a filled column this varied, each channel has about one row. */
const ONE_EACH_VARIETY = 0.6;
const MOST_GENRES = 0.3;
const CHANNEL_CLASS =
  /(?:channel|station|network|sender|chaine|[ck]anal[ei]?|zender)(?: (?:name|logo|title|cell|col))?$/;
const CHANNEL_NAME = /\STV\b|. TV$|^TV ?\d|\b(?:Channel|[CK]anal)\b|. (?:One|Two)$/;

/** Whether the column's header, classes or names say that it holds channels. */
function isCalledChannel(column: Column): boolean {
  const isCalledSo = FIELD_NAMES.channel.test(column.header) || isCalled(column, CHANNEL_CLASS) >= MOSTLY;
  const names = [...new Set(column.sampled.map(([, { text }]) => text))];
  const soundsSo =
    names.length > 1 &&
    variety(column) < ONE_EACH_VARIETY &&
    share(names, (name) => CHANNEL_NAME.test(name)) > 0.5 &&
    column.fill > MOSTLY;
  return (isCalledSo || soundsSo) && shareOfNature(column, 'number') < 1 - MOSTLY;
}

function listsBy(lists: Row[][], column: Column): Row[][] {
  let name = '';
  return lists.flatMap((rows) => [
    ...Map.groupBy(rows, (row) => (name = column.cells.get(row)?.text ?? name)).values(),
  ]);
}

const spansRows = ({ element }: Piece): boolean => (areaOf(element)?.rows ?? 1) > 1;

/** Whether the column is filled only in the first row of each group: before the time, or in a cell that spans the group. */
function namesGroups(column: Column, groups: Row[][]): boolean {
  const isName = (piece: Piece, { mark }: Row): boolean =>
    (piece.position < mark.first.position || spansRows(piece)) && !PART_OF_DAY.test(fold(piece.text));
  const areGroups = groups.length > 1 && share(groups, ({ length }) => length > 1) > 0.5;
  return column.fill <= 0.5 && areGroups && shareOf(column, isName) === 1;
}

/** Whether a text is its row's first, a date or a channel's number apart. */
function leadsRow(piece: Piece, { texts: [first, second, third] }: Row): boolean {
  const opensWithNumber = third !== undefined && first!.text.length <= LONGEST_DATE && /\d/.test(first!.text);
  return piece === first || (piece === second && opensWithNumber);
}

/** How much better the rows are in time order when parted by the column than `asIs`. */
function orderGain(lists: Row[][], column: Column, asIs: number): number {
  const leads = shareOf(column, leadsRow) >= MOSTLY;
  const isLogo = shareOfNature(column, 'image') >= MOSTLY;
  const isSpanning = shareOf(column, spansRows) > 0;
  const groups = listsBy(lists, column);
  const grouped = orderliness(groups);
  if (grouped === undefined || (column.fill > 0.5 && variety(column) > ONE_EACH_VARIETY)) {
    return leads && asIs < MOSTLY ? 1 - asIs : 0;
  }
  // Channels explain nearly all of the disorder; genres explain a little of it by chance.
  if (grouped < IN_ORDER || 1 - grouped > MOST_DISORDER_LEFT * (1 - asIs)) return 0;
  if ((leads || isSpanning) && namesGroups(column, groups) && (asIs < 1 || !isLogo || isSpanning)) return 1;
  return (grouped - asIs) * (leads || isLogo ? LEADING_WEIGHT : 1);
}

/** The column that names each row's channel, or that of the first row of each group. */
export function channelColumn(lists: Row[][], columns: Column[]): Column | undefined {
  const rows = lists.flat();
  const possible = columns.filter(
    (column) =>
      column.cells.has(rows[0]!) && shareOf(column, mayNameChannel) === 1 && !column.key.includes(' badge '),
  );
  const called = bestOf(possible.filter(isCalledChannel), (column) => column.fill + shareOf(column, isWordy));
  if (called) return called;

  const asIs = orderliness(lists) ?? 0;
  const varied = possible.filter(
    (column) => variety(column) > 0 && shareOfNature(column, 'genre') < MOST_GENRES,
  );
  const gainOf = (column: Column): number => orderGain(lists, column, asIs);
  // A channel's number serves only where it has no name.
  const names = varied.filter((column) => shareOfNature(column, 'number') < MOSTLY);
  return bestOf(names, gainOf, LEAST_ORDER_GAIN) ?? bestOf(varied, gainOf, LEAST_ORDER_GAIN);
}

import { findDate } from '../../../values/date.ts';
import type { Day } from '../../../values/day.ts';
import { parentElement } from '../../structure/ancestors.ts';
import { enclosingFurniture } from '../../structure/furniture.ts';
import { namingOf } from '../../structure/naming.ts';
import { fold } from '../../text/tidy.ts';
import { channelName } from './channel-name.ts';
import { type Column, isCalled, shareOf, shareOfNature, variety } from './columns.ts';
import { isHeading, type Labels } from './labels.ts';
import { isWordy, natureOf } from './nature.ts';
import { orderliness } from './order.ts';
import type { Piece } from './pieces.ts';
import type { Row } from './rows.ts';
import { bestOf, share } from './statistics.ts';
import { namePath, tagPath } from './ways.ts';
import { FIELD_NAMES, PART_OF_DAY } from './wording.ts';

/** The rows at which a channel is named. */
export type ChannelStarts = Map<Row, string>;

const LONGEST_NAME = 60;
const MOST_LABELS = 60;
const MOSTLY = 0.8;
/** How much better rows must be ordered by a column's values, for these to be channels. */
const LEAST_ORDER_GAIN = 0.05;
const CHANNEL_LIKE = /\p{L} ?\d{1,2}$|TV\b|\b(?:One|Two|Three|Channel|Network|Plus|HD)\b/u;
const KIND_RANK = { alt: 0.5, text: 0.3, file: 0 };

function mayNameChannel(piece: Piece): boolean {
  return piece.text.length <= LONGEST_NAME && !['sign', 'time', 'duration'].includes(natureOf(piece));
}

/** Whether the column's header or classes say that it holds channels. */
export function isCalledChannel(column: Column): boolean {
  const isCalledSo =
    isCalled(
      column,
      /(?:channel|station|network|sender|chaine|[ck]anal[ei]?|zender)(?: (?:name|logo|title|cell|col))?$/,
    ) >= MOSTLY;
  const isText = shareOf(column, (piece) => mayNameChannel(piece) && natureOf(piece) !== 'number') >= MOSTLY;
  return isText && (FIELD_NAMES.channel.test(column.header) || isCalledSo);
}

function listsBy(rows: Row[], column: Column): Row[][] {
  let name = '';
  return [...Map.groupBy(rows, (row) => (name = column.cells.get(row)?.text ?? name)).values()];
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
  const varied = possible.filter((column) => variety(column) > 0 && shareOfNature(column, 'genre') < 0.3);
  const gainOf = (column: Column): number => {
    const leads = shareOf(column, (piece, row) => piece === row.texts[0]) >= MOSTLY;
    const isLogo = shareOfNature(column, 'image') >= MOSTLY;
    const grouped = orderliness(listsBy(rows, column));
    // Rows that are each alone under their name say nothing about order.
    if (grouped === undefined || (column.fill > 0.5 && variety(column) > 0.6))
      return leads && asIs < MOSTLY ? 1 - asIs : 0;
    if (grouped < 0.95) return 0;
    const opensGroups =
      leads &&
      column.fill <= 0.5 &&
      shareOf(column, (piece, row) => piece.position < row.mark.first.position) === 1;
    const isGroupName =
      opensGroups &&
      shareOf(column, ({ text }) => PART_OF_DAY.test(fold(text))) === 0 &&
      (asIs < 1 || !isLogo);
    return isGroupName ? 1 : (grouped - asIs) * (leads || isLogo ? 2 : 1);
  };
  return bestOf(varied, gainOf, LEAST_ORDER_GAIN);
}

const keyOf = ({ element, kind }: Piece): string =>
  `${kind} ${tagPath(element).replace(/\d+(?=\/|$)/g, '')} ${namePath(element)}`;

function isChannelLabel({ element }: Piece): boolean {
  const parent = parentElement(element);
  return FIELD_NAMES.channel.test(`${namingOf(element)} ${parent ? namingOf(parent) : ''}`);
}

function rankOf(names: Piece[]): number {
  const distinct = new Set(names.map(({ text }) => text)).size;
  const worth = (piece: Piece): number =>
    KIND_RANK[piece.kind] +
    0.4 * Number(isHeading(piece.element)) +
    0.3 * Number(isChannelLabel(piece)) -
    Number(natureOf(piece) === 'number') * 0.2;
  return distinct / names.length + names.reduce((sum, piece) => sum + worth(piece), 0) / names.length;
}

/** For each way that labels are marked up, the rows that such a label stands before. */
function labelSeries(labels: Labels, asked: Day | undefined): Map<Row, Piece>[] {
  const series = new Map<string, Map<Row, Piece>>();
  const isDate = ({ text, kind }: Piece): boolean => kind === 'text' && findDate(text, asked)?.leftover === 0;
  for (const [row, pieces] of labels) {
    const near = pieces.slice(-MOST_LABELS);
    for (const [at, piece] of near.entries()) {
      if (!mayNameChannel(piece) || isDate(piece)) continue;
      // A logo may stand beside a sponsor's or an arrow, marked up alike.
      const isLastImage = piece.kind !== 'text' && near[at + 1]?.kind !== piece.kind;
      const key = row.headers?.includes(piece)
        ? `header ${piece.kind} ${isWordy(piece)}`
        : `${keyOf(piece)} ${isLastImage}`;
      const found = series.get(key) ?? new Map<Row, Piece>();
      // Of the pieces of one heading the first is the name; of several headings, the last is the one in force.
      const earlier = found.get(row);
      if (
        !earlier ||
        piece.kind !== 'text' ||
        piece.position - earlier.position > 1 ||
        natureOf(earlier) === 'number'
      )
        found.set(row, piece);
      series.set(key, found);
    }
  }
  return [...series.values()];
}

const isTab = ({ element }: Piece): boolean => element.closest('a[href^="#"], [role=tab]') != null;

/** Names that stand in a strip of their own, one for each list, as beside a grid. */
function namesInStrip(labels: Labels, openers: Row[]): Map<Row, Piece> | undefined {
  const above = (labels.get(openers[0]!) ?? []).filter(mayNameChannel);
  const strips = [...Map.groupBy(above, keyOf).values()].filter(
    (names) =>
      names.length === openers.length && new Set(names.map(({ text }) => text)).size === names.length,
  );
  const isNames = (names: Piece[]): boolean =>
    names.every(
      (name) =>
        isChannelLabel(name) || (name.kind === 'alt' && !enclosingFurniture(name.element)) || isTab(name),
    );
  const names = bestOf(strips.filter(isNames), rankOf);
  return names && new Map(openers.map((row, at) => [row, names[at]!]));
}

/**
 * The channels that headings or logos name. `openers` are the rows at which the clock starts
 * again on the same day, with the first row: each needs a name.
 */
export function channelsInLabels(labels: Labels, openers: Row[], asked: Day | undefined): ChannelStarts {
  const labelled = openers.filter((row) => labels.has(row));
  const fits = (series: Map<Row, Piece>): boolean => {
    const names = [...series.values()];
    if (new Set(names.map(({ text }) => text)).size < 2 || !series.has(openers[0]!)) return false;
    if (share(names, ({ text }) => PART_OF_DAY.test(fold(text))) >= 0.5) return false;
    if (openers.length > 1) return share(labelled, (row) => series.has(row)) >= MOSTLY;
    if (names.every(({ element }) => isHeading(element)))
      return names.some(({ text }) => CHANNEL_LIKE.test(text));
    return names.every((name) => name.kind !== 'file' && (name.kind === 'alt' || isChannelLabel(name)));
  };
  const precisionOf = (series: Map<Row, Piece>): number => Math.min(1, openers.length / series.size);
  const best =
    bestOf(
      labelSeries(labels, asked).filter(fits),
      (series) => rankOf([...series.values()]) + precisionOf(series),
    ) ?? (openers.length > 1 ? namesInStrip(labels, openers) : undefined);
  return new Map([...(best ?? [])].map(([row, { text }]) => [row, channelName(text, asked) ?? text]));
}

import type { Element } from '../../../../markup/index.ts';
import { parentElement } from '../../../structure/ancestors.ts';
import { namingOf } from '../../../structure/naming.ts';
import { spellOut } from '../../../../reader/page/naming.ts';
import { tidy } from '../../../../text/tidy.ts';
import { sample, share } from '../../../../reader/statistics.ts';
import { isWordy, type Nature, natureOf } from '../page/nature.ts';
import type { Piece } from '../page/pieces.ts';
import { namePath, tagPath } from '../page/ways.ts';
import { byContainer, orderliness } from '../rows/order.ts';
import type { Row } from '../rows/rows.ts';
import { headerOf } from './headers.ts';

/** The texts that stand in the same place in their rows. Columns overlap, since there are several ways to say "the same". */
export interface Column {
  /** "name .title/a 1", "path cell2/a 1", "plain cell2 1" or "order 1". */
  key: string;
  cells: Map<Row, Piece>;
  /** Some of its cells, to judge it by. */
  sampled: [Row, Piece][];
  /** The share of the rows that it has a cell in. */
  fill: number;
  /** Its header or label, folded. */
  header: string;
  /** Whether the rows are in no time order, as when each is another channel's. */
  isAmongChannels: boolean;
  /** The rows' texts that are buttons or other labels, whichever column they are in. */
  labels: Set<Piece>;
}

const SAMPLE_SIZE = 40;
const LEAST_FILL = 0.02;
const LEAST_LABELS = 4;
const MOST_LABEL_TEXTS = 3;
const LEAST_ORDER = 0.6;
const FURTHEST_NAMING = 3;
const TELLING_ATTRIBUTE = /(?:title|name|desc|description|synopsis|genre|category|episode)$/;
/** Only some titles may be links, or stand out. */
const EMPHASIS = /(?:^|\/)(?:a|b|strong|em|i|u|font|cite|mark)(?=\/|$)/g;

function placesOf(row: Row, piece: Piece): string[] {
  const { element, attribute } = piece;
  if (attribute) return [`attribute ${attribute}`];
  const name = namePath(element, row.element);
  // Badges come and go, so they are counted apart.
  const sort = natureOf(piece) === 'badge' ? ' badge' : '';
  const isWithTime = piece.position === row.mark.last.position && row.mark.form !== 'attribute';
  const path = tagPath(element, row.element);
  const places = [isWithTime ? 'with time' : `path ${path || '.'}${sort}`];
  if (name && !isWithTime) places.push(`name ${name}${sort}`);
  if (!isWithTime && piece.kind === 'text') places.push(`plain ${path.replace(EMPHASIS, '') || '.'}${sort}`);
  return places;
}

/** Texts that a row keeps in attributes, for a script or a tooltip to show. */
function attributeTexts({ element, container, mark }: Row): Piece[] {
  if (element === container) return [];
  return element.attributes
    .filter(({ name, value }) => TELLING_ATTRIBUTE.test(name) && /\p{L}/u.test(value))
    .map(({ name, value }) => ({ ...mark.first, kind: 'text', text: tidy(value), element, attribute: name }));
}

type Cells = Map<Row, Piece>;

/** The rows' texts by key: a place, and a number that counts a row's texts in that place. */
function cellsBy(
  rows: Row[],
  textsOf: (row: Row) => Piece[],
  placesIn: (row: Row, piece: Piece) => string[],
): Map<string, Cells> {
  const cellsByKey = new Map<string, Cells>();
  for (const row of rows) {
    const counts = new Map<string, number>();
    for (const piece of textsOf(row)) {
      for (const place of placesIn(row, piece)) {
        const count = (counts.get(place) ?? 0) + 1;
        counts.set(place, count);
        const key = `${place} ${count}`;
        cellsByKey.set(key, (cellsByKey.get(key) ?? new Map<Row, Piece>()).set(row, piece));
      }
    }
  }
  return cellsByKey;
}

/** The texts of the places that only some rows fill, and with one of very few texts, as "Watch" and "Remind me" do. */
function labelsAmong(places: Cells[], rowCount: number): Set<Piece> {
  const holdsLabels = (cells: Cells): boolean => {
    if (cells.size < LEAST_LABELS || cells.size === rowCount) return false;
    return new Set(cells.values().map(({ text }) => text)).size <= Math.min(MOST_LABEL_TEXTS, cells.size / 2);
  };
  return new Set(places.filter(holdsLabels).flatMap((cells) => [...cells.values()]));
}

export function columnsOf(rows: Row[]): Column[] {
  const marked = cellsBy(rows, (row) => [...row.texts, ...attributeTexts(row)], placesOf);
  const labels = labelsAmong(
    [...marked].flatMap(([key, cells]) => (key.startsWith('name') ? [cells] : [])),
    rows.length,
  );
  const wordsOf = ({ texts }: Row): Piece[] => texts.filter((piece) => isWordy(piece) && !labels.has(piece));
  const ordered = cellsBy(rows, wordsOf, () => ['order']);
  const cellsByKey = [...marked, ...ordered];
  const first = rows[0];
  const isAmongChannels = (orderliness(byContainer(rows)) ?? 1) < LEAST_ORDER;
  // Where all rows are emphasised alike, a plain way only repeats a path.
  const extentOf = (cells: Cells): number => cells.values().reduce((sum, { position }) => sum + position, 0);
  const ofPaths = new Set(
    cellsByKey.flatMap(([key, cells]) => (key.startsWith('path') ? extentOf(cells) : [])),
  );
  return cellsByKey
    .filter(([key, cells]) => !key.startsWith('plain') || !ofPaths.has(extentOf(cells)))
    .filter(([key, cells]) => cells.size >= LEAST_FILL * rows.length || /^path .* badge 1$/.test(key))
    .map(([key, cells]) => {
      const top = first && cells.get(first);
      const header = top ? headerOf(first, top) : '';
      return {
        key,
        cells,
        sampled: sample([...cells], SAMPLE_SIZE),
        fill: cells.size / rows.length,
        header,
        isAmongChannels,
        labels,
      };
    });
}

export function shareOf(column: Column, test: (piece: Piece, row: Row) => unknown): number {
  return share(column.sampled, ([row, piece]) => test(piece, row));
}

export function shareOfNature(column: Column, nature: Nature): number {
  return shareOf(column, (piece) => natureOf(piece) === nature);
}

/** How varied its texts are: 0 when all are the same, and 1 when no two are. */
export function variety({ sampled }: Column): number {
  if (sampled.length === 1) return 1;
  return (new Set(sampled.map(([, { text }]) => text)).size - 1) / (sampled.length - 1);
}

/** The share of one column's cells that are also the other's. */
export function overlap(column: Column, other: Column): number {
  return shareOf(column, (piece, row) => other.cells.get(row) === piece);
}

/** A piece's element and the nearest around it inside the row, innermost first. */
export function elementsAround(piece: Piece, row: Row): Element[] {
  const elements: Element[] = [];
  let at: Element | undefined = piece.element;
  for (; at && at.depth > row.element.depth; at = parentElement(at)) elements.push(at);
  return elements;
}

const namings = new WeakMap<Piece, string>();

/** The words of the nearest class or id that is the piece's own, and not also the time's. */
export function namingAround(piece: Piece, row: Row): string {
  if (piece.attribute) return spellOut(piece.attribute.replace(/(title|name)$/, ' $1'));
  let naming = namings.get(piece);
  if (naming === undefined) {
    const own = elementsAround(piece, row).filter((element) => !element.contains(row.mark.element));
    const named = own.filter((element) => element.attributes.length > 0).slice(0, FURTHEST_NAMING);
    naming = named.map(namingOf).find(Boolean) ?? '';
    namings.set(piece, naming);
  }
  return naming;
}

/** How surely the column's header or class names say one of the words, from 0 to 1. */
export function isCalled(column: Column, words: RegExp): number {
  if (words.test(column.header)) return 1;
  // A column's cells are mostly named alike.
  let last = { naming: '', isSo: false };
  return shareOf(column, (piece, row) => {
    const naming = namingAround(piece, row);
    if (naming !== last.naming) last = { naming, isSo: words.test(naming) };
    return last.isSo;
  });
}

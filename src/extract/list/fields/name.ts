import { coverage } from '../../../text/similarity.ts';
import { type Meaning, meaningOf } from '../labels.ts';
import { type Cell, cellIn, firstSlot, type Item } from '../listing.ts';
import type { PriceRule } from '../recipe.ts';
import { bestOf, share } from '../../../reader/statistics.ts';
import { tally } from '../tally.ts';

/** One slot's cells across a list, each with its item. */
export type Column = { cell: Cell; item: Item }[];

export interface RatedSlot {
  slot: string;
  /** About 1 for plain distinct text, and up to 4 for a linked heading that is called a name. */
  rating: number;
}

const BONUS = { link: 0.6, heading: 0.8, agreement: 1, first: 0.2 };
/** What a slot's rating is multiplied by for its label; a header or a key counts twice over. */
const BY_MEANING: Partial<Record<Meaning, number>> = {
  name: 1.6,
  product: 1.3,
  description: 0.9,
  price: 0.4,
  rating: 0.3,
  currency: 0.1,
  image: 0.6,
  code: 0.6,
  gtin: 0.3,
  mpn: 0.6,
  seller: 0.6,
  brand: 0.6,
  condition: 0.3,
  stock: 0.3,
  category: 0.5,
};
const ASIDE_FACTOR = 0.45;
const SHORT_FACTOR = 0.4;
const SENTENCES_FACTOR = 0.7;
/** The share of its words that a name has in common with a caption or an address. */
const ECHO = 0.65;
const FULL_LENGTH = 16;
const LONGEST_NAME = 200;
const AGREEMENT_SAMPLE = 6;
const LONGEST_BADGE = 12;
/** Another cell must be this much more like a name to take the place of the usual one. */
const KEEPS_PLACE = 1.3;
const MOSTLY_DISTINCT = 0.9;
const DESCRIBING = new Set<Meaning | undefined>([
  undefined,
  'name',
  'product',
  'description',
  'condition',
  'brand',
]);
const MOST_NAME_SLOTS = 4;

export function columnsOf(items: Item[]): Map<string, Column> {
  const entries = items.flatMap((item) => item.cells.map((cell) => ({ cell, item })));
  return Map.groupBy(entries, ({ cell }) => cell.slot);
}

/** From 0 to 1: how well a text's length and letters suit a name. */
function shapeOf(text: string): number {
  if (/^(?:https?:)?\/\S*$/.test(text)) return 0;
  const letters = text.slice(0, LONGEST_NAME).replace(/[^\p{L}\p{M}]+/gu, '').length;
  if (letters < 2) return 0;
  const length = Math.min(
    1,
    SHORT_FACTOR + ((1 - SHORT_FACTOR) * letters) / FULL_LENGTH,
    (LONGEST_NAME / text.length) ** 2,
  );
  return /[a-z][.!] [A-Z].*\.$/.test(text.slice(0, LONGEST_NAME)) ? length * SENTENCES_FACTOR : length;
}

/** Texts that differ only in their numbers ("12 reviews") count as half distinct. */
export function distinctness(column: Column): number {
  const texts = new Set(column.map(({ cell }) => cell.text));
  const wordings = new Set([...texts].map((text) => text.replace(/[\d.,]+/g, '')));
  return (texts.size + wordings.size) / 2 / column.length;
}

/** Whether the cell says what the item's picture, or the address of its link, says. */
function isEchoed({ cell, item }: Column[number]): boolean {
  const text = cell.text.slice(0, LONGEST_NAME);
  const isCaptioned = item.captions.some(
    (caption) => Math.min(coverage(caption, text), coverage(text, caption)) > ECHO,
  );
  return isCaptioned || coverage(text, (cell.link ?? item.links[0] ?? '').slice(0, 2 * LONGEST_NAME)) > ECHO;
}

function prominenceOf(cell: Cell): number {
  const meaning = meaningOf(cell.label);
  const byMeaning = (meaning && BY_MEANING[meaning]) ?? 1;
  const emphasis = 1 + (cell.link ? BONUS.link : 0) + (cell.emphasis === 'heading' ? BONUS.heading : 0);
  const factor =
    (cell.isColumn ? byMeaning ** 2 : byMeaning) * (cell.emphasis === 'aside' ? ASIDE_FACTOR : 1);
  return shapeOf(cell.text) * emphasis * factor;
}

/** The slots that may hold the items' names, the likeliest first. */
export function rateNameSlots(items: Item[]): RatedSlot[] {
  const rated = [...columnsOf(items)].map(([slot, column]) => {
    const prominence = column.reduce((sum, { cell }) => sum + prominenceOf(cell), 0) / items.length;
    const first = share(column, ({ cell, item }) => cell === item.cells[0]);
    return { slot, column, rating: prominence * distinctness(column) * (1 + BONUS.first * first) };
  });
  const best = bestOf(rated, ({ rating }) => rating)?.rating ?? 0;
  return rated
    .filter(({ rating }) => rating > 0 && rating * (1 + BONUS.agreement) >= best)
    .map(({ slot, column, rating }) => {
      const isAside = column[0]?.cell.emphasis === 'aside';
      const agreement = isAside ? 0 : share(column.slice(0, AGREEMENT_SAMPLE), isEchoed);
      return { slot, rating: rating * (1 + BONUS.agreement * agreement) };
    })
    .sort((first, second) => second.rating - first.rating);
}

/** The `preferred` slot, then those that name the items that lack it. */
export function nameSlotsFrom(preferred: string, items: Item[]): string[] {
  const slots = [preferred];
  while (slots.length < MOST_NAME_SLOTS) {
    const [next] = rateNameSlots(items.filter((item) => !cellIn(item, slots)));
    if (!next || next.rating < 1) break;
    slots.push(next.slot);
  }
  return slots;
}

/** For an item that is marked up unlike the others: the cell that stands out as its name, if one does. */
export function likeliestName(item: Item): Cell | undefined {
  const best = bestOf(item.cells, prominenceOf);
  return best && !best.isColumn && prominenceOf(best) > 1 ? best : undefined;
}

/**
 * Each item's cell in the first of the slots that it has. A badge in the same kind of element shifts
 * the name along, so an item with more such elements than usual gives the one that is most like a name.
 */
export function titleCells(items: Item[], slots: string[]): (Cell | undefined)[] {
  const cells = items.map((item) => cellIn(item, slots));
  const alike = items.map((item, position) => {
    const slot = firstSlot(cells[position]?.slot ?? '');
    return item.cells.filter((cell) => firstSlot(cell.slot) === slot);
  });
  const fewest = alike.reduce(
    (least, { length }) => (length > 0 ? Math.min(least, length) : least),
    Infinity,
  );
  const uses = new Map(tally(alike.flat().map(({ text }) => text)));
  return cells.map((cell, position) => {
    const likes = alike[position] ?? [];
    if (!cell || likes.length === fewest) return cell;
    const from = likes.indexOf(cell);
    const ratingOf = (each: Cell): number =>
      (prominenceOf(each) * (each === cell ? KEEPS_PLACE : 1)) / (uses.get(each.text) ?? 1);
    const mayBeShifted = (uses.get(cell.text) ?? 1) > 1 || cell.text.length <= LONGEST_BADGE;
    return mayBeShifted ? bestOf(likes.slice(from, from + 1 + likes.length - fewest), ratingOf) : cell;
  });
}

/** Whether a slot says what an item is, and not what it costs or how many there are today. */
function describesItems(column: Column, price: PriceRule): boolean {
  const { cell, item } = column[0] ?? {};
  if (!cell || !item || cell.emphasis === 'aside' || price.slots.includes(cell.slot)) return false;
  if (item.prices.some(({ written, currency }) => currency && cell.text.includes(written))) return false;
  const isCount = /\b(?:qty|quantity|updated|time)\b|^$/.test(cell.label) && !/\p{L}/u.test(cell.text);
  return !isCount && DESCRIBING.has(meaningOf(cell.label));
}

/** The slot that tells apart items that share a name, such as a size or a capacity. */
export function detailSlot(items: Item[], nameSlots: string[], price: PriceRule): string | undefined {
  const countWith = (slots: string[]): number =>
    new Set(items.map((item) => `${cellIn(item, nameSlots)?.text}\n${cellIn(item, slots)?.text}`)).size;
  const plainCount = countWith([]);
  if (plainCount > MOSTLY_DISTINCT * items.length) return undefined;

  const candidates = [...columnsOf(items)].filter(
    ([, column]) => column.length > items.length / 2 && describesItems(column, price),
  );
  const best = bestOf(candidates, ([slot]) => countWith([slot]))?.[0];
  return best !== undefined && countWith([best]) >= (plainCount + items.length) / 2 ? best : undefined;
}

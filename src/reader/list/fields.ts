import { coverage } from '../../text/similarity.ts';
import type { Content } from '../page/content.ts';
import { bestOf, sample, share, sum } from '../statistics.ts';
import type { ItemAmount, ListItem } from './items.ts';
import { chooseKeySource } from './keys.ts';
import { findNameColumns, type NameColumn } from './name-features.ts';
import { fieldOf, findCells, readItemCells } from './names.ts';
import { type List, readEntries, withKeys } from './offers.ts';
import type { PriceChoice } from './prices.ts';
import { nameRanker } from './rankers.ts';
import type { ListFields, ListSource } from './recipe.ts';
import { findComparedSellers, findSellerColumns } from './sellers.ts';

/** What the user, or the memory of an earlier reading, has already settled. */
export interface SettledFields extends Partial<Pick<ListFields, 'isPinned' | 'availability' | 'keyFrom'>> {
  /** The slot of the names, or of the sellers on a page that compares them. */
  title?: string;
  isComparison?: boolean;
}

export interface LearnedList extends List {
  /** The probability that the names are from the right column. */
  nameCertainty: number;
}

/** Columns are ranked on this many of a long list's items. */
const SAMPLED = 10;
const MOST_NAME_SLOTS = 4;
const MOSTLY_DISTINCT = 0.8;
const MOST_ARRANGEMENTS = 48;
/** Two columns give the same names if most words of one are in the other. */
const SAME_NAME = 0.7;

interface PricedItem {
  item: ListItem;
  price: ItemAmount;
}

function rankColumns(priced: PricedItem[]): { columns: NameColumn[]; probabilities: number[] } {
  const columns = findNameColumns(
    priced.map(({ item }) => item),
    priced.map(({ price }) => price),
  );
  return { columns, probabilities: nameRanker.rank(columns.map(({ features }) => features)) };
}

function givesSameNames(one: NameColumn, other: NameColumn): boolean {
  const pairs = one.names.flatMap((name, row) =>
    name && other.names[row] ? [[name, other.names[row]] as const] : [],
  );
  return (
    share(pairs, ([a, b]) => a === b || Math.max(coverage(a, b), coverage(b, a)) >= SAME_NAME) >=
    MOSTLY_DISTINCT
  );
}

/** Whether most items have a column's words too, as they do a currency or a button's label. */
function isSaidByMost({ cell, names }: NameColumn, priced: PricedItem[]): boolean {
  const pieces = cell.pieces.filter(({ text }) => names.find(Boolean)!.includes(text));
  const says = ({ item }: PricedItem): boolean =>
    pieces.every(({ text }) => item.pieces.some((piece) => piece.text === text));
  return pieces.length > 0 && share(sample(priced, SAMPLED), says) > 0.5;
}

/** Sponsored and sold-out items may be marked up otherwise, so those that lack the slot get one of their own. */
function withFallbacks(slot: string, priced: PricedItem[]): string[] {
  const slots = [slot];
  for (let lacking = priced; slots.length < MOST_NAME_SLOTS;) {
    const last = slots.slice(-1);
    const cells = findCells(
      lacking.map(({ item }) => readItemCells(item, last)),
      last,
    );
    lacking = lacking.filter((_, row) => !cells[row]);
    if (lacking.length === 0) break;
    const { columns, probabilities } = rankColumns(sample(lacking, SAMPLED));
    const own = [...columns.keys()].filter((at) => !isSaidByMost(columns[at]!, priced));
    const best = bestOf(own, (at) => probabilities[at]!);
    if (best === undefined) break;
    slots.push(columns[best]!.slot);
  }
  return slots;
}

/** The slot that tells apart items that share a name, such as a size or a capacity. */
function findDetailSlot(priced: PricedItem[], nameSlot: string): string | undefined {
  const { columns } = rankColumns(priced);
  const names = columns.find(({ slot }) => slot === nameSlot)?.names ?? [];
  const countWith = (column?: NameColumn): number =>
    new Set(priced.map((_, row) => `${names[row]}\n${column?.names[row]}`)).size;
  const plain = countWith();
  if (plain > MOSTLY_DISTINCT * priced.length) return undefined;
  const describes = ({ cell, features }: NameColumn): boolean =>
    !cell.attribute &&
    [...fieldOf(cell)].every((field) =>
      ['name', 'product', 'description', 'code', 'category'].includes(field),
    ) &&
    Number(features['column: filled']) > 0.5 &&
    Number(features['text: digits']) < 1 &&
    !features['text: amount'] &&
    !features['text: had price'];
  const best = bestOf(columns.filter(describes), countWith);
  return best && countWith(best) >= (plain + priced.length) / 2 ? best.slot : undefined;
}

/** The slots of the prices, the commonest first, and their positions in the newest arrangements. */
export function priceFields(
  { prices, arrangements }: PriceChoice,
  known: ListFields['arrangements'] = {},
): Pick<ListFields, 'price' | 'arrangements'> {
  const bySlot = [...Map.groupBy(prices.filter(Boolean), (price) => price!.slot)];
  const earlier = Object.entries(known).filter(([arrangement]) => !arrangements.has(arrangement));
  return {
    price: bySlot.sort(([, one], [, other]) => other.length - one.length).map(([slot]) => slot),
    arrangements: Object.fromEntries([...arrangements, ...earlier].slice(0, MOST_ARRANGEMENTS)),
  };
}

/** Chooses the slot of each field, and reads the offers. Undefined if there are no prices, or nothing to call them by. */
export function learnFields(
  source: ListSource,
  items: ListItem[],
  choice: PriceChoice,
  content: Content,
  settled: SettledFields = {},
): LearnedList | undefined {
  const priced = items.flatMap((item, row) =>
    choice.prices[row] ? { item, price: choice.prices[row] } : [],
  );
  const sampled = sample(priced, SAMPLED);
  const { columns, probabilities } = rankColumns(sampled);
  const best =
    columns.find(({ slot }) => slot === settled.title) ??
    columns[bestOf(columns.keys(), (at) => probabilities[at]!) ?? -1];
  if (!best) return undefined;

  const sellers = findSellerColumns(columns, sampled.length);
  const found =
    settled.isComparison === false
      ? undefined
      : findComparedSellers(
          sampled.map(({ item }) => item),
          best,
          sellers,
          content,
        );
  const compared = settled.isComparison && (settled.title !== undefined || !found) ? [best] : found;
  const titles = withFallbacks(settled.title ?? (compared?.[0] ?? best).slot, priced);
  const fields: ListFields = {
    name: compared ? [] : titles,
    seller: compared ? titles : sellers.map(({ slot }) => slot).filter((slot) => !titles.includes(slot)),
    ...priceFields(choice),
    ...(settled.isPinned && { isPinned: true }),
    ...(settled.availability !== undefined && { availability: settled.availability }),
    keyFrom: 'name',
  };
  let { entries, unnamed } = readEntries(items, choice, fields, content);
  const keyFrom = compared ? 'name' : chooseKeySource(entries.filter(({ price }) => price));
  // Links or codes that no longer tell the items apart cannot make their keys.
  fields.keyFrom = keyFrom === 'name' ? keyFrom : (settled.keyFrom ?? keyFrom);
  const isRepeated = new Set(entries.map(({ title }) => title)).size <= MOSTLY_DISTINCT * entries.length;
  const detail =
    isRepeated && !compared && fields.keyFrom !== 'link'
      ? findDetailSlot(priced.slice(0, 6 * SAMPLED), titles[0]!)
      : undefined;
  if (detail !== undefined)
    ({ entries, unnamed } = readEntries(items, choice, Object.assign(fields, { detail }), content));

  const agreeing = probabilities.filter(
    (probability, at) => probability > 0.002 && givesSameNames(best, columns[at]!),
  );
  const nameCertainty = compared || settled.title !== undefined ? 1 : sum(agreeing);
  return entries.length > 0
    ? { source, fields, items, choice, entries: withKeys(entries, fields), unnamed, nameCertainty }
    : undefined;
}

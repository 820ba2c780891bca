import { currencyCode, resolveCurrency } from '../../values/currency.ts';
import { parseStock } from '../../values/stock.ts';
import { couldReplace } from '../price/shown/pairs.ts';
import type { Offer } from '../../reader/kinds.ts';
import { clip } from '../../text/tidy.ts';
import { keyOf, linkOf, withUniqueKeys } from './fields/keys.ts';
import { likeliestName, titleCells } from './fields/name.ts';
import { priceOf } from './fields/price.ts';
import { stockReader } from './fields/stock.ts';
import { type Meaning, meaningOf } from './labels.ts';
import { addressOf } from './links.ts';
import { type Cell, cellIn, firstSlot, type Item, type Price } from './listing.ts';
import type { ListFields } from './recipe.ts';
import type { Reader } from './sources/reader.ts';
import { subjectOf } from './subject.ts';
import { commonest } from '../../reader/statistics.ts';

/** An offer, with what it was read from. */
export interface Entry {
  offer: Offer;
  item: Item;
  /** The cell of its name, or of its seller on a page that compares sellers. */
  title: Cell;
  price: Price | undefined;
}

const LONGEST_NAME = 300;
const SUM_ROW = /^(?:(?:sub|grand )?total|sum|summe|gesamt\w*|average):?$/i;
const LEADS_TO_PRICE = /\.{2,}|\b(?:for|only|now|was|from|price):? *$/gi;
const LOOSE_ENDS = /^[\s\-–—:|,.·…)]+|[\s\-–—:|,·…(@]+$/g;
const CONDITIONS = [
  ['refurbished', /^(?:refurb|renewed|generalüberholt|reconditionn|reacondicionad)/i],
  ['used', /^(?:used|pre-?owned|gebraucht|occasion|usad[oa]|usat[oa])(?!\p{L})/iu],
  ['new', /^(?:new|neu|neuf|nuevo|novo|nuovo)$/i],
] as const;

export function titleSlots(fields: ListFields): string[] {
  return fields.name.length > 0 ? fields.name : fields.seller;
}

/** A lower amount before an item's price that could be the price itself, were its label understood. */
export function rivalOf({ item: { prices }, price }: Entry): Price | undefined {
  if (!price) return undefined;
  const earlier = prices.slice(0, prices.indexOf(price));
  return earlier.find((other) => other.role === 'unexplained' && couldReplace(other, price));
}

function columnText(item: Item, meaning: Meaning): string | undefined {
  return item.cells.find((cell) => cell.isColumn && meaningOf(cell.label) === meaning)?.text;
}

function standsIn(title: Cell, { slot, span }: Price): boolean {
  if (title.keys || !span || !title.span) return slot === title.slot;
  return span.start < title.span.end && span.end > title.span.start;
}

/** A classified ad has its price in its title, and its name must not change when the price does. */
function withoutPrice(title: Cell, item: Item, price: Price | undefined): string {
  const { text } = title;
  const inTitle = item.prices.filter((each) => standsIn(title, each) && text.includes(each.written));
  const [first, last] = [inTitle[0], inTitle.at(-1)];
  if (
    !first ||
    !last ||
    !inTitle.some(
      (each) =>
        each === price || (each.currency && each.amount === price?.amount && text.endsWith(each.written)),
    )
  )
    return text;
  const before = text
    .slice(0, text.indexOf(first.written))
    .slice(0, LONGEST_NAME)
    .replace(LEADS_TO_PRICE, ' ');
  const after = text.slice(text.lastIndexOf(last.written) + last.written.length).slice(0, LONGEST_NAME);
  return (/\p{L}{3}/u.test(before) ? before : after).replace(LOOSE_ENDS, '');
}

function conditionOf(item: Item): Offer['condition'] {
  const stated = columnText(item, 'condition')?.replace(/^.*\/|Condition$/g, '');
  if (stated) return CONDITIONS.find(([, pattern]) => pattern.test(stated))?.[0];
  // Anywhere else, "New" is a badge for what has just arrived.
  const labels = item.cells.filter(({ text }) => text.length < 24);
  return CONDITIONS.slice(0, 2).find(([, pattern]) => labels.some(({ text }) => pattern.test(text)))?.[0];
}

function detailsOf(item: Item, price: Price | undefined, base: string): Partial<Offer> {
  const others = item.prices.filter((other) => other !== price);
  const former = others.find(
    (other) => (other.isStruck || other.role === 'former') && Number(other.amount) > Number(price?.amount),
  );
  const gtin = columnText(item, 'gtin');
  const details = {
    listPrice: former?.amount,
    shipping: others.find(({ role }) => role === 'shipping')?.amount,
    condition: conditionOf(item),
    image: addressOf(item.image, base)?.href,
    brand: columnText(item, 'brand'),
    gtin: gtin && /^\d{8,14}$/.test(gtin) ? gtin : undefined,
    mpn: columnText(item, 'mpn'),
  };
  return Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined));
}

/** Whether an item with no price is still one of the list's, and not a heading or an advert among them. */
function isUnpricedItem(item: Item, title: Cell, fields: ListFields): boolean {
  const others = item.cells.filter(({ text }) => !title.text.includes(text));
  if (others.some(({ text }) => text.length <= LONGEST_NAME && parseStock(text))) return true;
  if (firstSlot(title.slot) !== firstSlot(titleSlots(fields)[0] ?? '')) return false;
  const isLinked = title.link !== undefined || (item.links.length > 0 && title.emphasis !== 'heading');
  return isLinked || item.image !== undefined || others.some(({ isColumn }) => isColumn);
}

/** The cell that an item is called by; undefined for what only stands among the items, such as their sum. */
function titleOf(
  item: Item,
  slotted: Cell | undefined,
  price: Price | undefined,
  fields: ListFields,
): Cell | undefined {
  const isUsualPrice = price !== undefined && fields.price.slots.includes(price.slot);
  const title = slotted ?? (isUsualPrice && fields.name.length > 0 ? likeliestName(item) : undefined);
  const repeatsHeader = title?.text === title?.slot;
  if (!title || repeatsHeader || SUM_ROW.test(title.text)) return undefined;
  return price || isUnpricedItem(item, title, fields) ? title : undefined;
}

/** Reads each item's fields from their slots. An item with no price is kept, with a null amount. */
export function readEntries(items: Item[], fields: ListFields, reader: Reader): Entry[] {
  const product = fields.name.length === 0 ? subjectOf(reader.content) || null : undefined;
  const stockOf = stockReader(fields.availability);
  const titles = titleCells(items, titleSlots(fields));
  const prices = items.map((item) => priceOf(item, fields.price));
  const usualCurrency =
    commonest(prices.flatMap((price) => price?.currency ?? [])) ?? resolveCurrency(undefined, reader.money);

  const entries = items.flatMap((item, position): Entry[] => {
    const price = prices[position];
    const title = titleOf(item, titles[position], price, fields);
    const called = title && clip(withoutPrice(title, item, price), LONGEST_NAME);
    if (!title || !called) return [];
    const detail = fields.detail === undefined ? undefined : cellIn(item, [fields.detail])?.text;
    const seller = product === undefined ? cellIn(item, fields.seller)?.text : called;
    const link = linkOf(item, title, reader.base);
    const offer: Offer = {
      name: product === undefined ? [called, detail].filter(Boolean).join(', ') : product,
      amount: price?.amount ?? null,
      currency: price
        ? (currencyCode(columnText(item, 'currency')) ?? price.currency ?? usualCurrency)
        : null,
      availability: stockOf(item, title.text),
      ...(seller && { seller }),
      ...(link && { url: link.href }),
      ...detailsOf(item, price, reader.base),
    };
    offer.key = keyOf(offer, item, link, fields);
    return [{ offer, item, title, price }];
  });
  return withUniqueKeys(entries);
}

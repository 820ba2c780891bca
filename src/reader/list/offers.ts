import { currencyCode, type MoneyContext, resolveCurrency } from '../../values/currency.ts';
import type { Offer } from '../kinds.ts';
import { LIST_WORDS } from '../lexicon/lists.ts';
import type { Content } from '../page/content.ts';
import { baseAddress } from '../page/links.ts';
import type { PageNode } from '../page/tree.ts';
import type { RecordCell } from '../records/columns.ts';
import { commonest } from '../statistics.ts';
import { findOwnLink, readDetails } from './details.ts';
import { readHeadedValues } from './headed-values.ts';
import { currencyAround, type ItemAmount, type ListItem } from './items.ts';
import { type KeySources, makeKey, withUniqueKeys } from './keys.ts';
import { findCells, readItemCells, readName } from './names.ts';
import type { PriceChoice } from './prices.ts';
import type { ListFields, ListSource } from './recipe.ts';
import { parseStockValue, readStock } from './stock.ts';
import { findSubject } from './subject.ts';

/** An offer, with what it was read from. */
export interface ListEntry extends KeySources {
  item: ListItem;
  /** The cell of its name, or of its seller on a page that compares sellers; and that name. */
  cell: RecordCell;
  title: string;
  price: ItemAmount | undefined;
}

/** A list as it was read from one page. */
export interface List {
  source: ListSource;
  fields: ListFields;
  items: ListItem[];
  choice: PriceChoice;
  entries: ListEntry[];
  /** How many items have a price, and no name in any of the slots. */
  unnamed: number;
}

const LONGEST_SUM_LABEL = 16;

export function titleSlots({ name, seller }: Pick<ListFields, 'name' | 'seller'>): string[] {
  return name.length > 0 ? name : seller;
}

export function moneyContextFor(content: Content, record: PageNode | undefined): MoneyContext {
  const currency = currencyAround(record);
  return currency ? { ...content.money, currency } : content.money;
}

/** Whether an item with no price is still one of the list's, and not a heading or an advert among them. */
function isUnpricedItem({ offer, cell, item }: ListEntry, fields: ListFields): boolean {
  if (offer.availability !== null) return true;
  const hasOtherColumns =
    item.pieces.length > cell.pieces.length && (item.node.tree.isData || cell.part.header);
  return cell.slot === titleSlots(fields)[0] && Boolean(offer.url ?? offer.image ?? hasOtherColumns);
}

/** Reads each item's fields from their slots. An item with no price is kept, with a null amount. */
export function readEntries(
  items: ListItem[],
  { prices }: PriceChoice,
  fields: ListFields,
  content: Content,
): Pick<List, 'entries' | 'unnamed'> {
  const base = baseAddress(content);
  const product = fields.name.length === 0 ? findSubject(content) || null : undefined;
  const slots = [...fields.name, ...fields.seller, fields.detail ?? [], fields.availability ?? []].flat();
  const rows = items.map((item) => readItemCells(item, slots));
  const [titles, sellers, details, stocks] = [
    titleSlots(fields),
    fields.seller,
    [fields.detail ?? []].flat(),
    [fields.availability ?? []].flat(),
  ].map((each) => findCells(rows, each));
  const usualCurrency =
    commonest(prices.flatMap((price) => price?.currency ?? [])) ??
    resolveCurrency(undefined, moneyContextFor(content, items[0]?.node));

  const entries = items.flatMap((item, row): ListEntry[] => {
    const [cell, price] = [titles![row], prices[row]];
    const title = cell && readName(cell, item, price);
    if (!cell || !title || title === cell.part.header) return [];
    if (title.length <= LONGEST_SUM_LABEL && LIST_WORDS.has(title, 'sum')) return [];
    const values = readHeadedValues(item);
    const link = findOwnLink(item, cell, values, base);
    const [detail, stock] = [details![row]?.text, stocks![row]];
    const seller = product === undefined ? sellers![row]?.text : title;
    const stated = currencyCode(values.find(({ field }) => field === 'currency')?.text);
    const offer: Offer = {
      name: product === undefined ? (detail ? `${title}, ${detail}` : title) : product,
      amount: price?.amount ?? null,
      currency: price ? (stated ?? price.currency ?? usualCurrency) : null,
      availability:
        fields.availability === undefined
          ? readStock(item, values, title)
          : ((stock && parseStockValue({ text: stock.text, header: '' })) ?? null),
      ...(seller && { seller }),
      ...(link && { url: link.href }),
      ...readDetails(item, price, values, base),
    };
    const entry = { offer, item, cell, title, price, link, values };
    return price || isUnpricedItem(entry, fields) ? [entry] : [];
  });
  return { entries, unnamed: prices.filter((price, row) => price && !titles![row]).length };
}

export function withKeys(entries: ListEntry[], fields: ListFields): ListEntry[] {
  for (const entry of entries) entry.offer.key = makeKey(entry, fields);
  return withUniqueKeys(entries);
}

import { similarity } from '../../../text/similarity.ts';
import { meaningOf } from '../labels.ts';
import { addressOf, leavesSite } from '../links.ts';
import { cellIn, type Item } from '../listing.ts';
import type { Reader } from '../sources/reader.ts';
import { declaresOneProduct, subjectOf } from '../subject.ts';
import { bestOf } from '../../../reader/statistics.ts';
import { most, nearlyAll } from '../tally.ts';
import { type Column, columnsOf, distinctness } from './name.ts';

const LONGEST_SELLER = 50;
const MOST_SELLER_WORDS = 3;
/** Two priced boxes on a product's page, with a seller's name in them, are no comparison. */
const FEWEST_COMPARED = 3;
/** A seller's written name is preferred to the description of its logo. */
const LOGO_FACTOR = 0.8;
const LEAST_DISTINCT = 0.7;
const LEAST_FILL = 0.4;
/** Sellers word one product's name in their own ways, and still share this much of it. */
const SAME_PRODUCT = 0.3;

function isSellerColumn(column: Column): boolean {
  // "12 more sellers" is no seller.
  const isName = (text: string): boolean =>
    text.length <= LONGEST_SELLER && /\p{L}{2}/u.test(text) && !/(?:^|\s)\d+\s/.test(text);
  return (
    meaningOf(column[0]?.cell.label ?? '') === 'seller' && nearlyAll(column, ({ cell }) => isName(cell.text))
  );
}

/** The slots that the page labels as sellers: the fullest and most varied first, then those that fill its gaps. */
export function sellerSlots(items: Item[]): string[] {
  const rated = [...columnsOf(items)]
    .filter(([, column]) => isSellerColumn(column))
    .map(([slot, column]) => {
      const isAside = column[0]?.cell.emphasis === 'aside';
      return {
        slot,
        column,
        rating: (column.length / items.length) * distinctness(column) * (isAside ? LOGO_FACTOR : 1),
      };
    });
  const best = bestOf(rated, ({ rating }) => rating);
  if (!best) return [];
  const lacking = items.filter((item) => !cellIn(item, [best.slot]));
  const filler = rated.find(
    ({ slot, rating }) => rating > 0 && lacking.length > 0 && lacking.every((item) => cellIn(item, [slot])),
  );
  if (filler && distinctness(filler.column) > LEAST_DISTINCT) return [best.slot, filler.slot];
  return best.column.length >= LEAST_FILL * items.length ? [best.slot] : [];
}

function textsIn(items: Item[], slots: string[]): string[] {
  return items.flatMap((item) => cellIn(item, slots)?.text ?? []);
}

function leadsAway({ links }: Item, { base, content }: Reader): boolean {
  return links.some((link) => {
    const address = addressOf(link, base);
    return address && leavesSite(address, content.page.url);
  });
}

/** Whether the items' names say no more than which product the page is about, or nothing at all. */
function nameOneProduct(items: Item[], name: string[], reader: Reader): boolean {
  const cells = items.flatMap((item) => cellIn(item, name) ?? []);
  const distinctCount = new Set(cells.map(({ text }) => text)).size;
  // A price list may have each of its products from several suppliers, and then it calls them products.
  const isCalledName = ['name', 'product'].includes(meaningOf(cells[0]?.label ?? '') ?? '');
  if (distinctCount === 1 || (distinctCount <= cells.length / 2 && !isCalledName)) return true;
  if (most(items, (item) => cellIn(item, name)?.link && !leadsAway(item, reader))) return false;
  if (declaresOneProduct(reader.content)) return true;
  const subject = subjectOf(reader.content);
  return (
    nearlyAll(items, (item) => leadsAway(item, reader)) &&
    most(cells, ({ text }) => similarity(text, subject) >= SAME_PRODUCT)
  );
}

/** On a page that compares the sellers of one product, the slots of their names; otherwise undefined. */
export function comparedSellers(
  items: Item[],
  name: string[],
  seller: string[],
  reader: Reader,
): string[] | undefined {
  const names = textsIn(items, name);
  const sellers = textsIn(items, seller);
  const areSellersVaried = new Set(sellers).size > items.length / 2;
  const areNamesSellers = areSellersVaried && sellers.includes(names[0] ?? '');
  if (areNamesSellers && items.some((item) => cellIn(item, seller)?.isColumn)) return seller;
  if (reader.content.format !== 'html' || items.length < FEWEST_COMPARED) return undefined;

  const leaveSite = nearlyAll(items, (item) => leadsAway(item, reader));
  if (areNamesSellers && leaveSite) return seller;
  if (areSellersVaried) return nameOneProduct(items, name, reader) ? seller : undefined;
  const areShort = nearlyAll(
    names,
    (text) => text.length <= LONGEST_SELLER && text.split(' ').length <= MOST_SELLER_WORDS,
  );
  return leaveSite && areShort && declaresOneProduct(reader.content) ? name : undefined;
}

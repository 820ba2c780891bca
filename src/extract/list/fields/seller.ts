import { similarity } from '../../text/similarity.ts';
import { meaningOf } from '../labels.ts';
import { addressOf, leavesSite } from '../links.ts';
import { cellIn, type Item } from '../listing.ts';
import type { Reader } from '../sources/reader.ts';
import { declaresOneProduct, subjectOf } from '../subject.ts';
import { bestOf, shareOf } from '../tally.ts';
import { type Column, columnsOf, distinctness } from './name.ts';

const LONGEST_SELLER = 50;
/** Two priced boxes on a product's page, with a seller's name in them, are no comparison. */
const FEWEST_COMPARED = 3;
const LEAST_FILL = 0.4;
/** Sellers word one product's name in their own ways, and still share this much of it. */
const SAME_PRODUCT = 0.3;

function isSellerColumn(column: Column): boolean {
  // "12 more sellers" is no seller.
  const isName = (text: string): boolean =>
    text.length <= LONGEST_SELLER && /\p{L}{2}/u.test(text) && !/(?:^|\s)\d+\s/.test(text);
  return (
    meaningOf(column[0]?.cell.label ?? '') === 'seller' &&
    shareOf(column, ({ cell }) => isName(cell.text)) > 0.8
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
        rating: (column.length / items.length) * distinctness(column) * (isAside ? 0.8 : 1),
      };
    });
  const best = bestOf(rated, ({ rating }) => rating);
  if (!best) return [];
  const lacking = items.filter((item) => !cellIn(item, [best.slot]));
  const filler = rated.find(
    ({ slot, rating }) => rating > 0 && lacking.length > 0 && lacking.every((item) => cellIn(item, [slot])),
  );
  if (filler && distinctness(filler.column) > 0.7) return [best.slot, filler.slot];
  return best.column.length >= LEAST_FILL * items.length ? [best.slot] : [];
}

function textsIn(items: Item[], slots: string[]): string[] {
  return items.flatMap((item) => cellIn(item, slots)?.text ?? []);
}

/** On a page that compares the sellers of one product, the slots of their names; otherwise undefined. */
export function comparedSellers(
  items: Item[],
  name: string[],
  seller: string[],
  reader: Reader,
): string[] | undefined {
  const { content } = reader;
  const names = textsIn(items, name);
  const sellers = textsIn(items, seller);
  const areSellersVaried = new Set(sellers).size > items.length / 2;
  if (areSellersVaried && sellers.includes(names[0] ?? '')) return seller;
  if (content.format !== 'html' || items.length < FEWEST_COMPARED) return undefined;

  const leaves = (item: Item): boolean =>
    item.links.some((link) => {
      const address = addressOf(link, reader.base);
      return address && leavesSite(address, content.page.url);
    });
  const leaveSite = shareOf(items, leaves) > 0.7;
  const isOneProduct = declaresOneProduct(content);
  if (!areSellersVaried) {
    const areShort =
      shareOf(names, (text) => text.length <= LONGEST_SELLER && text.split(' ').length <= 3) > 0.8;
    return leaveSite && isOneProduct && areShort ? name : undefined;
  }

  if (new Set(names).size <= names.length / 2 && new Set(names).size < new Set(sellers).size) {
    // A price list may as well have each of its products from several suppliers.
    const isCalledName = ['name', 'product'].includes(
      meaningOf((items[0] && cellIn(items[0], name)?.label) ?? '') ?? '',
    );
    if (!isCalledName || new Set(names).size === 1) return seller;
  }
  const subject = subjectOf(content);
  const repeatSubject = shareOf(names, (text) => similarity(text, subject) >= SAME_PRODUCT) > 0.6;
  const leadToProducts = shareOf(items, (item) => cellIn(item, name)?.link && !leaves(item)) > 0.5;
  return !leadToProducts && (isOneProduct || (leaveSite && repeatSubject)) ? seller : undefined;
}

import { cellIn, type Item } from '../listing.ts';
import type { ListFields, PriceRule } from '../recipe.ts';
import type { Reader } from '../sources/reader.ts';
import { spread } from '../tally.ts';
import { chooseKeySource } from './keys.ts';
import { detailSlot, nameSlotsFrom, rateNameSlots } from './name.ts';
import { learnPriceRule, priceOf } from './price.ts';
import { comparedSellers, sellerSlots } from './seller.ts';

/** What the user, or the memory of an earlier reading, has already settled. */
export interface Settled {
  name?: string;
  /** The slot of the sellers, on a page that compares them. */
  comparedSeller?: string;
  price?: PriceRule;
  availability?: string;
}

/** Names and sellers are chosen by this many of a long list's items. */
const SAMPLE = 120;

/** The items that share their name's slot or their price's slot with the rest. Others only stand among them. */
function kindredItems(items: Item[], titleSlot: string, price: PriceRule): Item[] {
  const titled = items.filter((item) => cellIn(item, [titleSlot]));
  const priceSlots = new Set(titled.flatMap((item) => priceOf(item, price)?.slot ?? []));
  return items.filter(
    (item) => cellIn(item, [titleSlot]) ?? priceSlots.has(priceOf(item, price)?.slot ?? ''),
  );
}

/** Chooses the slot of each field; undefined if the items have no prices or nothing to call them by. */
export function learnFields(items: Item[], reader: Reader, settled: Settled = {}): ListFields | undefined {
  const firstRule = settled.price ?? learnPriceRule(items);
  const withPrices = items.filter((item) => priceOf(item, firstRule));
  const preferred =
    settled.comparedSeller ?? settled.name ?? rateNameSlots(spread(withPrices, SAMPLE))[0]?.slot;
  if (preferred === undefined || withPrices.length === 0) return undefined;

  const priced = kindredItems(withPrices, preferred, firstRule);
  const price = settled.price ?? (priced.length < withPrices.length ? learnPriceRule(priced) : firstRule);
  const common = { price, ...(settled.availability !== undefined && { availability: settled.availability }) };
  const sample = spread(priced, SAMPLE);
  const name = nameSlotsFrom(preferred, sample);
  if (settled.comparedSeller !== undefined) return { name: [], seller: name, ...common, keyFrom: 'name' };

  const seller = sellerSlots(sample);
  const compared = settled.name === undefined ? comparedSellers(sample, name, seller, reader) : undefined;
  if (compared) return { name: [], seller: compared, ...common, keyFrom: 'name' };

  const keyFrom = chooseKeySource(priced, name, reader.base);
  const detail = keyFrom === 'link' ? undefined : detailSlot(priced, name, price);
  return {
    name,
    ...(detail !== undefined && { detail }),
    seller: seller.filter((slot) => !name.includes(slot)),
    ...common,
    keyFrom,
  };
}

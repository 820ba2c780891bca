import type { Item } from '../listing.ts';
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

/** Chooses the slot of each field; undefined if the items have no prices or nothing to call them by. */
export function learnFields(items: Item[], reader: Reader, settled: Settled = {}): ListFields | undefined {
  const price = settled.price ?? learnPriceRule(items);
  const priced = items.filter((item) => priceOf(item, price));
  const sample = spread(priced, SAMPLE);
  const common = { price, ...(settled.availability !== undefined && { availability: settled.availability }) };
  if (priced.length === 0) return undefined;

  const preferred = settled.name ?? rateNameSlots(sample)[0]?.slot;
  const name = preferred === undefined ? [] : nameSlotsFrom(preferred, sample);
  const seller = sellerSlots(sample);
  if (settled.comparedSeller !== undefined) {
    return { name: [], seller: nameSlotsFrom(settled.comparedSeller, sample), ...common, keyFrom: 'name' };
  }
  const compared = settled.name === undefined ? comparedSellers(sample, name, seller, reader) : undefined;
  if (compared) return { name: [], seller: compared, ...common, keyFrom: 'name' };
  if (name.length === 0) return undefined;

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

import type { ItemIndex } from '../../store/lists.ts';
import type { Store } from '../../store/store.ts';
import type { PriceSpan } from '../../trend/spans.ts';
import type { TrackedOffer } from '../products/histories.ts';
import { testOf } from './filter.ts';

/** What an item asks now or, if it has left or is out of sight, what it asked when it was last seen. */
export function askingPriceOf({ spans }: TrackedOffer): Pick<PriceSpan, 'amount' | 'currency'> {
  const last = spans.findLast(({ state }) => !['unlisted', 'not_checked', 'broken'].includes(state));
  return last?.state === 'priced' ? last : { amount: null, currency: null };
}

/** Gives a function that keeps the lists' index in step with a product's offers. Use one for one batch. */
export function listIndexer({ listItems }: Store): (productId: number, offers: TrackedOffer[]) => void {
  const tests = new Map<number, ReturnType<typeof testOf> | undefined>();
  return (productId, offers) => {
    const items = offers.flatMap((offer): ItemIndex | [] => {
      const { id: offerId, sourceId, name, spans, latest } = offer;
      if (!tests.has(sourceId)) {
        const filter = listItems.filterOf(sourceId);
        tests.set(sourceId, filter && testOf(filter));
      }
      const passes = tests.get(sourceId);
      if (!passes) return [];
      const { amount, currency } = askingPriceOf(offer);
      return {
        offerId,
        sourceId,
        productId,
        isGrouped: offers.length > 1,
        firstSeenAt: spans[0]!.from,
        goneAt: latest.listed ? null : latest.at,
        price: amount === null ? null : Number(amount),
        currency,
        isLeftOut: !passes(name),
      };
    });
    listItems.setIndex(productId, items);
  };
}

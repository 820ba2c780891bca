import Big from 'big.js';
import type { Alert } from '../../alerts/alert.ts';
import type { Condition, ConditionOf } from '../../alerts/condition.ts';
import type { Store } from '../../store/store.ts';
import type { Histories, TrackedOffer } from '../products/histories.ts';

/** A page that compares the sellers of one product stands for that product. */
function comparesSellers({ offers }: Store, sourceId: number): boolean {
  const [productId, ...others] = offers.productIdsOf(sourceId);
  if (productId === undefined || others.length > 0) return false;
  return offers
    .ofProduct(productId)
    .some((offer) => offer.sourceId === sourceId && offer.seller !== undefined);
}

/**
 * A target for a list is one for each of its items, even while it has one or none. Unless it names a
 * currency, it is in the one that most of them have. Any other condition is returned as it is.
 */
export function asListCondition(store: Store, sourceId: number | undefined, condition: Condition): Condition {
  if (condition.type !== 'below' && condition.type !== 'item_below') return condition;
  if (sourceId === undefined || store.sources.get(sourceId).kind !== 'list') return condition;
  if (condition.type === 'below' && comparesSellers(store, sourceId)) return condition;
  const currency = condition.currency ?? store.listItems.currenciesOf(sourceId)[0] ?? undefined;
  const words = condition.type === 'item_below' ? condition.words : undefined;
  return { type: 'item_below', amount: condition.amount, currency, words };
}

/** Whether the item that a price rule told of is still on offer, and within the price of such a rule. */
export function isItemStillCheap(
  store: Store,
  histories: Histories,
  { sourceId, productId }: Alert,
): boolean {
  if (sourceId === null || productId === null) return false;
  const offers = histories
    .offersOf(productId)
    .filter((offer) => offer.sourceId === sourceId && !store.listItems.isSetAside(offer.id));
  const isWithin = (offer: TrackedOffer, { amount, currency }: ConditionOf<'item_below'>): boolean => {
    const { best } = histories.summarise([offer], { currency, basis: 'item' }).summary;
    return best !== null && new Big(best.amount).lte(amount);
  };
  return store.rules
    .coveringProduct(productId)
    .some(
      ({ condition }) =>
        condition.type === 'item_below' && offers.some((offer) => isWithin(offer, condition)),
    );
}

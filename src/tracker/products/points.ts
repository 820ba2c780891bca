import { TidemarkError } from '../../error.ts';
import { changesUnder, type Exclusion } from '../../store/exclusions.ts';
import type { PriceChange } from '../../trend/spans.ts';
import type { Context } from '../runtime/context.ts';
import { refreshProducts } from './refresh.ts';

/** An offer's price at some time. */
export interface Point {
  offerId: number;
  at: number;
}

export function changeAt(changes: PriceChange[], { offerId, at }: Point): PriceChange {
  const change = changes.findLast((candidate) => candidate.at <= at);
  if (!change) throw new TidemarkError('not_found', `Offer ${offerId} had not been seen by that time.`);
  return change;
}

/** Keeps a wrong price out of every figure, rule and jump test, for as long as the page went on showing it. */
export function excludePoint(context: Context, point: Point): Exclusion {
  const { store } = context;
  return store.transaction(() => {
    const { id: offerId, productId } = store.offers.get(point.offerId);
    const changes = store.offers.recordedChangesOf(offerId);
    const { amount, currency } = changeAt(changes, point);
    if (amount === null) throw new TidemarkError('invalid', `Offer ${offerId} had no price at that time.`);
    const [first] = changesUnder(changes, { ...point, amount, currency });
    const exclusion = { offerId, at: first!.at, amount, currency };
    store.offers.exclusions.add(exclusion);
    refreshProducts(context, [productId]);
    return exclusion;
  });
}

/** Lets an excluded price count again. */
export function includePoint(context: Context, point: Point): void {
  const { store } = context;
  store.transaction(() => {
    const { id: offerId, productId } = store.offers.get(point.offerId);
    const changes = store.offers.recordedChangesOf(offerId);
    const change = changeAt(changes, point);
    if (!change.excluded) {
      throw new TidemarkError('invalid', `The price of offer ${offerId} at that time is not excluded.`);
    }
    for (const exclusion of store.offers.exclusions.of(offerId)) {
      if (changesUnder(changes, exclusion).includes(change)) store.offers.exclusions.remove(exclusion);
    }
    refreshProducts(context, [productId]);
  });
}

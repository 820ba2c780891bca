// Whether targets are met now, by the price that the screens show.
import Big from 'big.js';
import type { Alert } from '../../alerts/alert.ts';
import type { ConditionOf } from '../../alerts/condition.ts';
import type { Store } from '../../store/store.ts';
import { isBuildTargetMet } from '../builds/targets.ts';
import { isItemStillCheap } from '../lists/price-rule.ts';
import { Histories } from '../products/histories.ts';
import { currentListing } from '../products/views.ts';

export function isTargetMet(
  store: Store,
  histories: Histories,
  productId: number,
  { amount, currency }: ConditionOf<'below'>,
): boolean {
  if (!store.products.isShown(productId)) return false;
  const listing = currentListing(store, store.products.get(productId), histories);
  const isOwnCurrency = currency === undefined || currency === listing.currency;
  const { best } = isOwnCurrency
    ? listing
    : histories.summarise(histories.offersOf(productId), { currency }).summary;
  return best !== null && new Big(best.amount).lte(amount);
}

interface ToldTarget {
  toldAt: number | undefined;
  isMet: boolean;
}

function toldTargets(store: Store, histories: Histories, productId: number): ToldTarget[] {
  return store.rules.coveringProduct(productId).flatMap(({ id, condition }) =>
    condition.type === 'below'
      ? {
          toldAt: store.rules.markOf(id, productId),
          isMet: isTargetMet(store, histories, productId, condition),
        }
      : [],
  );
}

export interface AlertView extends Alert {
  /** It told of a target that the price is no longer within. */
  isOver: boolean;
}

/** Newest first; all of them unless limited. */
export function alertViews(store: Store, now: number, limit?: number): AlertView[] {
  const histories = new Histories(store, now);
  const targetsByProduct = new Map<number, ToldTarget[]>();
  const isOver = (productId: number, at: number): boolean => {
    if (!targetsByProduct.has(productId))
      targetsByProduct.set(productId, toldTargets(store, histories, productId));
    const targets = targetsByProduct.get(productId)!;
    const own = targets.filter(({ toldAt }) => toldAt === at);
    // Only a target's latest alert is remembered, so an older one may be of any target that has raised one since.
    const told = own.length > 0 ? own : targets.filter(({ toldAt = Infinity }) => toldAt > at);
    return !told.some(({ isMet }) => isMet);
  };
  const overByBuild = new Map<number, boolean>();
  const isBuildOver = (id: number): boolean => {
    if (!overByBuild.has(id)) overByBuild.set(id, !isBuildTargetMet(store, histories, id));
    return overByBuild.get(id)!;
  };
  return store.consistently(() =>
    store.alerts.latest(limit).map((alert) => ({
      ...alert,
      isOver:
        alert.type === 'item_below'
          ? !isItemStillCheap(store, histories, alert)
          : alert.type === 'below' &&
            (alert.buildId === null
              ? alert.productId !== null && isOver(alert.productId, alert.at)
              : isBuildOver(alert.buildId)),
    })),
  );
}

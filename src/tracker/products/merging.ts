import { TidemarkError } from '../../error.ts';
import type { Context } from '../runtime/context.ts';
import { refreshProducts } from './refresh.ts';

/** Call it before the first product is removed. */
function mergeRules({ store, now }: Context, fromId: number, intoId: number): void {
  store.alerts.moveToProduct(fromId, intoId);
  store.rules.copy(fromId, intoId);
  // A cheaper vendor that joins the group is no fall in price, so falls are measured from now.
  for (const { id, condition } of [fromId, intoId].flatMap((productId) =>
    store.rules.coveringProduct(productId),
  )) {
    if (condition.type === 'drop' || condition.type === 'lowest') store.rules.mark(id, intoId, now());
  }
}

export function mergeProducts(context: Context, intoId: number, otherIds: number[]): void {
  const { store } = context;
  store.transaction(() => {
    store.products.get(intoId);
    for (const id of new Set(otherIds)) {
      if (store.products.get(id).id === intoId) continue;
      mergeRules(context, id, intoId);
      store.tags.copy(id, intoId);
      store.builds.moveParts(id, intoId);
      store.products.merge(id, intoId);
    }
    refreshProducts(context, [intoId]);
  });
}

/** Returns the id of the offer's new product. */
function splitOffer(context: Context, productId: number, offerId: number): number {
  const { store } = context;
  return store.transaction(() => {
    const offers = store.offers.ofProduct(productId);
    if (!offers.some(({ id }) => id === offerId)) {
      throw new TidemarkError('not_found', `Product ${productId} has no offer ${offerId}.`);
    }
    if (offers.length === 1) return productId;
    const id = store.products.splitOff(offerId);
    store.rules.copy(productId, id);
    store.tags.copy(productId, id);
    refreshProducts(context, [productId, id]);
    return id;
  });
}

export const mergeOperations = { mergeProducts, splitOffer };

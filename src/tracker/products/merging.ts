import { TidemarkError } from '../../error.ts';
import type { Store } from '../../store/store.ts';
import { join } from '../merges/join.ts';
import { offersBroughtBy } from '../merges/separate.ts';
import { takeOutOffer, takeOutProduct } from '../merges/take-out.ts';
import type { Context } from '../runtime/context.ts';
import { refreshProducts } from './refresh.ts';

const MOST_MERGED = 500;

/** A product that is now part of another. */
export interface MergedProduct {
  id: number;
  name: string;
  offerIds: number[];
}

/** The product that an id leads to. One whose first price is held is not shown yet, and counts all the same. */
function trackedId(store: Store, id: number): number {
  const currentId = store.merges.currentId(id);
  if (store.offers.ofProduct(currentId).length > 0) return currentId;
  throw new TidemarkError('not_found', `There is no product ${id}.`);
}

/** The products that were merged into one, newest first. */
export function mergedProducts(store: Store, id: number): MergedProduct[] {
  return store.consistently(() =>
    store.merges.into(trackedId(store, id)).map((merge) => ({
      id: merge.fromId,
      name: merge.before.from.name,
      offerIds: offersBroughtBy(store, merge).map((offer) => offer.id),
    })),
  );
}

/** Returns the products that were not part of it yet, which is what `unmergeProducts` takes. */
export function mergeProducts(context: Context, id: number, otherIds: number[]): number[] {
  const { store, now } = context;
  if (otherIds.length > MOST_MERGED) {
    throw new TidemarkError('invalid', `At most ${MOST_MERGED} products can be merged at once.`);
  }
  return store.transaction(() => {
    const intoId = trackedId(store, id);
    const fromIds = [...new Set(otherIds.map((otherId) => trackedId(store, otherId)))].filter(
      (fromId) => fromId !== intoId,
    );
    const batch = store.merges.nextBatch();
    for (const fromId of fromIds) join(context, { fromId, intoId, batch, at: now() });
    refreshProducts(context, [intoId, ...fromIds]);
    return fromIds;
  });
}

function lastMergedInto(store: Store, id: number): number[] {
  const merges = store.merges.into(id);
  if (merges.length === 0) throw new TidemarkError('failed', `Product ${id} has no merge to undo.`);
  return merges.flatMap(({ batch, fromId }) => (batch === merges[0]!.batch ? fromId : [])).reverse();
}

/** Brings back products that were merged into one: by default those of its last merge. Returns their ids. */
export function unmergeProducts(context: Context, id: number, otherIds?: number[]): number[] {
  const { store } = context;
  return store.transaction(() => {
    const intoId = trackedId(store, id);
    const fromIds = [...new Set(otherIds ?? lastMergedInto(store, intoId))];
    for (const fromId of fromIds) {
      if (fromId === intoId || store.merges.currentId(fromId) !== intoId) {
        throw new TidemarkError('not_found', `Product ${fromId} is not merged into product ${intoId}.`);
      }
    }
    const parted = fromIds.toReversed().map((fromId) => takeOutProduct(context, fromId));
    refreshProducts(
      context,
      parted.flatMap(({ takenId, restId }) => [takenId, restId!]),
    );
    return fromIds;
  });
}

/** Returns the id of the product that the offer is now alone in. */
function splitOffer(context: Context, id: number, offerId: number): number {
  const { store } = context;
  return store.transaction(() => {
    const productId = store.merges.currentId(id);
    if (!store.offers.ofProduct(productId).some((offer) => offer.id === offerId)) {
      throw new TidemarkError('not_found', `Product ${id} has no offer ${offerId}.`);
    }
    const { takenId, restId = takenId } = takeOutOffer(context, productId, offerId);
    refreshProducts(context, [takenId, restId]);
    return takenId;
  });
}

export const mergeOperations = { mergeProducts, unmergeProducts, splitOffer };

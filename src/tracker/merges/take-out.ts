// Only the last merge into a product can be taken back as it was made. To take out what came earlier, the
// merges after it are taken back too, and then made again without it.
import type { ProductState, Merge } from '../../store/merges.ts';
import type { Context } from '../runtime/context.ts';
import { join } from './join.ts';
import { offersBroughtBy, separate } from './separate.ts';

/** The product that was taken out, and the one that holds all the rest, if anything is left. */
export interface SplitProducts {
  takenId: number;
  restId?: number;
}

interface PartToTake {
  /** Takes it from a product, if no more merges have to be taken back for that. */
  takeFrom(productId: number, last: Merge | undefined): SplitProducts | undefined;
  cameWith(merge: Merge): boolean;
  heirOf?(merge: Merge): number;
}

function takeOut(context: Context, productId: number, wanted: PartToTake): SplitProducts {
  const [last] = context.store.merges.into(productId, 1);
  const parted = wanted.takeFrom(productId, last);
  if (parted) return parted;
  const merge = last!;
  const isBrought = wanted.cameWith(merge);
  separate(context, merge, wanted.heirOf?.(merge));
  const { takenId, restId } = takeOut(context, isBrought ? merge.fromId : productId, wanted);
  const [intoId, fromId] = isBrought ? [productId, restId] : [restId, merge.fromId];
  if (intoId !== undefined && fromId !== undefined) {
    join(context, { intoId, fromId, batch: merge.batch, at: merge.at });
  }
  return { takenId, restId: intoId ?? fromId };
}

/** Brings back a product that was merged into another, with all that had been merged into it by then. */
export function takeOutProduct(context: Context, id: number): SplitProducts {
  const path = context.store.merges.pathFrom(id);
  return takeOut(context, path.at(-1)!, {
    takeFrom: (productId) => (productId === id ? { takenId: id } : undefined),
    cameWith: ({ fromId }) => path.includes(fromId),
  });
}

/**
 * Parts offers that no recorded merge has joined: the sellers of one page, or those of a merge from before
 * merges were recorded. It is as if they had been merged when neither had anything.
 */
function partUnrecorded(context: Context, productId: number, offerId: number): SplitProducts {
  const { store } = context;
  const offers = store.offers.ofProduct(productId);
  const offer = offers.find(({ id }) => id === offerId)!;
  const others = offers.filter(({ id }) => id !== offerId);
  const name = store.products.nameOf(productId);
  const isNamesake = offer.name === name && others.every((other) => other.name !== name);
  // Of two offers, the one that the product is named after is what the user put in their builds.
  const leaving = isNamesake && others.length === 1 ? others[0]! : offer;
  const fromId = store.offers.addProduct(leaving.name);
  const nothing: ProductState = { name, tags: [], conditions: [], marks: [], lines: [] };
  separate(context, {
    fromId,
    intoId: productId,
    batch: 0,
    at: -1,
    before: {
      from: { ...nothing, name: leaving.name, offerIds: [leaving.id], alertIds: [] },
      into: { ...nothing, namedAfter: isNamesake && leaving === offer ? others[0]!.id : undefined },
      lastOfferId: Infinity,
      lastAlertId: 0,
    },
  });
  return leaving === offer ? { takenId: fromId, restId: productId } : { takenId: productId, restId: fromId };
}

/** Makes one of a product's offers a product of its own: the one that it was, if it came by a merge. */
export function takeOutOffer(context: Context, productId: number, offerId: number): SplitProducts {
  const { store } = context;
  const isRestLarger = store.offers.ofProduct(productId).length > 2;
  return takeOut(context, productId, {
    takeFrom(id, last) {
      if (store.offers.ofProduct(id).length === 1) return { takenId: id };
      return last ? undefined : partUnrecorded(context, id, offerId);
    },
    cameWith: (merge) => offersBroughtBy(store, merge).some(({ id }) => id === offerId),
    // When the first shop leaves several others, those are the product that the user has named and built with.
    heirOf(merge) {
      const brought = new Set(offersBroughtBy(store, merge).map(({ id }) => id));
      const staying = store.offers.ofProduct(merge.intoId).filter(({ id }) => !brought.has(id));
      const isAlone = staying.length === 1 && staying[0]!.id === offerId;
      return isAlone && isRestLarger ? merge.fromId : merge.intoId;
    },
  });
}

// What becomes of the product of a page that is added: whether it joins another, and its target.
import type { ConditionOf } from '../../alerts/condition.ts';
import type { Offer } from '../../reader/kinds.ts';
import { variantsDiffer } from '../../reader/price/variants/compare.ts';
import type { StoredOffer } from '../../store/offers.ts';
import type { Product } from '../../store/products.ts';
import type { Store } from '../../store/store.ts';
import { addRule } from '../alerts/rules.ts';
import { isTargetMet } from '../alerts/targets.ts';
import { Histories } from '../products/histories.ts';
import {
  type ProductDetails,
  evidenceAmong,
  evidenceOfSameProduct,
  isBeyondDoubt,
  sameCondition,
} from '../products/matching.ts';
import { mergeProducts } from '../products/merging.ts';
import type { Context } from '../runtime/context.ts';
import type { AddInput } from './input.ts';

/** Why an offer may not belong to the product that it joins: it seems to be another variant, or another product. */
export type Mismatch = 'variant' | 'product';

export interface TargetStatus {
  amount: string;
  currency: string | null;
  /** The product's best price in that currency. Null while it has none, as when it is held or sold out. */
  price: string | null;
  isMet: boolean;
}

export interface ProductPlacement {
  productId: number;
  /** The product that it was merged into just now. Unmerging `formerId` from that undoes it. */
  joined?: Product & { formerId: number };
  mismatch?: Mismatch;
  /** A product with the same barcode that it was not asked to join. */
  sameBarcode?: Product;
  target?: TargetStatus;
}

/** A shop lists a product once, so a product that this shop already sells is left out. */
export function productWithBarcode(
  { offers, products }: Store,
  own: ProductDetails,
  shop: string,
): Product | undefined {
  const same = (own.gtin ? offers.withBarcode(own.gtin) : []).find(
    ({ productId, ...other }) =>
      evidenceOfSameProduct(own, other) === 'gtin' &&
      isBeyondDoubt([other], own, 'gtin') &&
      products.isShown(productId) &&
      offers.ofProduct(productId).every(({ vendor }) => vendor !== shop),
  );
  return same && products.get(same.productId);
}

export function findMismatch(offers: ProductDetails[], own: ProductDetails): Mismatch | undefined {
  if (evidenceAmong(offers, own)) return sameCondition(offers, own) ? undefined : 'variant';
  return offers.some((offer) => variantsDiffer(offer, own)) ? 'variant' : 'product';
}

/** The target is in the currency of the page, which is the one that the user had in front of them. */
function addTarget(context: Context, sourceId: number, amount: string): ConditionOf<'below'> {
  const { checks, offers } = context.store;
  const [check] = checks.latest(sourceId, 1);
  const [held] = (checks.proposalOf(check!.id)?.records ?? []) as Offer[];
  const currency = (offers.lastPrice(sourceId, '', Infinity) ?? held)?.currency ?? undefined;
  const { condition } = addRule(context, { sourceId, condition: { type: 'below', amount, currency } });
  return condition as ConditionOf<'below'>;
}

function lastTargetOf({ rules }: Store, productId: number): ConditionOf<'below'> | undefined {
  return rules
    .coveringProduct(productId)
    .map(({ condition }) => condition)
    .findLast((condition) => condition.type === 'below');
}

function targetStatusOf(
  { store, now }: Context,
  productId: number,
  target: ConditionOf<'below'>,
): TargetStatus {
  const histories = new Histories(store, now());
  const { best } = histories.summarise(histories.offersOf(productId), { currency: target.currency }).summary;
  return {
    amount: target.amount,
    currency: target.currency ?? null,
    price: best?.amount ?? null,
    isMet: isTargetMet(store, histories, productId, target),
  };
}

function join(context: Context, own: StoredOffer, productId: number): ProductPlacement {
  const { offers, products } = context.store;
  if (productId === own.productId) return { productId };
  const mismatch = findMismatch(offers.ofProduct(productId), own);
  mergeProducts(context, productId, [own.productId]);
  return { productId, joined: { ...products.get(productId), formerId: own.productId }, mismatch };
}

/** Undefined for a source that has no offer yet. */
export function placeProduct(
  context: Context,
  sourceId: number,
  input: AddInput,
): ProductPlacement | undefined {
  const { store } = context;
  const offerId = store.offers.idOf(sourceId, '');
  if (offerId === undefined) return undefined;
  const own = store.offers.get(offerId);
  // Before any merge, so that undoing that gives the target back to this page's product.
  const target = input.target === undefined ? undefined : addTarget(context, sourceId, input.target);
  const sameBarcode = productWithBarcode(store, own, own.vendor);
  const intoId = input.productId ?? (input.joinsByBarcode ? sameBarcode?.id : undefined);
  const placement =
    intoId === undefined
      ? { productId: own.productId, sameBarcode }
      : join(context, own, store.merges.currentId(intoId));
  // The shop that joins may be the one that meets a target which the product had.
  const told = target ?? (placement.joined && lastTargetOf(store, placement.productId));
  return { ...placement, target: told && targetStatusOf(context, placement.productId, told) };
}

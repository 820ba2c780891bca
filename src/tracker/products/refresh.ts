import Big from 'big.js';
import type { ProductIndex } from '../../store/products.ts';
import { capacityOf, gigabytesOf } from '../../trend/capacity.ts';
import { listIndexer } from '../lists/indexing.ts';
import type { Context } from '../runtime/context.ts';
import { inPortions, type Steps } from '../runtime/steps.ts';
import { Histories, type TrackedOffer } from './histories.ts';
import { keep, LISTING_REMADE_AFTER, listingOf } from './listing.ts';

/** A shorter history is summed up about as fast as a kept listing is read. */
const LEAST_SPANS_TO_KEEP = 20;
const PRODUCTS_PER_COMMIT = 200;

function searchTextOf(name: string, offers: TrackedOffer[]): string {
  const parts = offers.flatMap((offer) => [offer.name, offer.vendor, offer.brand, offer.mpn, offer.gtin]);
  return [...new Set([name, ...parts])].join(' ');
}

function indexOf(
  id: number,
  name: string,
  offers: TrackedOffer[],
  histories: Histories,
): ProductIndex | undefined {
  if (offers.length === 0) return undefined;
  const { rates, now } = histories;
  const listing = listingOf({ id, name }, offers, histories);
  const amount = listing.best && new Big(listing.best.amount);
  const atHome = amount && rates.home ? rates.convert(amount, listing.currency, rates.home, now) : undefined;
  const price = (atHome ?? amount)?.toNumber() ?? null;
  const capacity = capacityOf(name);
  const spanCount = offers.reduce((count, { spans }) => count + spans.length, 0);
  const kept = spanCount < LEAST_SPANS_TO_KEEP ? null : keep(listing, offers, histories);
  const awaitsReading = offers.some(({ sourceId }) => histories.freshnessOf(sourceId).openGap);
  return {
    listed: offers.some(({ latest }) => latest.listed),
    price,
    currency: amount && (atHome ? rates.home! : (listing.currency ?? '')),
    sourceId: amount && listing.sourceId,
    unitPrice: price !== null && capacity ? price / gigabytesOf(capacity).toNumber() : null,
    change: listing.change?.share ?? null,
    changedAt: offers.reduce((last, { latest }) => Math.max(last, latest.at), 0),
    text: searchTextOf(name, offers),
    remakeAt: awaitsReading ? 0 : kept && now + LISTING_REMADE_AFTER,
    kept,
  };
}

/** Brings up to date what the products are sorted, filtered and found by. */
export function refreshProducts({ store, now }: Pick<Context, 'store' | 'now'>, productIds: number[]): void {
  if (productIds.length === 0) return;
  const histories = new Histories(store, now());
  const indexListItems = listIndexer(store);
  const indexes = new Map<number, ProductIndex>();
  for (const id of new Set(productIds)) {
    const offers = histories.offersOf(id);
    indexListItems(id, offers);
    const index = indexOf(id, store.products.nameOf(id), offers, histories);
    if (index) indexes.set(id, index);
    else store.products.hide(id);
  }
  store.products.setIndexes(indexes);
}

export function refreshInSteps(context: Context, sourceId: number, productIds: number[]): Steps {
  return inPortions(sourceId, productIds, (portion) => refreshProducts(context, portion));
}

/** Remakes what follows from a source's checks, after some of them were revised. */
export function* settleRevisions(context: Context, sourceId: number): Steps {
  const { gaps, checks, offers } = context.store;
  gaps.rebuild(sourceId, checks.since(sourceId, 0));
  yield* refreshInSteps(context, sourceId, offers.productIdsOf(sourceId));
}

/** What to refresh after a check: all that the source lists if its status changed, and otherwise those that are due. */
export function outdatedProducts(
  { store, now }: Context,
  sourceId: number,
  hasStatusChanged: boolean,
): number[] {
  return hasStatusChanged
    ? store.offers.seenProductIdsOf(sourceId)
    : store.products.dueForRemaking(sourceId, now());
}

/** A price lapses with no check to say so, when its source is paused or out of reach. */
export async function refreshLapsed(context: Context): Promise<void> {
  const { store, now } = context;
  const histories = new Histories(store, now());
  const lapsed = store.products.overdueSourceIds(now()).filter((id) => histories.freshnessOf(id).openGap);
  await refreshMany(context, store.products.pricedBy(lapsed));
}

/** Refreshes any number of products, and lets other work in between. */
export async function refreshMany(context: Context, productIds: number[]): Promise<void> {
  for (let from = 0; from < productIds.length && !context.closed; from += PRODUCTS_PER_COMMIT) {
    await context.store.commitSoon(() =>
      refreshProducts(context, productIds.slice(from, from + PRODUCTS_PER_COMMIT)),
    );
  }
}

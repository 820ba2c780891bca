import { isSearchAddress } from '../../reader/list/search.ts';
import { changesUnder, type Exclusion } from '../../store/exclusions.ts';
import type { StoredOffer } from '../../store/offers.ts';
import type { Product, ProductQuery, UntaggedListing } from '../../store/products.ts';
import type { Store } from '../../store/store.ts';
import { accountOf, type Pricing } from '../../trend/account.ts';
import { amountText } from '../../trend/amounts.ts';
import { costOf } from '../../trend/delivery.ts';
import type { PriceSpan } from '../../trend/spans.ts';
import { withUnknownShipping } from '../../trend/summary.ts';
import { Histories, type TrackedOffer } from './histories.ts';
import { listingOf, stillHolds } from './listing.ts';
import { type Evidence, evidenceAmong, sameCondition, strongestOf } from './matching.ts';

export interface Listing extends UntaggedListing {
  tags: string[];
}

export interface Suggestion extends Product {
  vendors: string[];
  evidence: Evidence;
}

export interface OfferView extends TrackedOffer {
  /** Its spans in the product's currency and on its basis, where they differ. */
  charted?: PriceSpan[];
  /** What one costs now with its shop's discount and tax, and to ship, in its own currency. Null is unknown. */
  cost: { shipping: string | null; delivered: string | null } | null;
}

export interface ProductView extends Listing {
  offers: OfferView[];
  /** The offers whose first price waits to be confirmed. */
  unpriced: StoredOffer[];
  /** The shops whose unknown shipping keeps it from being compared by delivered price, as the user wants. */
  unknownShipping: string[];
  /** The prices that the user has called wrong. */
  excluded: Exclusion[];
  /** Other products that seem to be this one. */
  suggestions: Suggestion[];
}

export function currentListing(
  store: Store,
  product: Product,
  histories: Histories,
  offers?: TrackedOffer[],
): Listing {
  const kept = store.products.keptListing(product.id);
  const listing =
    kept && stillHolds(kept, histories)
      ? kept.listing
      : listingOf(product, offers ?? histories.offersOf(product.id), histories);
  return { ...listing, tags: store.tags.of(product.id) };
}

/** Leaves out those whose snapshots have since been read with another result. */
function exclusionsInForce({ offers }: Store, offerId: number): Exclusion[] {
  const all = offers.exclusions.of(offerId);
  const changes = all.length > 0 ? offers.recordedChangesOf(offerId) : [];
  return all.filter((exclusion) => changesUnder(changes, exclusion).length > 0);
}

export function listings(
  store: Store,
  query: ProductQuery,
  now: number,
): { total: number; listings: Listing[] } {
  const histories = new Histories(store, now);
  return store.consistently(() => {
    const { total, products } = store.products.search(query);
    return { total, listings: products.map((product) => currentListing(store, product, histories)) };
  });
}

function offerView(offer: TrackedOffer, pricing: Pricing): OfferView {
  const { spans, terms, latest } = offer;
  const account = accountOf(spans, terms, pricing);
  const { goods, shipping } =
    spans.at(-1)!.state === 'priced' ? costOf({ ...latest, amount: latest.amount! }, terms) : {};
  return {
    ...offer,
    charted: account === spans ? undefined : account,
    cost: goods
      ? {
          shipping: shipping ? amountText(shipping) : null,
          delivered: shipping ? amountText(goods.plus(shipping)) : null,
        }
      : null,
  };
}

export function productView(store: Store, id: number, now: number): ProductView {
  const histories = new Histories(store, now);
  return store.consistently(() => {
    const product = store.products.get(id);
    const offers = histories.offersOf(product.id);
    const listing = currentListing(store, product, histories, offers);
    const pricing = { currency: listing.currency, basis: listing.basis, rates: histories.rates };
    const lacking = listing.basis === histories.basis ? [] : withUnknownShipping(offers);
    return {
      ...listing,
      offers: offers.map((offer) => offerView(offer, pricing)),
      unpriced: store.offers
        .ofProduct(product.id)
        .filter((own) => !offers.some((offer) => offer.id === own.id)),
      unknownShipping: [...new Set(lacking.map(({ vendor }) => vendor))],
      excluded: offers.flatMap((offer) => exclusionsInForce(store, offer.id)),
      suggestions: suggestionsFor(store, product),
    };
  });
}

export function suggestionsFor(store: Store, product: Product): Suggestion[] {
  const own = store.offers.ofProduct(product.id);
  const isSearchResult = ({ sourceId }: { sourceId: number }): boolean => {
    const { kind, url } = store.sources.get(sourceId);
    return kind === 'list' && isSearchAddress(url);
  };
  return store.products.candidatesFor(product).flatMap((candidate) => {
    const others = store.offers.ofProduct(candidate.id);
    const pairs = own.flatMap((a) => others.map((b) => ({ a, b })));
    // A shop lists a product once, so two items of one shop differ, however alike their names.
    if (pairs.some(({ a, b }) => a.sourceId === b.sourceId && a.vendor === b.vendor)) return [];
    const found = others.map((other) => (sameCondition(own, other) ? evidenceAmong(own, other) : undefined));
    const evidence = strongestOf(found);
    // A search's results may be adverts, which seldom say that they are second-hand.
    if (evidence === 'name' && [own, others].some((offers) => offers.every(isSearchResult))) return [];
    return evidence ? [{ ...candidate, vendors: others.map(({ vendor }) => vendor), evidence }] : [];
  });
}

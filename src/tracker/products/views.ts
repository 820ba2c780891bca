import type { Product, ProductQuery } from '../../store/products.ts';
import type { Store } from '../../store/store.ts';
import { Histories, type TrackedOffer } from './histories.ts';
import { type Listing, listingOf, stillHolds } from './listing.ts';
import { type Evidence, evidenceOfSameProduct } from './matching.ts';

export type { Listing };

export interface Suggestion extends Product {
  vendors: string[];
  evidence: Evidence;
}

export interface ProductView extends Listing {
  offers: TrackedOffer[];
  /** Other products that seem to be this one. */
  suggestions: Suggestion[];
}

export function listings(
  store: Store,
  query: ProductQuery,
  now: number,
): { total: number; listings: Listing[] } {
  const histories = new Histories(store, now);
  return store.consistently(() => {
    const { total, products } = store.products.search(query);
    const rows = products.map((product) => {
      const kept = store.products.keptListing(product.id);
      if (kept && stillHolds(kept, histories)) return kept.listing;
      return listingOf(product, histories.offersOf(product.id), histories);
    });
    return { total, listings: rows };
  });
}

export function productView(store: Store, id: number, now: number): ProductView {
  const histories = new Histories(store, now);
  return store.consistently(() => {
    const product = store.products.get(id);
    const offers = histories.offersOf(id);
    return {
      ...listingOf(product, offers, histories),
      offers,
      suggestions: suggestionsFor(store, product),
    };
  });
}

export function suggestionsFor(store: Store, product: Product): Suggestion[] {
  const own = store.offers.ofProduct(product.id);
  return store.products.candidatesFor(product).flatMap((candidate) => {
    const others = store.offers.ofProduct(candidate.id);
    const pairs = own.flatMap((a) => others.map((b) => ({ a, b })));
    // A shop lists a product once, so two items of one shop differ, however alike their names.
    if (pairs.some(({ a, b }) => a.sourceId === b.sourceId && a.vendor === b.vendor)) return [];
    const found = pairs.map(({ a, b }) => evidenceOfSameProduct(a, b));
    const evidence = (['gtin', 'mpn', 'name'] as const).find((strongest) => found.includes(strongest));
    return evidence ? [{ ...candidate, vendors: others.map(({ vendor }) => vendor), evidence }] : [];
  });
}

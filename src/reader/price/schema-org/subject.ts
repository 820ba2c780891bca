import { coverage, similarity } from '../../../text/similarity.ts';
import type { StatedOffer } from './stated-offer.ts';

/** A product whose name is less like the page's than this is another product. */
const LEAST_LIKENESS = 0.5;
/** A name that is all in the title is as good as this, however much else the title says. */
const COVERED_LIKENESS = 0.6;
/** Products whose names are this close to the best are its variants, or the same one written twice. */
const SAME_LIKENESS = 0.02;
/** Among many products, as in search results, one is always somewhat like the heading. */
const CROWD = { names: 5, leastLikeness: 0.85 };
const MOST_PRODUCTS = 200;

/** How like the best of some names a text is, from 0 to 1. */
export function scoreLikeness(text: string, names: string[]): number {
  const scores = names.map((name) =>
    Math.max(similarity(text, name), coverage(text, name) === 1 ? COVERED_LIKENESS : 0),
  );
  return Math.max(0, ...scores);
}

/** Of one syntax's offers, those of the page's own product, going by the names that the page gives itself. */
export function selectOwnOffers(offers: StatedOffer[], names: string[]): StatedOffer[] {
  const central = offers.filter(({ product }) => !product.isAside);
  const products = [...Map.groupBy(central, ({ product }) => product)].slice(0, MOST_PRODUCTS);
  if (products.length <= 1) return central;
  const distinct = new Set(products.map(([{ name }]) => name));
  const likeness = new Map([...distinct].map((name) => [name, name ? scoreLikeness(name, names) : 0]));
  const least = Math.max(
    distinct.size > CROWD.names ? CROWD.leastLikeness : LEAST_LIKENESS,
    Math.max(...likeness.values()) - SAME_LIKENESS,
  );
  const named = products.filter(([{ name }]) => likeness.get(name)! >= least);
  // Broken nesting often leaves a product's offer outside it, with no name.
  const nameless = products.filter(([{ name }]) => !name);
  const own = [...named, ...(nameless.length === 1 ? nameless : [])].flatMap(([, itsOffers]) => itsOffers);
  const priced = own.filter(({ offer }) => offer.amount);
  return (priced.length > 0 ? priced : own).map((each) => ({
    ...each,
    offer: { ...each.offer, name: each.offer.name ?? own[0]!.offer.name },
  }));
}

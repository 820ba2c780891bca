import type { Empty, Verdict } from '../../reader/outcome.ts';
import type { PriceRecipe } from '../../extract/price/recipe.ts';
import type { Offer } from '../../reader/kinds.ts';

/** A product page that had a price is never merely empty: it is sold out, or broken. */
export type PriceVerdict = Exclude<Verdict<Offer, PriceRecipe>, Empty>;

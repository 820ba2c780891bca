import type { Empty, Verdict } from '../../extract/outcome.ts';
import type { PriceRecipe } from '../../extract/price/recipe.ts';
import type { Offer } from '../../extract/records.ts';

/** A product page that had a price is never merely empty: it is sold out, or broken. */
export type PriceVerdict = Exclude<Verdict<Offer, PriceRecipe>, Empty>;

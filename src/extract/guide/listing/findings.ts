import type { Findings } from '../../../reader/outcome.ts';
import type { Programme } from '../../../reader/kinds.ts';
import { type Listing, placesOf } from './listing.ts';
import type { Scan } from './page/scan.ts';
import { type ListingRecipe, recipeOf } from './recipe.ts';

export type ListingFindings = Findings<Programme, ListingRecipe>;

export const UNDATED = 'The page lists programmes but does not say for which day; give the date.';

export function findingsOf(scan: Scan, listing: Listing, taught: boolean): ListingFindings {
  return {
    records: listing.programmes,
    recipe: recipeOf(scan, listing, taught),
    confidence: listing.confidence,
    support: listing.draft.titleWays.length,
    places: placesOf(scan, listing.draft),
    timezone: listing.timezone,
  };
}

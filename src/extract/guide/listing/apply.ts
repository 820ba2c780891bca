import { bestOf } from '../../../reader/statistics.ts';
import type { Column } from './fields/columns.ts';
import { LEAST_TITLE_FILL } from './fields/title.ts';
import type { Listing } from './listing.ts';
import type { Mark } from './page/marks.ts';
import type { Scan } from './page/scan.ts';
import { namePath, tagPath } from './page/ways.ts';
import type { ListingRecipe } from './recipe.ts';
import { findListing } from './search.ts';

/** Of the ways that reach this share of the rows, the first is taken; else the one that reaches most. */
const WELL_FILLED = 0.8;

function titlesByRecipe(columns: Column[], { title }: ListingRecipe): Column | undefined {
  // Order alone is too weak a way, unless it is how the titles were found.
  const keys = title.filter((key, at) => at === 0 || !key.startsWith('order'));
  // Class names follow a text when it moves; tags stay behind.
  const ranked = keys.toSorted(
    (one, other) => Number(other.startsWith('name')) - Number(one.startsWith('name')),
  );
  const found = ranked.flatMap(
    (key) => columns.find((column) => column.key === key && column.fill >= LEAST_TITLE_FILL) ?? [],
  );
  return bestOf(found, ({ fill }) => Math.min(fill, WELL_FILLED));
}

/** Reads the listing that stands where the recipe says. */
export function applyListing(scan: Scan, recipe: ListingRecipe): Listing | undefined {
  const { path, name, form } = recipe.start;
  const isStart = (mark: Mark): boolean =>
    mark.form === form &&
    ((name !== '' && namePath(mark.element) === name) || tagPath(mark.element) === path);
  return findListing(scan, {
    isStart,
    chooseTitle: (columns) => titlesByRecipe(columns, recipe),
    isTaught: recipe.taught,
    leastConfidence: 0,
  });
}

import type { Column } from '../../extract/guide/listing/fields/columns.ts';
import { titleScore } from '../../extract/guide/listing/fields/title.ts';
import { asKnownTitle, type ListingRecipe } from '../../extract/guide/listing/recipe.ts';
import { bestOf } from '../../extract/guide/statistics.ts';

/** Texts that hold this share of the known titles are the titles. */
export const RECOGNISED = 0.25;
/** One match can be chance: "News" is a genre as well as a title. */
const LEAST_MATCHES = 2;

/** The share of the last reading's titles that are among the texts. */
export function knownShare(texts: Iterable<string>, { knownTitles }: ListingRecipe): number {
  const matches = new Set(knownTitles).intersection(new Set(Iterator.from(texts).map(asKnownTitle))).size;
  return matches < Math.min(LEAST_MATCHES, knownTitles.length) ? 0 : matches / knownTitles.length;
}

export function knownShareIn(column: Column, recipe: ListingRecipe): number {
  return knownShare(
    column.cells.values().map(({ text }) => text),
    recipe,
  );
}

/** The column that the last reading's titles have come round in, if any. */
export function recognisedTitles(columns: Column[], recipe: ListingRecipe): Column | undefined {
  const shares = new Map(
    columns.filter(({ fill }) => fill >= 0.5).map((column) => [column, knownShareIn(column, recipe)]),
  );
  const least = Math.max(RECOGNISED, 0.8 * Math.max(0, ...shares.values()));
  return bestOf(
    [...shares.keys()].filter((column) => shares.get(column)! >= least),
    titleScore,
  );
}

import type { Column } from '../../extract/guide/listing/fields/columns.ts';
import { titleScore } from '../../extract/guide/listing/fields/title.ts';
import { natureOf } from '../../extract/guide/listing/page/nature.ts';
import type { Piece } from '../../extract/guide/listing/page/pieces.ts';
import type { Draft } from '../../extract/guide/listing/rows/drafts.ts';
import type { Row } from '../../extract/guide/listing/rows/rows.ts';
import type { ListingRecipe } from '../../extract/guide/listing/recipe.ts';
import { asKnownText, type Memory } from '../../extract/guide/memory.ts';
import { bestOf, share } from '../../reader/statistics.ts';

/** Texts that hold this share of the known titles are the titles. */
export const RECOGNISED = 0.25;
/** One match can be chance: "News" is a genre as well as a title. */
const LEAST_MATCHES = 2;
const PURITY_WEIGHT = 10;

/** The share of the last reading's titles that are among the texts. */
export function knownShare(texts: Iterable<string>, { knownTitles = [] }: Partial<Memory>): number {
  const matches = new Set(knownTitles).intersection(new Set(Iterator.from(texts).map(asKnownText))).size;
  return matches === 0 || matches < Math.min(LEAST_MATCHES, knownTitles.length)
    ? 0
    : matches / knownTitles.length;
}

/** Whether most of the texts used to stand beside the titles. */
export function areKnownLabels(texts: string[], { knownLabels = [] }: Partial<Memory>): boolean {
  return share(texts, (text) => knownLabels.includes(text)) > 0.5;
}

export function knownShareIn(column: Column, recipe: ListingRecipe): number {
  return knownShare(
    column.cells.values().map(({ text }) => text),
    recipe,
  );
}

/** The share of the known titles that stand in a row whose title was taken to be some other text. */
export function displacedShare({ rows, titles }: Draft, { knownTitles }: ListingRecipe): number {
  const known = new Set(knownTitles);
  const isKnown = ({ text }: Piece): boolean => known.has(asKnownText(text));
  // A genre may be some programme's title as well, as "News" is.
  const isKnownWords = (piece: Piece): boolean => isKnown(piece) && natureOf(piece) === 'words';
  const isDisplaced = (row: Row): boolean => !isKnown(titles.get(row)!) && row.texts.some(isKnownWords);
  const displaced = new Set(rows.filter(isDisplaced).map((row) => row.texts.find(isKnownWords)!.text));
  return displaced.size < LEAST_MATCHES ? 0 : displaced.size / knownTitles.length;
}

/** The column that the last reading's titles have come round in, if any. */
export function recognisedTitles(columns: Column[], recipe: ListingRecipe): Column | undefined {
  const shares = new Map(
    columns.filter(({ fill }) => fill >= 0.5).map((column) => [column, knownShareIn(column, recipe)]),
  );
  const least = Math.max(RECOGNISED, 0.8 * Math.max(0, ...shares.values()));
  const recognised = [...shares.keys()].filter((column) => shares.get(column)! >= least);
  // A column can hold the titles in some rows and other text in the rest.
  const known = new Set(recipe.knownTitles);
  const purity = (column: Column): number =>
    share([...column.cells.values()], ({ text }) => known.has(asKnownText(text)));
  return bestOf(recognised, (column) => titleScore(column) + PURITY_WEIGHT * purity(column) * column.fill);
}

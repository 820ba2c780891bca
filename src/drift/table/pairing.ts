import type { Column } from '../../reader/table/columns.ts';
import { sampleOf } from '../../reader/table/findings.ts';
import { isBlank } from '../../reader/table/quantity.ts';
import type { ColumnRecipe, TableRecipe } from '../../reader/table/recipe.ts';
import { nameKey } from '../../text/tidy.ts';
import { isRewording } from '../rewording.ts';

/** Each column of the recipe that was found again, and the column that it is now. */
export type Pairs = Map<ColumnRecipe, Column>;

/** Two columns are the same when this share of the sampled cells are. */
export const SAME_CELLS = 0.6;
/** Cells that are all alike, such as a column of zeros, prove nothing. */
const FEWEST_DISTINCT_CELLS = 2;

export function keyOf(recipe: TableRecipe): ColumnRecipe | undefined {
  return recipe.columns.find(({ name }) => name === recipe.keyColumn);
}

/** For each sampled row of the recipe, the row that has its key in this column; -1 where none has. */
function rowsOfSample(known: ColumnRecipe, key: Column): number[] {
  const texts = key.texts.map(sampleOf);
  return known.sample.map((text) => (text === '' ? -1 : texts.indexOf(text)));
}

export function shareFound(rows: number[]): number {
  return rows.length && rows.filter((row) => row >= 0).length / rows.length;
}

/** The share of a column's sampled cells that stand unchanged in `column`, in the rows with the same keys. */
export function shareUnchanged(known: ColumnRecipe, column: Column, rows: number[]): number {
  const compared = known.sample.flatMap((text, at) => {
    const now = column.texts[rows[at] ?? -1];
    return now === undefined || isBlank(text) ? [] : [{ text, isSame: sampleOf(now) === text }];
  });
  const same = compared.filter(({ isSame }) => isSame);
  const isTelling = new Set(same.map(({ text }) => text)).size >= FEWEST_DISTINCT_CELLS;
  return isTelling ? same.length / compared.length : 0;
}

function only<Thing>(things: Thing[]): Thing | undefined {
  return things.length === 1 ? things[0] : undefined;
}

/** Pairs columns by header; a renamed one by its unchanged cells, or by a header that only rewords the old. */
export function pairColumns(recipe: TableRecipe, columns: Column[]): { pairs: Pairs; rows: number[] } {
  const pairs: Pairs = new Map();
  const free = new Set(columns);
  const pair = (known: ColumnRecipe, column: Column | undefined): void => {
    if (!column || pairs.has(known) || !free.delete(column)) return;
    pairs.set(known, column);
  };
  const byHeader = Map.groupBy(columns, ({ header }) => nameKey(header));
  for (const known of recipe.columns) {
    const named = byHeader.get(nameKey(known.header)) ?? [];
    pair(known, named.find(({ header }) => header === known.header) ?? named[0]);
  }

  const knownKey = keyOf(recipe);
  if (knownKey && !pairs.has(knownKey)) {
    pair(
      knownKey,
      only([...free].filter((column) => shareFound(rowsOfSample(knownKey, column)) >= SAME_CELLS)),
    );
  }
  const key = knownKey && pairs.get(knownKey);
  const rows = knownKey && key ? rowsOfSample(knownKey, key) : [];
  for (const known of recipe.columns.filter((column) => !pairs.has(column))) {
    const unchanged = [...free].filter((column) => shareUnchanged(known, column, rows) >= SAME_CELLS);
    const reworded = [...free].filter(({ header }) => isRewording(known.header, header, known.unit));
    pair(known, only(unchanged) ?? only(reworded));
  }
  return { pairs, rows };
}

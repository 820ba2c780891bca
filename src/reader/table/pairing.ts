import { nameKey } from '../../text/tidy.ts';
import { share } from '../statistics.ts';
import type { TableColumn } from './columns.ts';
import { sampleOf } from './findings.ts';
import { saysNoValue } from './quantity.ts';
import type { ColumnRecipe, TableRecipe } from './recipe.ts';
import { isRewording } from './headers.ts';

/** A table of the page, compared with a recipe. */
export interface ColumnPairing {
  /** Each column of the recipe that was found again, and the column that it is now. */
  pairs: Map<ColumnRecipe, TableColumn>;
  /** Where the rows of the recipe's sample are now; -1 for those that have gone. */
  rows: number[];
}

/** Two columns are the same when this share of the sampled cells are. */
const SAME_CELLS = 0.6;
/** Comparing each column with each other one is worth it only for so many. */
const MOST_COMPARED = 100;

function findSampledRows(knownKey: ColumnRecipe, { texts }: TableColumn): number[] {
  const keys = texts.map(sampleOf);
  return knownKey.sample.map((text) => (text === '' ? -1 : keys.indexOf(text)));
}

export function keepsRows(rows: number[]): boolean {
  return share(rows, (row) => row >= 0) >= SAME_CELLS;
}

/** Whether a known column's sampled cells stand unchanged in a column. Cells that are all alike prove nothing. */
export function keepsCells(known: ColumnRecipe, column: TableColumn, rows: number[]): boolean {
  const compared = known.sample.filter((text, at) => (rows[at] ?? -1) >= 0 && !saysNoValue(text));
  const same = known.sample.filter(
    (text, at) => !saysNoValue(text) && sampleOf(column.texts[rows[at] ?? -1] ?? '') === text,
  );
  return new Set(same).size > 1 && same.length >= SAME_CELLS * compared.length;
}

/** Pairs columns by header; a renamed one by its unchanged cells, or by a header that only rewords the old. */
export function pairColumns(
  { columns: knowns, keyColumn }: TableRecipe,
  columns: TableColumn[],
): ColumnPairing {
  const pairs: ColumnPairing['pairs'] = new Map();
  const free = new Set(columns);
  const pair = (known: ColumnRecipe, column: TableColumn | undefined): void => {
    if (column && !pairs.has(known) && free.delete(column)) pairs.set(known, column);
  };
  const pairOnly = (known: ColumnRecipe, test: (column: TableColumn) => boolean): void => {
    const [only, second] = pairs.has(known) ? [] : free.values().take(MOST_COMPARED).filter(test);
    if (!second) pair(known, only);
  };
  const byHeader = new Map(columns.map((column) => [column.header, column]));
  const byName = new Map(columns.toReversed().map((column) => [nameKey(column.header), column]));
  for (const known of knowns) pair(known, byHeader.get(known.header) ?? byName.get(nameKey(known.header)));

  const key = knowns.find(({ name }) => name === keyColumn);
  if (key) pairOnly(key, (column) => keepsRows(findSampledRows(key, column)));
  const rows = key && pairs.has(key) ? findSampledRows(key, pairs.get(key)!) : [];
  for (const known of knowns.filter((column) => !pairs.has(column)).slice(0, MOST_COMPARED)) {
    pairOnly(known, (column) => keepsCells(known, column, rows));
    pairOnly(known, ({ header }) => isRewording(known.header, header, known.unit));
  }
  return { pairs, rows };
}

/** Two columns that took each other's cells. It is normal for one alone to take another's, as "Previous" does from "Latest". */
export function findSwapped({ pairs, rows }: ColumnPairing): [ColumnRecipe, TableColumn] | undefined {
  const changed = [...pairs]
    .filter(([known, column]) => !keepsCells(known, column, rows))
    .slice(0, MOST_COMPARED);
  for (const [known, column] of changed) {
    const swapped = changed.find(
      ([other, its]) => keepsCells(known, its, rows) && keepsCells(other, column, rows),
    );
    if (swapped) return [known, swapped[1]];
  }
  return undefined;
}

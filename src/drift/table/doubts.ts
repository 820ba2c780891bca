import type { Column } from '../../reader/table/columns.ts';
import type { ColumnRecipe, TableRecipe } from '../../reader/table/recipe.ts';
import { counted, quoted } from '../../text/phrases.ts';
import { type Pairs, SAME_CELLS, shareUnchanged } from './pairing.ts';

/** A share that moves by this much is no ordinary change. */
const COLLAPSE = 0.7;
/** A table of at least this many rows has lost them when fewer than this share are left. */
const SHRINKING = { fewestRows: 12, shareLeft: 0.2 };
/** Comparing each column with each other one is worth it only for so many. */
const MOST_CROSS_CHECKED = 100;

function doubtOfShape(known: ColumnRecipe, column: Column): string | undefined {
  const name = `The ${quoted(known.header)} column`;
  if (known.fill - column.fill >= COLLAPSE && column.texts.every((text) => text === ''))
    return `${name} is now empty.`;
  if (known.fill === 0 || column.fill === 0) return undefined;
  if (known.numeric - column.numeric >= COLLAPSE) return `${name} held numbers and now holds text.`;
  if (column.numeric - known.numeric >= COLLAPSE) return `${name} held text and now holds numbers.`;
  if (known.unit && column.unit && known.unit !== column.unit) {
    return `${name} was in ${known.unit} and is now in ${column.unit}.`;
  }
  return undefined;
}

/**
 * Finds cells that changed places while the headers stayed. A column may take over another's cells in the
 * ordinary way, as "Previous" does from "Latest", so this needs two that took each other's.
 */
function doubtOfPlaces(pairs: Pairs, rows: number[]): string | undefined {
  const holds = (column: Column, known: ColumnRecipe): boolean =>
    shareUnchanged(known, column, rows) >= SAME_CELLS;
  const changed = [...pairs].filter(([known, column]) => !holds(column, known)).slice(0, MOST_CROSS_CHECKED);
  for (const [known, column] of changed) {
    const [, heir] =
      changed.find(([other, otherColumn]) => holds(otherColumn, known) && holds(column, other)) ?? [];
    if (heir)
      return `The values of the ${quoted(known.header)} column now stand under ${quoted(heir.header)}.`;
  }
  return undefined;
}

/** Why the table's values cannot be trusted, if so. `rows` are those of the recipe's sample. */
export function doubtOf(
  recipe: TableRecipe,
  pairs: Pairs,
  rowCount: number,
  rows: number[],
): string | undefined {
  const lost = recipe.columns.find((known) => !pairs.has(known));
  if (lost) return `The table no longer has the ${quoted(lost.header)} column.`;

  if (recipe.rowCount >= SHRINKING.fewestRows && rowCount < SHRINKING.shareLeft * recipe.rowCount) {
    return `The table had about ${counted(recipe.rowCount, 'row')} and now has ${rowCount}.`;
  }
  const misshapen = [...pairs].flatMap(([known, column]) => doubtOfShape(known, column) ?? []);
  return doubtOfPlaces(pairs, rows) ?? misshapen[0];
}

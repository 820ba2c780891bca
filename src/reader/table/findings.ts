import type { Content } from '../page/content.ts';
import type { Findings, Place } from '../outcome.ts';
import type { Row } from '../kinds.ts';
import { clip } from '../../text/tidy.ts';
import type { Column, Columns } from './columns.ts';
import { type Grid, matchesAt, numberRepeats } from './grid.ts';
import type { ColumnRecipe, TableRecipe } from './recipe.ts';
import { isDated, type Standing } from './standing.ts';

const SAMPLED_ROWS = 12;
const SAMPLED_LENGTH = 40;
const PLACED_ROWS = 100;
const MOST_PLACES = 2000;

/** A cell as a recipe keeps it. */
export function sampleOf(text: string): string {
  return clip(text, SAMPLED_LENGTH);
}

function recipeOf({ name, header, position, fill, numeric, unit, texts }: Column): ColumnRecipe {
  return {
    name,
    header,
    position,
    fill: Number(fill.toFixed(2)),
    numeric: Number(numeric.toFixed(2)),
    ...(unit && { unit }),
    sample: texts.slice(0, SAMPLED_ROWS).map(sampleOf),
  };
}

/** Keys are text, and unique: rows that share one are numbered. */
function rowsOf(columns: Column[], key: Column): Row[] {
  const keys = numberRepeats(key.texts.map((text) => text || '(blank)'));
  return keys.map((keyText, row) =>
    Object.fromEntries(
      columns.map((column) => [column.name, column === key ? keyText : (column.values[row] ?? null)]),
    ),
  );
}

function placesOf(content: Content, grid: Grid, columns: Column[]): Place[] {
  const rows = grid.dataRows.slice(0, Math.min(PLACED_ROWS, Math.ceil(MOST_PLACES / columns.length)));
  const cells = rows.flatMap((row) => columns.map(({ name, position }) => ({ name, column: position, row })));
  return matchesAt(content, grid, cells).flatMap(({ span }, at) =>
    span ? [{ field: cells[at]?.name ?? '', ...span }] : [],
  );
}

export interface FoundTable extends Pick<Columns, 'columns' | 'decimal'> {
  grid: Grid;
  key: Column;
  standing: Standing;
  asCards?: boolean;
}

/** The records of a table, and the recipe that finds it again. */
export function findingsOf(
  content: Content,
  found: FoundTable,
  confidence: number,
): Findings<Row, TableRecipe> {
  const { grid, columns, key, standing, decimal, asCards } = found;
  const lasting = columns.filter((column) => column === key || !isDated(column.header));
  return {
    records: rowsOf(columns, key),
    recipe: {
      kind: 'table',
      standing,
      columns: lasting.map(recipeOf),
      keyColumn: key.name,
      rowCount: grid.dataRows.length,
      ...(decimal && { decimal }),
      ...(asCards && { asCards }),
    },
    confidence,
    keyColumn: key.name,
    places: placesOf(content, grid, columns),
  };
}

import { clip } from '../../text/tidy.ts';
import type { Row } from '../kinds.ts';
import { EVEN_ODDS, type Findings, type Place } from '../outcome.ts';
import type { Content } from '../page/content.ts';
import { RECIPE_VERSION } from '../recipe/base.ts';
import type { TableColumn, TableColumns } from './columns.ts';
import type { PageGrid } from './grid.ts';
import { isDated } from './headers.ts';
import { matchesAt } from './grids.ts';
import { makeKeys } from './keys.ts';
import type { Occurrence } from './occurrence.ts';
import type { ColumnRecipe, TableRecipe } from './recipe.ts';

export interface FoundTable extends TableColumns {
  grid: PageGrid;
  /** The columns' names in the records. */
  names: string[];
  key: TableColumn;
  occurrence: Occurrence;
}

const SAMPLED_ROWS = 12;
const SAMPLED_LENGTH = 40;
const PLACED_ROWS = 100;
const MOST_PLACES = 2000;

/** A cell as a recipe keeps it. */
export function sampleOf(text: string): string {
  return clip(text, SAMPLED_LENGTH);
}

function buildColumnRecipe(
  { header, position, fill, numeric, unit, texts }: TableColumn,
  name: string,
): ColumnRecipe {
  const sample = texts.slice(0, SAMPLED_ROWS).map(sampleOf);
  return { name, header, position, fill, numeric, ...(unit && { unit }), sample };
}

function findPlaces(content: Content, { grid, names }: FoundTable): Place[] {
  const rows = grid.dataRows.slice(0, Math.min(PLACED_ROWS, Math.ceil(MOST_PLACES / names.length)));
  const cells = rows.flatMap((row) => names.map((field, column) => ({ field, column, row })));
  return matchesAt(content, grid, cells).flatMap(({ span }, at) =>
    span ? { field: cells[at]!.field, ...span } : [],
  );
}

/** The records of a table, and the recipe that finds it again. `probability` is that of its being the right table. */
export function buildTableFindings(
  content: Content,
  found: FoundTable,
  probability: number,
  known?: TableRecipe,
): Findings<Row, TableRecipe> {
  const { grid, columns, names, key, occurrence, isGuessed } = found;
  const { keys, repeats } = makeKeys(grid, columns, names, key, known);
  // Copying a template defines each name as the record's own, so that even "__proto__" is plain data.
  const template: Row = Object.fromEntries(names.map((name) => [name, null]));
  const records = keys.map((keyText, row) => {
    const record = { ...template };
    for (const column of columns)
      record[names[column.position]!] = column === key ? keyText : column.values[row]!;
    return record;
  });
  const confidence = probability * (isGuessed && !known?.isUpgraded ? EVEN_ODDS : 1);
  const decimal = found.decimal ?? known?.profile.decimal ?? (isGuessed ? '.' : undefined);
  const keyColumn = names[key.position]!;
  const recipe: TableRecipe = {
    version: RECIPE_VERSION,
    confidence,
    kind: 'table',
    occurrence,
    columns: columns
      .filter((column) => column === key || !isDated(column.header))
      .map((column) => buildColumnRecipe(column, names[column.position]!)),
    keyColumn,
    ...(repeats && { repeats }),
    ...(content.format === 'html' && !grid.element && { asCards: true }),
    profile: { rowCount: records.length, ...(decimal && { decimal }) },
  };
  return { records, recipe, confidence, keyColumn, places: findPlaces(content, found) };
}

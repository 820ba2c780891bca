import { TidemarkError } from '../../error.ts';
import { counted, quoted } from '../../text/phrases.ts';
import { nameKey } from '../../text/tidy.ts';
import type { Hints } from '../hints/hints.ts';
import type { Row } from '../kinds.ts';
import type { Learned } from '../outcome.ts';
import type { Content } from '../page/content.ts';
import { readColumns, type TableColumn } from './columns.ts';
import type { PageGrid } from './grid.ts';
import { isDated } from './headers.ts';
import { buildTableFindings } from './findings.ts';
import { findGrids, shareOfHeaders } from './grids.ts';
import { scoreTable } from './main-table.ts';
import { buildOccurrence } from './occurrence.ts';
import { markOfPage } from './quantity.ts';
import type { TableRecipe } from './recipe.ts';
import { chooseKey } from './row-labels.ts';

export const NO_ROWS = { status: 'empty', reason: 'The table has no rows.' } as const;
/** A table with twice the data of the next is eight times as likely to be meant, which makes it sure. */
const PREFERENCE_FOR_SIZE = 3;
const NAMED_HEADERS = 8;

/** The table that is meant, and the probability of that. */
function chooseGrid(content: Content, { table, keyColumn }: Hints): [PageGrid, number] | undefined {
  const grids = findGrids(content);
  if (table !== undefined) {
    if (grids[table]) return [grids[table], 1];
    const count = counted(grids.length, 'table');
    throw new TidemarkError('invalid', `There is no table ${table}: the page has ${count}, counted from 0.`);
  }
  const keyed = keyColumn === undefined ? [] : grids.filter((grid) => shareOfHeaders(grid, [keyColumn]) > 0);
  const [best, next] = (keyed.length > 0 ? keyed : grids)
    .map((grid) => ({ grid, odds: scoreTable(content, grid) ** PREFERENCE_FOR_SIZE }))
    .sort((one, other) => other.odds - one.odds);
  return best?.odds ? [best.grid, best.odds / (best.odds + (next?.odds ?? 0))] : undefined;
}

function findNamedKey(columns: TableColumn[], header: string): TableColumn {
  const key = columns.find((column) => nameKey(column.header) === nameKey(header));
  if (key) return key;
  const names = columns.slice(0, NAMED_HEADERS).map((column) => quoted(column.header));
  const more = columns.length > NAMED_HEADERS ? ' and more' : '';
  throw new TidemarkError(
    'invalid',
    `The table has no column ${quoted(header)}; it has ${names.join(', ')}${more}.`,
  );
}

/** Finds the page's main table, or the one that the hints name. */
export function learnTable(content: Content, hints: Hints = {}): Learned<Row, TableRecipe> {
  const [grid, probability = 0] = chooseGrid(content, hints) ?? [];
  if (!grid) return { status: 'empty', reason: 'The page has no table with data in it.' };
  const read = readColumns(grid, markOfPage(content));
  const key =
    hints.keyColumn === undefined ? chooseKey(read.columns) : findNamedKey(read.columns, hints.keyColumn);
  if (!key || grid.dataRows.length === 0) return NO_ROWS;

  const headers = grid.headers.filter((header) => header === key.header || !isDated(header));
  const alike = findHeaded(content, headers);
  const occurrence = buildOccurrence(
    alike.map(({ caption }) => caption),
    alike.indexOf(grid),
  );
  return {
    status: 'ok',
    ...buildTableFindings(content, { ...read, grid, names: grid.headers, key, occurrence }, probability),
  };
}

/** The tables that have all of some headers. */
export function findHeaded(content: Content, headers: string[]): PageGrid[] {
  return findGrids(content).filter(
    (grid) => grid.headers.length >= headers.length && shareOfHeaders(grid, headers) === 1,
  );
}

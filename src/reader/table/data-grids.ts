import { TidemarkError } from '../../error.ts';
import {
  childrenOf,
  type Collection,
  collectionsIn,
  formatPath,
  isObject,
  type Json,
  type JsonNode,
  pathOf,
  TEXT_KEY,
  walk,
} from '../page/data/index.ts';
import { tidy } from '../../text/tidy.ts';
import { distinctHeaders, type Grid, MOST_CELLS, rowsFrom } from './grid.ts';

/** A value in the data or, for a record's own name, only text. */
type Cell = JsonNode | string | undefined;

const DEEPEST_FIELD = 4;
const FEWEST_NAMED_NUMBERS = 3;

function isPlain(value: Json): boolean {
  return typeof value !== 'object' || value === null;
}

function gridOf(
  caption: string,
  headers: string[],
  rowCount: number,
  cellAt: (column: number, row: number) => Cell,
): Grid {
  if (headers.length * rowCount > MOST_CELLS)
    throw new TidemarkError('limit', 'The table has more than 5 million cells.');
  return {
    headers: distinctHeaders(headers),
    caption,
    dataRows: rowsFrom(1, rowCount),
    rowCount: rowCount + 1,
    text(column, row) {
      const cell = row === 0 ? headers[column] : cellAt(column, row - 1);
      const value = typeof cell === 'object' ? cell.value : cell;
      return typeof value === 'object' || value === undefined ? '' : tidy(String(value));
    },
    place(column, row) {
      const cell = row === 0 ? undefined : cellAt(column, row - 1);
      return typeof cell === 'object' ? { path: pathOf(cell) } : {};
    },
  };
}

/** A record's plain values under names such as `wind.speed`. Lists of one, as XML gives them, are seen through. */
function addFields(fields: Map<string, Cell>, node: JsonNode, names: string[], depth: number = 0): void {
  if (isPlain(node.value)) {
    fields.set(names.join('.'), node);
  } else if (depth <= 2 * DEEPEST_FIELD && (isObject(node.value) || childrenOf(node).length === 1)) {
    for (const child of childrenOf(node)) {
      const isNamed = typeof child.key === 'string' && child.key !== TEXT_KEY;
      addFields(fields, child, isNamed ? [...names, String(child.key).replace(/^@/, '')] : names, depth + 1);
    }
  }
}

/** `[{town: "Ash", rain: 2}, …]`, or the same records under names of their own. */
function gridOfRecords({ pattern, records }: Collection): Grid {
  const names = new Set<string>();
  const rows = records.map((record) => {
    const fields = new Map<string, Cell>(typeof record.key === 'string' ? [['key', record.key]] : []);
    addFields(fields, record, []);
    for (const name of fields.keys()) names.add(name);
    return fields;
  });
  const headers = [...names];
  return gridOf(formatPath(pattern), headers, rows.length, (column, row) =>
    rows[row]?.get(headers[column] ?? ''),
  );
}

/** `{EUR: 1.08, GBP: 1.27, …}`. */
function gridOfNumbers(caption: string, members: JsonNode[]): Grid | undefined {
  const isNumber = ({ value }: JsonNode): boolean => isPlain(value) && Number.isFinite(Number(value));
  if (members.length < FEWEST_NAMED_NUMBERS || !members.every(isNumber)) return undefined;
  return gridOf(caption, ['key', 'value'], members.length, (column, row) =>
    column === 0 ? String(members[row]?.key) : members[row],
  );
}

/** `{time: […], rain: […]}` holds columns; `[["Town", "Rain"], ["Ash", 2], …]` holds rows. */
function gridOfLists(caption: string, node: JsonNode, members: JsonNode[]): Grid | undefined {
  const lists = members.filter(
    ({ value }) => Array.isArray(value) && value.length > 1 && value.every(isPlain),
  );
  const cells = lists.map(childrenOf);
  const [first] = cells;
  if (!first || cells.length < 2 || cells.some(({ length }) => length !== first.length)) return undefined;
  if (isObject(node.value)) {
    return gridOf(
      caption,
      lists.map(({ key }) => String(key)),
      first.length,
      (column, row) => cells[column]?.[row],
    );
  }
  const hasHeader = first.every(({ value }) => typeof value === 'string' && Number.isNaN(Number(value)));
  const rows = hasHeader ? cells.slice(1) : cells;
  const headers = first.map(({ value }) => (hasHeader ? (value as string) : ''));
  return gridOf(caption, headers, rows.length, (column, row) => rows[row]?.[column]);
}

/** The tables in JSON, or in XML seen as data. */
export function dataGrids(root: Json): Grid[] {
  const lists = collectionsIn(root).filter(({ pattern }) => pattern.at(-1) === null);
  const grids = lists.map(gridOfRecords).filter(({ headers }) => headers.length > 0);
  const records = new Set<Json>(
    lists.flatMap((list) => (list.records.length > 1 ? list.records.map(({ value }) => value) : [])),
  );
  walk(root, (node) => {
    if (isPlain(node.value) || records.has(node.value)) return 'skip';
    const path = pathOf(node);
    const members = childrenOf(node);
    const caption = formatPath(path);
    const grid =
      gridOfLists(caption, node, members) ??
      (isObject(node.value) ? gridOfNumbers(caption, members) : undefined);
    if (grid) grids.push(grid);
    return grid || path.length > 2 * DEEPEST_FIELD ? 'skip' : undefined;
  });
  return grids;
}

import { TidemarkError } from '../../error.ts';
import { numberRepeats } from '../../table/unique-names.ts';
import { tidy } from '../../text/tidy.ts';
import { isLeaf, textOfValue } from '../hints/in-data.ts';
import { MOST_CELLS } from '../page/csv.ts';
import type { DataNode, DataTree } from '../page/data-tree.ts';
import { isObject } from '../page/data/json.ts';
import { formatPath } from '../page/data/path.ts';
import { TEXT_KEY } from '../page/data/xml.ts';
import { CsvTree } from '../page/trees.ts';
import { findRepeats } from '../records/find.ts';
import type { PageGrid } from './grid.ts';

/** A value in the data or, for a record's own name, only text. */
type GridValue = DataNode | string | undefined;

/** XML takes two levels for each element. */
const DEEPEST_FIELD = 8;
const FEWEST_NAMED_NUMBERS = 3;

/** The path to a node, with `*` for any member of a list: `$.days[*].hours`. */
export function formatSlot(node: DataNode): string {
  const step = node.parent && formatPath([node.tag === '*' ? null : node.key]).slice(1);
  return step ? formatSlot(node.parent!) + step : '$';
}

function makeGrid(
  caption: string,
  headers: string[],
  columns: GridValue[][],
  rows: number,
  headerRows = 1,
): PageGrid {
  if (headers.length * rows > MOST_CELLS)
    throw new TidemarkError('limit', 'The table has more than 5 million cells.');
  return {
    headers: numberRepeats(
      headers.map((header, column) => header || `Column ${column + 1}`),
      String,
    ),
    caption,
    dataRows: Array.from({ length: rows }, (_, row) => headerRows + row),
    rowCount: headerRows + rows,
    text(column, row) {
      const cell = row < headerRows ? headers[column] : columns[column]?.[row - headerRows];
      return typeof cell === 'object' ? textOfValue(cell) : tidy(cell ?? '');
    },
    node(column, row) {
      const cell = columns[column]?.[row - headerRows];
      return typeof cell === 'object' ? cell : undefined;
    },
  };
}

/** A record's plain values under names such as `wind.speed`. Lists of one, as XML gives them, are seen through. */
export function readRecordFields(record: DataNode): Map<string, DataNode> {
  const fields = new Map<string, DataNode>();
  const add = (node: DataNode, name: string): void => {
    if (isLeaf(node)) return void fields.set(name, node);
    if (node.depth - record.depth > DEEPEST_FIELD || (Array.isArray(node.value) && node.value.length > 1))
      return;
    for (const child of node.children) {
      const key = typeof child.key === 'string' && child.key !== TEXT_KEY ? child.key.replace(/^@/, '') : '';
      add(child, name && key ? `${name}.${key}` : name + key);
    }
  };
  add(record, '');
  return fields;
}

/** `[{town: "Ash", rain: 2}, …]`, or the same records under names of their own. */
function gridOfRecords(records: DataNode[]): PageGrid {
  const columns = new Map<string, GridValue[]>();
  for (const [row, record] of records.entries()) {
    const own: [string, GridValue][] = typeof record.key === 'string' ? [['key', record.key]] : [];
    for (const [name, cell] of [...own, ...readRecordFields(record)]) {
      if (!columns.has(name)) columns.set(name, []);
      columns.get(name)![row] = cell;
    }
  }
  return makeGrid(formatSlot(records[0]!), [...columns.keys()], [...columns.values()], records.length);
}

/** `{EUR: 1.08, GBP: 0.85, …}`. */
function gridOfNumbers({ value, children, path }: DataNode): PageGrid | undefined {
  const isNumbers =
    isObject(value) && children.every((each) => isLeaf(each) && Number.isFinite(Number(each.value)));
  if (!isNumbers || children.length < FEWEST_NAMED_NUMBERS) return undefined;
  const keys = children.map(({ key }) => String(key));
  return makeGrid(formatPath(path), ['key', 'value'], [keys, children], children.length);
}

/** `{time: […], rain: […]}` holds columns, and `[["Town", "Rain"], …]` rows. */
function gridOfLists(node: DataNode): PageGrid | undefined {
  const lists = node.children.filter(
    ({ value, index, end }) => Array.isArray(value) && value.length === end - index - 1 && value.length > 1,
  );
  const cells = lists.map(({ children }) => children);
  const [first = [], caption, keys] = [cells[0], formatPath(node.path), lists.map(({ key }) => String(key))];
  if (cells.length < 2 || cells.some(({ length }) => length !== first.length)) return undefined;
  if (isObject(node.value)) return makeGrid(caption, keys, cells, first.length);
  const hasHeader = first.every(({ value }) => typeof value === 'string' && Number.isNaN(Number(value)));
  const rows = cells.slice(Number(hasHeader));
  const headers = first.map(({ value }) => (hasHeader ? (value as string) : ''));
  const columns = first.map((_, column) => rows.map((row) => row[column]));
  return makeGrid(caption, headers, columns, rows.length);
}

function gridOfCsv({ headers, root, nodes }: CsvTree): PageGrid {
  const given = headers.map((header, column) => (header === `#${column + 1}` ? '' : header));
  const columns = new Map(headers.map((header): [unknown, DataNode[]] => [header, []]));
  for (const node of nodes) if (node.depth === 2) columns.get(node.key)!.push(node);
  return makeGrid('', given, [...columns.values()], root.children.length, Number(given.some(Boolean)));
}

/** The tables in CSV, JSON or XML: lists of records, the outermost first, and then the other forms. */
export function findDataGrids(tree: DataTree): PageGrid[] {
  if (tree instanceof CsvTree) return [gridOfCsv(tree)];
  const isRecord = ({ tag, value }: DataNode): boolean => tag === '*' && isObject(value);
  const lists = (findRepeats(tree.nodes.filter(isRecord)) as DataNode[][])
    .map((repeat) => repeat.filter(isRecord))
    .filter(({ length }) => length > 0)
    .sort(([one], [other]) => one!.depth - other!.depth);
  const grids = lists.map(gridOfRecords).filter(({ headers }) => headers.length > 0);
  const records = new Set(lists.filter(({ length }) => length > 1).flat());
  for (let index = 0; index < tree.nodes.length;) {
    const node = tree.nodes[index]!;
    const isPassed = isLeaf(node) || records.has(node) || node.depth > DEEPEST_FIELD + 1;
    const grid = isPassed ? undefined : (gridOfLists(node) ?? gridOfNumbers(node));
    if (grid) grids.push(grid);
    index = grid || isPassed ? node.end : index + 1;
  }
  return grids;
}

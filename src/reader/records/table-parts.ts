import { type Cell, type Table, tableOf } from '../../table/index.ts';
import { AMOUNT_WORDS } from '../lexicon/amounts.ts';
import type { MarkupNode } from '../page/markup-tree.ts';
import { memoize } from '../page/memoize.ts';
import { closest } from '../page/tree.ts';
import type { AnchorTest, RecordPart } from './record.ts';

/** A table, with the headers that hold for each of its rows. */
interface HeadedTable {
  table: Table;
  /** By the index of the row's element. Header rows are left out. */
  rows: Map<number, { row: number; headers: string[] }>;
}

const LONGEST_HEADER = 60;
/** A row with more nodes than this lays a page out, and is no header. */
const LARGEST_HEADER_ROW = 200;
const MOST_ROWS_ABOVE = 100;
const ROWS_SEARCHED_FOR_HEADERS = 5;

/** The texts of a row that heads those below it, whatever its tags: it names a price and shows no number. */
function readHeaderRow(table: Table, row: number): string[] | undefined {
  const element = table.rowElement(row);
  if (!element || element.endIndex - element.index > LARGEST_HEADER_ROW) return undefined;
  if (/\d/.test(element.textContent) || element.selectFirst('a[href*="/"], img[alt]')) return undefined;
  const texts = table.row(row).map((cell) => cell?.text ?? '');
  const namesPrice = texts.some((text) => text.split(' ').length <= 2 && AMOUNT_WORDS.has(text, 'price'));
  return namesPrice && new Set(texts).size > 1 ? texts : undefined;
}

function readTable(node: MarkupNode): HeadedTable {
  const table = tableOf(node.element);
  const rows: HeadedTable['rows'] = new Map();
  let headers = table.headers.map((header, column) => (header === `Column ${column + 1}` ? '' : header));
  for (let row = table.headerRowCount; row < table.rowCount; row++) {
    const element = table.rowElement(row);
    const mayHead = row < ROWS_SEARCHED_FOR_HEADERS || element?.childElements[0]?.tag === 'th';
    const own = mayHead ? readHeaderRow(table, row) : undefined;
    if (own) headers = own;
    else if (element) rows.set(element.index, { row, headers });
  }
  return { table, rows };
}

const headedTable = memoize(readTable);

function tableAround(node: MarkupNode): HeadedTable | undefined {
  const owner = closest(node, ({ tag }) => tag === 'table') as MarkupNode | undefined;
  return owner && headedTable(owner);
}

function partOf(
  { tree }: MarkupNode,
  { element }: Cell,
  header: string | undefined,
  name: string,
): RecordPart {
  const node = tree.nodeAt(element.index);
  return header && header.length <= LONGEST_HEADER
    ? { node, pieces: node.pieces, name: header, header }
    : { node, pieces: node.pieces, name };
}

/** A row's cells, each under its header; none for a row of headers. A cell that spans rows belongs to each. */
export function cellsOfRow(node: MarkupNode): RecordPart[] {
  const headed = tableAround(node);
  const found = headed?.rows.get(node.index);
  if (!headed || !found) return [];
  return headed.table.row(found.row).flatMap((cell, column, all) => {
    if (!cell || cell.element === all[column - 1]?.element) return [];
    return partOf(node, cell, found.headers[column], `column ${column + 1}`);
  });
}

/**
 * For tables that set records side by side: each anchored cell with those above it, back to the last anchored
 * row. The first column gives the labels, if it holds no anchor itself.
 */
export function cellsAbove(cells: MarkupNode[], isAnchor: AnchorTest): RecordPart[][] {
  const anchored = cells.filter((cell) => isAnchor(cell.pieces));
  const lastRows = new Map<Table, number>();
  return [...Map.groupBy(anchored, ({ parent }) => parent!)].flatMap(([rowNode, own]) => {
    const headed = tableAround(rowNode);
    const row = headed?.rows.get(rowNode.index)?.row;
    if (!headed || row === undefined) return [];
    const { table } = headed;
    const top = Math.max((lastRows.get(table) ?? -1) + 1, row - MOST_ROWS_ABOVE);
    lastRows.set(table, row);
    const columns = new Map(table.row(row).map((cell, column) => [cell?.element.index, column]));
    const isLabelled = columns.get(own[0]!.index) !== 0;
    return own.map((node) => {
      const parts: RecordPart[] = [];
      for (let at = row; at >= top; at--) {
        const cell = table.cell(columns.get(node.index) ?? 0, at);
        if (cell)
          parts.push(partOf(node, cell, isLabelled ? table.cell(0, at)?.text : '', `row ${at - row}`));
      }
      return parts;
    });
  });
}

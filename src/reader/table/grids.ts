import { type Table, type TableRecord, tables } from '../../table/index.ts';
import type { Content } from '../page/content.ts';
import { spanOf } from '../../extract/text/lines.ts';
import { nameKey, tidy } from '../../text/tidy.ts';
import { readCsv } from '../page/csv.ts';
import { dataGrids } from './data-grids.ts';
import { distinctHeaders, type Grid, rowsFrom } from './grid.ts';
import { headingBefore } from './standing.ts';

/** Lays the table out only when asked: most tables of a page are never looked at. */
function htmlGrid(table: Table): Grid {
  // Records have their footnote marks taken out, which would otherwise join the digits before them.
  let records: Map<number | undefined, TableRecord> | undefined;
  return {
    element: table.element,
    get headers() {
      return table.headers;
    },
    get dataRows() {
      return table.dataRows;
    },
    get rowCount() {
      return table.rowCount;
    },
    get caption() {
      return table.caption ?? headingBefore(table.element);
    },
    text(column, row) {
      records ??= new Map(
        table.records({ numbers: false }).map((record, at) => [table.dataRows[at], record]),
      );
      const text = records.get(row)?.[table.headers[column] ?? ''] ?? table.cell(column, row)?.text;
      return tidy(String(text ?? ''));
    },
    place(column, row) {
      const element = table.cell(column, row)?.element;
      return element ? { element, span: spanOf(element) } : {};
    },
  };
}

function csvGrid(text: string): Grid {
  const { headers, rows } = readCsv(text);
  const headerRows = headers.some((header) => header !== '') ? 1 : 0;
  return {
    headers: distinctHeaders(headers),
    dataRows: rowsFrom(headerRows, rows.length),
    rowCount: headerRows + rows.length,
    caption: '',
    text: (column, row) => (row < headerRows ? headers : rows[row - headerRows]?.cells)?.[column] ?? '',
    place(column, row) {
      const found = rows[row - headerRows];
      if (!found) return {};
      const source = text.slice(found.start, found.end);
      let start = 0;
      let end = 0;
      for (const cell of found.cells.slice(0, column + 1)) {
        start = source.indexOf(cell, end);
        // Quotation marks or line breaks have changed the cell, so its whole row stands for it.
        if (start < 0) return { span: { start: found.start, end: found.end } };
        end = start + cell.length;
      }
      return { span: { start: found.start + start, end: found.start + end } };
    },
  };
}

function findGrids(content: Content): Grid[] {
  if (content.format === 'csv') return [csvGrid(content.text)];
  if (content.format === 'html') return tables(content.document).map(htmlGrid);
  return content.json === undefined ? [] : dataGrids(content.json);
}

const gridsByContent = new WeakMap<Content, Grid[]>();

/** A page's tables, in the order in which hints count them. */
export function gridsOf(content: Content): Grid[] {
  const grids = gridsByContent.get(content) ?? findGrids(content);
  gridsByContent.set(content, grids);
  return grids;
}

/** The share of some headers that a grid has. */
export function shareOfHeaders(grid: Grid, headers: string[]): number {
  const present = new Set(grid.headers.map(nameKey));
  return headers.filter((header) => present.has(nameKey(header))).length / headers.length;
}

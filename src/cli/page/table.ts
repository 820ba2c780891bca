import { TidemarkError } from '../../error.ts';
import type { Document } from '../../markup/index.ts';
import { findTable, type Table, type TableQuery, tables } from '../../table/index.ts';
import { columns, type CommonOptions, print, say } from '../output.ts';
import { type TextCell, gridText } from '../grid-text.ts';
import { patternOf } from './pattern.ts';

export interface TableFlags extends CommonOptions {
  index?: number;
  id?: string;
  attribute?: string;
  text?: string;
  regex?: boolean;
  list?: boolean;
  csv?: boolean;
  records?: boolean;
  fillDown?: boolean;
  links?: boolean;
  headerRows?: number;
}

const SUMMARY_LENGTH = 70;
/** What a spreadsheet would run as a formula. A signed number is harmless. */
const FORMULA = /^(?:[=@\t\r]|[-+](?![\d.,% ]*$))/;

/** With no table chosen, a person gets the list of several; a program gets the first. */
export async function printTables(document: Document, options: TableFlags): Promise<void> {
  const all = tables(document, options);
  const query = queryOf(options);
  const isChosen = Object.values(query).some((condition) => condition !== undefined);
  const wantsOne = isChosen || options.json || options.csv || options.records;
  if (options.list || (!wantsOne && all.length > 1)) return printList(all, options);

  const table = findTable(document, query, options);
  if (!table) throw new TidemarkError('not_found', whyNone(all.length));
  if (options.records) return printRecords(table, options);
  const rows = table.toRows();
  if (options.csv && !options.json) return printCsv(rows);
  print(options, { rows }, () =>
    gridText([['', ...table.headers.keys()], ...rows.map((row, number) => [number, ...row])]),
  );
}

function queryOf({ index, id, attribute, text, regex }: TableFlags): TableQuery {
  const [name, ...value] = attribute?.split('=') ?? [];
  return {
    index,
    id,
    attribute: name,
    value: value.length > 0 ? value.join('=') : undefined,
    text: patternOf(text, regex),
  };
}

function whyNone(count: number): string {
  if (count === 0) return 'The page has no tables.';
  return `No such table: the page has ${count === 1 ? 'only table 0' : `tables 0 to ${count - 1}`}.`;
}

function printList(all: Table[], options: TableFlags): void {
  const summaries = all.map((table, index) => {
    const { element, caption, rowCount, columnCount, headers } = table;
    return {
      index,
      line: element.line,
      id: element.attribute('id'),
      caption,
      rowCount,
      columnCount,
      headers,
    };
  });
  const rows = summaries.map(({ index, line, id, caption, rowCount, columnCount, headers }) => {
    const table = all[index]!;
    const start = table.headerRowCount > 0 ? headers : table.row(0).map((cell) => cell?.text);
    return [index, line, rowCount, columnCount, id, (caption ?? start.join(' | ')).slice(0, SUMMARY_LENGTH)];
  });
  print(
    options,
    summaries,
    () => columns(['Index', 'Line', 'Rows', 'Columns', 'Id', 'Starts with'], rows) || whyNone(0),
  );
}

async function printRecords(table: Table, options: TableFlags): Promise<void> {
  const { fillDown, links } = options;
  const records = table.records({ fillDown, links });
  const headers = links && records[0] ? Object.keys(records[0]) : table.headers;
  const rows = [headers, ...records.map((record) => headers.map((header) => record[header]))];
  if (options.csv && !options.json) await printCsv(rows);
  else print(options, records, () => gridText(rows));
}

async function printCsv(rows: TextCell[][]): Promise<void> {
  const { default: Papa } = await import('papaparse');
  say(Papa.unparse(rows, { escapeFormulae: FORMULA, newline: '\n' }));
}

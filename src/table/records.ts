import { TidemarkError } from '../error.ts';
import type { Element } from '../markup/index.ts';
import { resolve } from '../markup/page-parts.ts';
import type { Grid } from './grid.ts';
import { headerText, isBanner } from './headers.ts';
import { type DecimalMark, decimalMarkOf, decimalMarkOfLanguage, holdsCodes, toNumber } from './numbers.ts';
import { withoutFootnotes } from './text.ts';
import { numberRepeats } from './unique-names.ts';

export type Value = string | number | null;
export type TableRecord = Record<string, Value>;

export interface RecordOptions {
  /** False leaves numbers as the text that the page shows. */
  numbers?: boolean | undefined;
  /** Overrides what is worked out from the numbers and the page's language. */
  decimalMark?: DecimalMark | undefined;
  /**
   * Gives an empty cell the value above it: in the named columns, or with `true` in the empty cells
   * that a row starts with.
   */
  fillDown?: boolean | string[] | undefined;
  /** Adds a column of this name for the last heading above the row that spans the table. */
  groupColumn?: string | undefined;
  /** Follows each column that has links with one of their addresses: "Part", then "Part link". */
  links?: boolean | undefined;
}

const DASH = /^[-‐‑‒–—―−]{1,3}$/;

/** The rows below the headers, without empty rows, banners and repeats of a header row. */
export function findDataRows(grid: Grid, headerRows: number): number[] {
  const lineOf = (row: number): string =>
    grid
      .cellsIn(row)
      .map((cell) => cell && headerText(grid, cell))
      .join('\n');
  const headerLines = new Set(Array.from({ length: headerRows }, (_, row) => lineOf(row)));
  const headerStarts = new Set(Array.from({ length: headerRows }, (_, row) => grid.textOf(grid.at(0, row))));
  const rows: number[] = [];
  for (let row = headerRows; row < grid.rows.length; row++) {
    const start = grid.textOf(grid.at(0, row));
    const isEmpty = start === '' && grid.cellsIn(row).every((cell) => grid.textOf(cell) === '');
    const isRepeat = headerStarts.has(start) && headerLines.has(lineOf(row));
    if (!isEmpty && !isRepeat && !isBanner(grid, row)) rows.push(row);
  }
  return rows;
}

export function buildRecords(
  grid: Grid,
  headers: string[],
  rows: number[],
  options: RecordOptions,
  language?: string,
): TableRecord[] {
  const texts = headers.map((_, column) => rows.map((row) => dataText(grid, column, row)));
  if (options.fillDown) fillDown(texts, headers, options.fillDown);
  const marks = options.numbers === false ? [] : decimalMarks(texts, options.decimalMark, language);
  const columns = texts.map((column, position) => column.map((text) => toValue(text, marks[position])));
  const names = [...headers];
  if (options.links) addLinks(grid, rows, names, columns);
  if (options.groupColumn !== undefined) {
    if (names.includes(options.groupColumn)) {
      throw new TidemarkError('invalid', `The table already has a column "${options.groupColumn}".`);
    }
    names.push(options.groupColumn);
    columns.push(groupHeadings(grid, rows));
  }
  // Copying a template defines each key as the record's own, so that even "__proto__" is plain data.
  const template: TableRecord = Object.fromEntries(names.map((name) => [name, null]));
  return rows.map((_, position) => {
    const record = { ...template };
    for (let column = 0; column < names.length; column++)
      record[names[column]!] = columns[column]![position]!;
    return record;
  });
}

function addLinks(grid: Grid, rows: number[], names: string[], columns: Value[][]): void {
  const { document } = grid;
  const { baseUrl } = document;
  const addressAt = (column: number, row: number): string | null => {
    const cell = grid.at(column, row);
    const element = cell && (document.nodeAt(cell.index) as Element);
    // A link within the page is a footnote's.
    const href = element?.selectFirst('a[href]:not([href^="#"])')?.attribute('href');
    return href === undefined ? null : resolve(href, baseUrl);
  };
  for (let column = names.length - 1; column >= 0; column--) {
    const addresses = rows.map((row) => addressAt(column, row));
    if (addresses.every((address) => address === null)) continue;
    names.splice(column + 1, 0, numberRepeats([...names, `${names[column]} link`]).at(-1)!);
    columns.splice(column + 1, 0, addresses);
  }
}

export function dataText(grid: Grid, column: number, row: number): string {
  const cell = grid.at(column, row);
  return cell ? withoutFootnotes(grid.document, cell.index, grid.textOf(cell), 'data') : '';
}

function toValue(text: string, mark: DecimalMark | undefined): Value {
  if (text === '' || (text.length <= 3 && DASH.test(text))) return null;
  return (mark && toNumber(text, mark)) ?? text;
}

/** By column; undefined where the text must stay text. */
function decimalMarks(
  texts: string[][],
  given: DecimalMark | undefined,
  language?: string,
): (DecimalMark | undefined)[] {
  const own = texts.map((column) => given ?? decimalMarkOf(column));
  const inTable = new Set(own.filter((mark) => mark === '.' || mark === ','));
  const usual = inTable.size === 1 ? [...inTable][0] : decimalMarkOfLanguage(language);
  return own.map((mark, column) =>
    mark === 'mixed' || holdsCodes(texts[column]!) ? undefined : (mark ?? usual),
  );
}

function fillDown(texts: string[][], headers: string[], which: true | string[]): void {
  const unknown = which === true ? undefined : which.find((name) => !headers.includes(name));
  if (unknown !== undefined) throw new TidemarkError('not_found', `The table has no column "${unknown}".`);
  const columns = which === true ? texts : which.map((name) => texts[headers.indexOf(name)]!);
  for (let row = 1; row < (texts[0]?.length ?? 0); row++) {
    for (const column of columns) {
      if (column[row] === '') column[row] = column[row - 1]!;
      else if (which === true) break;
    }
  }
}

function groupHeadings(grid: Grid, rows: number[]): Value[] {
  let heading: Value = null;
  let above = 0;
  return rows.map((row) => {
    for (; above < row; above++) if (isBanner(grid, above)) heading = dataText(grid, 0, above) || null;
    return heading;
  });
}

import Papa from 'papaparse';
import { TidemarkError } from '../../error.ts';
import { tidy } from '../../text/tidy.ts';

/** One record of a CSV file, with its offsets in the text. */
export interface CsvRow {
  cells: string[];
  start: number;
  end: number;
}

export interface Csv {
  /** Empty strings where the file has no header row. */
  headers: string[];
  /** Each is as wide as `headers`. */
  rows: CsvRow[];
}

export const MOST_CELLS = 5_000_000;
/** In order of preference: a comma is the likeliest to stand inside the cells of another kind of file. */
const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLED_ROWS = 100;
/** A byte order mark, then the line with which Excel lets a file name its separator. */
const PREAMBLE = /^\ufeff*(?:"?sep=(.)"?[^\r\n]*(?:\r\n|\r|\n))?/i;
/** A remark that an exporter added, or the fence around a file that was copied from Markdown. */
export const COMMENT_OR_FENCE = /^(?:# |```)/;
const UNIT = /^(?:|-|[([][^()[\]]{1,12}[)\]]|[\p{L}\p{Sc}%°²³/]{1,5})$/u;
const FIGURE = /^[-+]?\p{Sc}? ?\d[\d., ]*\p{Sc}?$/u;
const YEAR = /^(?:19|20)\d\d$/;

function filledCount(cells: string[]): number {
  return cells.filter((cell) => cell !== '').length;
}

function findUsualWidth(numbers: number[]): { value: number; count: number } {
  let best = { value: 0, count: 0 };
  for (const [value, { length: count }] of Map.groupBy(numbers, (number) => number)) {
    if (count > best.count || (count === best.count && value > best.value)) best = { value, count };
  }
  return best;
}

/** The separator that splits most rows alike. Papa Parse's own guess is misled by a title above the header. */
function detectSeparator(text: string): string {
  const trials = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, preview: SAMPLED_ROWS });
    const widths = data.map((cells) => cells.length).filter((width) => width > 1);
    return { delimiter, ...findUsualWidth(widths) };
  });
  const [best] = trials.toSorted((one, other) => other.count - one.count);
  return best !== undefined && best.count > 0 ? best.delimiter : ',';
}

function filledRows(text: string): CsvRow[] {
  const [preamble = '', namedSeparator] = PREAMBLE.exec(text) ?? [];
  // Files mix line ends, and Papa Parse takes only one. This keeps every offset; the empty rows are dropped.
  const body = text.slice(preamble.length).replaceAll('\r', '\n');
  const rows: CsvRow[] = [];
  let start = preamble.length;
  Papa.parse<string[]>(body, {
    delimiter: namedSeparator ?? detectSeparator(body),
    step({ data, meta, errors }) {
      if (errors.some(({ code }) => code === 'MissingQuotes')) {
        const line = text.slice(0, start).split(/\r\n?|\n/).length;
        throw new TidemarkError(
          'failed',
          `A quotation mark on line ${line} of the CSV file is never closed.`,
        );
      }
      const cells = data.map(tidy);
      const end = preamble.length + meta.cursor;
      if (filledCount(cells) > 0) rows.push({ cells, start, end });
      start = end;
    },
  });
  return rows;
}

/** The first row that is about as full as the rows below it; those above are titles and notes. */
function firstTableRow(rows: CsvRow[]): number {
  const counts = rows.slice(0, SAMPLED_ROWS).map(({ cells }) => filledCount(cells));
  const usual = findUsualWidth(counts.filter((count) => count > 1)).value;
  const hasBlankCorner = (index: number): boolean =>
    rows[index]?.cells[0] === '' && counts[index] === usual - 1;
  return counts.findIndex((count, index) => count >= usual || hasBlankCorner(index));
}

function hasFigure({ cells }: CsvRow): boolean {
  return cells.some((cell) => FIGURE.test(cell) && !YEAR.test(cell));
}

function repeatsName(cells: string[]): boolean {
  const names = cells.filter(Boolean);
  return new Set(names).size < names.length;
}

/** "Rain" over "Min" and "Max" gives "Rain Min" and "Rain Max". A spreadsheet saves a merged cell in its first column. */
function joinNames(upper: string[], lower: string[]): string[] {
  let group = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, at) => {
    group = upper[at] || (lower[at] ? group : '');
    return [...new Set([group, lower[at]])].filter(Boolean).join(' ');
  });
}

/** The rows from the header on. The two above the first figures are one header if only together they name each column. */
function fromHeader(rows: CsvRow[]): CsvRow[] {
  const first = firstTableRow(rows);
  const data = first + rows.slice(first, first + 3).findIndex(hasFigure);
  const [upper, lower] = [rows[data - 2], rows[data - 1]];
  if (
    data < first ||
    !upper ||
    !lower ||
    hasFigure(upper) ||
    hasFigure(lower) ||
    !upper.cells.slice(1).some(Boolean)
  )
    return rows.slice(first);
  const cells = joinNames(upper.cells, lower.cells);
  const isNeeded = first === data ? lower.cells[0] === '' : repeatsName(rows[first]!.cells);
  return isNeeded && !repeatsName(cells) ? [{ ...lower, cells }, ...rows.slice(data)] : rows.slice(first);
}

/** Whether the row under the header gives units: it has no label and no figure, where the next row has both. */
function givesUnits([, units, next]: CsvRow[]): boolean {
  if (!units || !next || units.cells[0] !== '' || next.cells[0] === '') return false;
  return units.cells.every((cell, at) => cell === '' || (UNIT.test(cell) && FIGURE.test(next.cells[at]!)));
}

/** Reads a CSV file as people save it: any separator, a title above the header, two header rows, units, empty rows and columns. */
export function readCsv(text: string): Csv {
  const [head, ...body] = fromHeader(filledRows(text));
  // Below a header of several columns, a line with no separator is a note.
  const isNote = ({ cells }: CsvRow): boolean =>
    cells.length === 1 && (head!.cells.length > 2 || COMMENT_OR_FENCE.test(cells[0]!));
  const rows = head ? [head, ...body.filter((row) => !isNote(row))] : [];
  const used = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, column) => cell !== '' && used.add(column));
  if (used.size * rows.length > MOST_CELLS) {
    throw new TidemarkError('limit', 'The CSV file has more than 5 million cells.');
  }
  const columns = [...used].sort((one, other) => one - other);
  for (const row of rows) row.cells = columns.map((column) => row.cells[column] ?? '');

  const top = rows[0]?.cells ?? [];
  return rows[0] && hasFigure(rows[0])
    ? { headers: top.map(() => ''), rows }
    : { headers: top, rows: rows.slice(givesUnits(rows) ? 2 : 1) };
}

// An Excel workbook is read as one CSV file, with its sheets one below another.
import Papa from 'papaparse';
import { TidemarkError } from '../../error.ts';
import { numberRepeats } from '../../table/unique-names.ts';
import { MOST_CELLS } from './csv.ts';
import { readWorksheets, type Worksheet } from './worksheets.ts';

const FIGURE = /^\d[\d.,]*(?: \S{1,4})?$/;

/** A ZIP archive lists its files' names in plain. */
export function isWorkbook(bytes: Uint8Array): boolean {
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;
  return isZip && Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes('xl/workbook.xml');
}

/** As opposed to a cover, or a sheet of terms. */
function isTableOfFigures({ headers, rows }: Worksheet): boolean {
  const withFigures = rows.filter(({ cells }) => cells.some((cell) => FIGURE.test(cell)));
  return headers.length > 1 && withFigures.length > rows.length / 2;
}

/** Hidden sheets are left out, as a visitor does not see them. Columns are matched by their headers. */
export function workbookCsv(bytes: Uint8Array): string {
  const shown = readWorksheets(bytes).filter(({ isHidden }) => !isHidden);
  const [longest] = shown.toSorted((one, other) => other.rows.length - one.rows.length);
  const tables = shown.filter(isTableOfFigures);
  const sheets = tables.length > 0 ? tables : shown.filter((sheet) => sheet === longest);
  const columns = new Map<string, { index: number; header: string }>();
  const lines = sheets.flatMap(({ name, headers, rows }) => {
    const own = sheets.length > 1 ? [...headers, headers.some(Boolean) ? 'Sheet' : ''] : headers;
    const indices = numberRepeats(own.map((header) => header.toLowerCase() || '#')).map((key, at) => {
      if (!columns.has(key)) columns.set(key, { index: columns.size, header: own[at]! });
      return columns.get(key)!.index;
    });
    return rows.map(({ cells }) => ({ indices, cells: [...cells, name] }));
  });
  if (lines.length * columns.size > MOST_CELLS)
    throw new TidemarkError('limit', 'The workbook has more than 5 million cells.');
  const body = lines.map(({ indices, cells }) => {
    const line = Array.from({ length: columns.size }, () => '');
    indices.forEach((index, at) => (line[index] = cells[at]!));
    return line;
  });
  const headers = [...columns.values()].map(({ header }) => header);
  // A title may name the currency. Many would hide where the table begins.
  const title = [...new Set(sheets.flatMap(({ titles }) => titles))].join(' / ');
  const table = [...(title && headers.length > 1 ? [[title]] : []), headers, ...body];
  return lines.length === 0 ? '' : `sep=;\n${Papa.unparse(table, { delimiter: ';', newline: '\n' })}\n`;
}

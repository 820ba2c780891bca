import { createRequire } from 'node:module';
import type * as SheetJs from '@e965/xlsx';
import type * as Fflate from 'fflate';
import Papa from 'papaparse';
import { TidemarkError } from '../../error.ts';
import { tidy } from '../../text/tidy.ts';
import { readCsv } from './csv.ts';
import { numberText } from './number-format.ts';

export interface Worksheet {
  name: string;
  isHidden: boolean;
  /** The rows above its table. */
  titles: string[];
  /** Those of its table, below any titles. A column "Link" is added where cells link to pages that they do not spell out. */
  headers: string[];
  /** Each with its number in the sheet. */
  rows: { number: number; cells: string[] }[];
}

const MOST_MEGABYTES = 32;
const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
const MOST_PARTS = 10_000;
const MOST_ROWS = 1_048_576;
const MOST_COLUMNS = 16_384;
/** Deflate packs a thousandfold at most, so the limit is never passed by much. */
const SLICE_BYTES = 8192;
/** Pictures, charts, comments and macros stay packed. */
const NEEDED_PART = /^\[Content_Types]\.xml$|\.rels$|^xl\/(?:worksheets\/)?[^/]+\.xml$/i;
/** The library makes a cell for each in the range of a link, which may be billions. */
const LINK_TAG = /<(?:\w+:)?hyperlink\b[^<]*/g;
const RANGE_END = /:[$A-Z\d]+/g;

// Few pages are workbooks, so the libraries load on first use. `require` keeps that synchronous.
const require = createRequire(import.meta.url);

function tooLarge(): TidemarkError {
  return new TidemarkError('limit', `The workbook unpacks to more than the limit of ${MOST_MEGABYTES} MB.`);
}

/** The needed parts in a plain archive. They are counted as they unpack, since an archive may lie about sizes. */
function unpacked(bytes: Uint8Array): Uint8Array {
  const { Unzip, UnzipInflate, zipSync } = require('fflate') as typeof Fflate;
  const parts: Record<string, Uint8Array> = {};
  let [total, count] = [0, 0];
  const archive = new Unzip((file) => {
    if (++count > MOST_PARTS) throw tooLarge();
    if (!NEEDED_PART.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      total += chunk.length;
      if (total > MOST_BYTES) throw tooLarge();
      chunks.push(chunk);
      if (!isLast) return;
      const xml = Buffer.concat(chunks).toString('latin1');
      parts[file.name] = Buffer.from(
        xml.replace(LINK_TAG, (tag) => tag.replace(RANGE_END, '')),
        'latin1',
      );
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE_BYTES)
    archive.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
  return zipSync(parts, { level: 0 });
}

function formatCell(cell: SheetJs.CellObject, { SSF }: typeof SheetJs, date1904: boolean): string {
  if (cell.t !== 'n' || !Number.isFinite(cell.v)) return tidy(cell.w ?? String(cell.v ?? ''));
  const [value, format] = [cell.v as number, String(cell.z ?? 'General')];
  const time = SSF.is_date(format) && SSF.parse_date_code(value, { date1904 });
  if (!time) return numberText(value, format, cell.w ?? '');
  const day = value < 1 ? '' : 'yyyy-mm-dd';
  const clock = value % 1 === 0 && day ? '' : `hh:mm${time.S === 0 ? '' : ':ss'}`;
  return SSF.format(`${day} ${clock}`.trim(), value, { date1904 }) as string;
}

function linkOf({ l, f }: SheetJs.CellObject): string | undefined {
  const link = l?.Target.replaceAll('&amp;', '&') ?? /^HYPERLINK\("([^"]+)"[,)]/i.exec(f ?? '')?.[1];
  return link && /^https?:/i.test(link) ? link : undefined;
}

/** Finds the table in a sheet as in a CSV file. `links` has the first link of a row, by its number. */
function findSheetTable(grid: string[][], links: Map<number, string>): Omit<Worksheet, 'name' | 'isHidden'> {
  // A line without a separator would be taken for a note.
  const lines = Array.from(grid, (cells) => (cells ? [...cells, ''] : []));
  const text = `sep=\t\n${Papa.unparse(lines, { delimiter: '\t', newline: '\n' })}`;
  const { headers, rows } = readCsv(text);
  let [number, counted] = [0, 0];
  const numbered = rows.map(({ cells, start }) => {
    for (; counted < start; counted++) if (text[counted] === '\n') number++;
    return { number, cells };
  });
  const isHeaded = headers.some(Boolean);
  const above = grid.slice(0, (numbered[0]?.number ?? Infinity) - 1).filter(Boolean);
  const titles = above.slice(0, isHeaded ? -1 : undefined).map((cells) => tidy(cells.join(' ')));
  if (!numbered.some((row) => links.has(row.number))) return { titles, headers, rows: numbered };
  for (const row of numbered) row.cells.push(links.get(row.number) ?? '');
  return { titles, headers: [...headers, isHeaded ? 'Link' : ''], rows: numbered };
}

function readAll(bytes: Uint8Array): Worksheet[] {
  const library = require('@e965/xlsx') as typeof SheetJs;
  const options = { cellNF: true, cellHTML: false, sheetStubs: true };
  const { SheetNames, Sheets, Workbook } = library.read(unpacked(bytes), options);
  const date1904 = Boolean(Workbook?.WBProps?.date1904);
  let size = 0;
  return SheetNames.flatMap((name, index) => {
    // The library leaves out a sheet that it cannot read.
    const sheet = Sheets[name];
    if (!sheet) throw new Error(`its sheet ${name} is missing`);
    const rows: string[][] = [];
    const links = new Map<number, string>();
    for (const [address, cell] of Object.entries<SheetJs.CellObject>(sheet)) {
      const link = address.startsWith('!') ? undefined : linkOf(cell);
      const text = address.startsWith('!') ? '' : formatCell(cell, library, date1904) || link;
      if (!text) continue;
      const { r: row, c: column } = library.utils.decode_cell(address);
      const cells = (rows[row] ??= []);
      // One long text may stand in many cells.
      size += text.length + Math.max(0, column + 1 - cells.length);
      if (size > MOST_BYTES || row >= MOST_ROWS || column >= MOST_COLUMNS) throw tooLarge();
      cells[column] = text;
      if (link && link !== text && !links.has(row + 1)) links.set(row + 1, link);
    }
    size += rows.length;
    const isHidden = Boolean(Workbook?.Sheets?.[index]?.Hidden);
    return rows.length > 0 ? { name, isHidden, ...findSheetTable(rows, links) } : [];
  });
}

/** The sheets that hold anything. Dates are written as ISO 8601, and a formula gives its saved result. */
export function readWorksheets(bytes: Uint8Array): Worksheet[] {
  try {
    return readAll(bytes);
  } catch (cause) {
    if (cause instanceof TidemarkError) throw cause;
    throw new TidemarkError('failed', 'The workbook is damaged or cut off.', { cause });
  }
}

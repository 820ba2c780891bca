import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { utils, write } from '@e965/xlsx';
import { zipSync } from 'fflate';
import type { ImportChoices } from '../../src/tracker/transfer/import-choices.ts';
import { temporaryFolder, type World } from './world.ts';

export function fileOf(content: string | Uint8Array, name = 'file') {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** The tests' sites are on loopback, which a file reaches only with leave. */
export function importInto(
  { tracker }: World,
  content: string | Uint8Array,
  choices: Partial<ImportChoices> = {},
) {
  return tracker.transfer.importFile(fileOf(content), { name: 'file', allowLocal: true, ...choices });
}

/** A ZIP archive. What is neither text nor bytes is written as JSON. */
export function zipOf(files: Record<string, unknown>) {
  const entries = Object.entries(files).map(([path, content]) => {
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    return [path, Buffer.from(isRaw ? content : JSON.stringify(content))];
  });
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

/** A number with its format, or a text with its link. */
type WorkbookCell = string | number | null | { v: number; z: string } | { v: string; l: { Target: string } };

/** An XLSX file. A sheet whose name begins with a point is hidden. */
export function workbookOf(sheets: Record<string, WorkbookCell[][]>, { date1904 = false } = {}): Buffer {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) {
    const cells = rows.map((row) =>
      row.map((cell) => (cell && typeof cell === 'object' ? { t: 'z' in cell ? 'n' : 's', ...cell } : cell)),
    );
    utils.book_append_sheet(book, utils.aoa_to_sheet(cells), name);
  }
  const Sheets = book.SheetNames.map((name) => ({
    Hidden: name.startsWith('.') ? (1 as const) : (0 as const),
  }));
  book.Workbook = { Sheets, WBProps: { date1904 } };
  return write(book, { type: 'buffer', bookType: 'xlsx', compression: true, bookSST: true }) as Buffer;
}

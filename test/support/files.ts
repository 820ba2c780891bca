import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateRawSync } from 'node:zlib';
import { utils, write } from '@e965/xlsx';
import type { ImportChoices } from '../../src/tracker/transfer/import-choices.ts';
import { type openWorld, temporaryFolder } from './world.ts';

export function fileOf(content: string | Uint8Array, name = 'file') {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** The tests' sites are on loopback, which a file reaches only with leave. */
export function importInto(
  { tracker }: Awaited<ReturnType<typeof openWorld>>,
  content: string | Uint8Array,
  choices: Partial<ImportChoices> = {},
) {
  return tracker.transfer.importFile(fileOf(content), { name: 'file', allowLocal: true, ...choices });
}

/** Little-endian fields, each as its value and its size in bytes. */
function fields(...given: [number, number][]) {
  return Buffer.concat(
    given.map(([value, size]) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer, 0, size)),
  );
}

/** A ZIP archive. What is neither text nor bytes is written as JSON. */
export function zipOf(files: Record<string, unknown>) {
  const [bodies, directory]: [Buffer[], Buffer[]] = [[], []];
  for (const [path, content] of Object.entries(files)) {
    const [name, data] = [
      Buffer.from(path),
      Buffer.from(
        typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
      ),
    ];
    const packed = deflateRawSync(data);
    const shared = fields(
      [20, 4],
      [8, 6],
      [crc32(data), 4],
      [packed.length, 4],
      [data.length, 4],
      [name.length, 4],
    );
    const offset = Buffer.concat(bodies).length;
    directory.push(fields([0x02014b50, 4], [20, 2]), shared, Buffer.alloc(10), fields([offset, 4]), name);
    bodies.push(fields([0x04034b50, 4]), shared, name, packed);
  }
  const [count, body, index] = [Object.keys(files).length, Buffer.concat(bodies), Buffer.concat(directory)];
  return Buffer.concat([
    body,
    index,
    fields([0x06054b50, 8], [count, 2], [count, 2], [index.length, 4], [body.length, 6]),
  ]);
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

import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { TidemarkError } from '../error.ts';
import { isGarbled } from '../markup/decode.ts';
import { parseJsonBody } from '../reader/page/data/json-body.ts';
import { openContent } from '../reader/page/open.ts';
import { isWorkbook } from '../reader/page/workbook.ts';
import type { Worksheet } from '../reader/page/worksheets.ts';
import { unreadableFile } from '../file-error.ts';
import { unpack } from '../xmltv/index.ts';
import { isPlaylist } from './m3u.ts';
import { limitedReader, readBackup } from './backup-files.ts';
import { sheetKindOf, readSheet, readWorksheet, type Sheet } from './sheet.ts';
import { readAddressCells, readAddressLines, readAddressSheet } from './watches/addresses.ts';
import { readBookmarksHtml, readBookmarksJson } from './watches/bookmarks.ts';
import { readChangedetectionFiles, readChangedetectionJson } from './changedetection/read.ts';
import { notCarried } from './watches/fields.ts';
import { readRecipeFile } from './watches/recipe-file.ts';
import { readUrlwatch } from './watches/urlwatch.ts';
import { type WatchEntry, isSkipped, type WatchFile } from './watches/watch.ts';

type WatchFormat = 'changedetection' | 'urlwatch' | 'bookmarks' | 'addresses' | 'recipes';

/** A guide and a database may be huge, so they are only named here. */
export type Recognised =
  | ({ format: WatchFormat } & WatchFile)
  /** A workbook may have wish lists beside its prices. */
  | ({ format: 'history'; sheets: Sheet[] } & WatchFile)
  | { format: 'xmltv' }
  | { format: 'playlist' }
  | { format: 'everything' };

/** A workbook is read as a page is, in a thread whose time and memory are limited. */
type WorkbookReader = (body: Uint8Array) => Promise<Worksheet[]>;

const OPENING_BYTES = 16 * 1024;
const URLWATCH_JOB = /^["']?(?:url|navigate|command)["']? ?:(?:\s|$)/m;
const JSON_MEMBER = /"(?:watching|sources|roots)" ?: ?[[{]/;
const BOOKMARKS = /<!doctype netscape-bookmark|<dt>\s*<a\s/i;

function unknownFormat(name: string, what: string): TidemarkError {
  const formats =
    'XMLTV, M3U playlists, changedetection.io backups, urls.yaml, bookmarks, addresses, prices in CSV or XLSX, and its own exports of sources to share and of everything';
  return new TidemarkError('failed', `${name} is ${what}, but Tidemark imports ${formats}.`);
}

function fromJson(text: string, name: string): Recognised {
  const parsed = parseJsonBody(text);
  if (parsed === undefined) throw unknownFormat(name, 'JSON that is cut off or malformed');
  const json = Object(parsed) as object;
  const readers = {
    recipes: readRecipeFile,
    bookmarks: readBookmarksJson,
    changedetection: readChangedetectionJson,
  };
  for (const [format, read] of Object.entries(readers)) {
    const file = read(json);
    if (file) return { format: format as WatchFormat, ...file };
  }
  throw unknownFormat(name, 'JSON of another kind');
}

function fromSheets(all: Sheet[], notes: string[] = []): Extract<Recognised, WatchFile> {
  const { history: sheets, addresses = [] } = Object.groupBy(all, (sheet) => sheetKindOf(sheet)!);
  const entries = addresses.flatMap(readAddressSheet);
  const file = { entries, notes: [...addresses.flatMap((sheet) => sheet.notes()), ...notes] };
  return sheets ? { format: 'history', sheets, ...file } : { format: 'addresses', ...file };
}

function noAddresses(name: string): TidemarkError {
  return new TidemarkError(
    'failed',
    `${name} holds no web address, and no columns headed “Date” and “Price”.`,
  );
}

function fromLines(text: string, name: string): Recognised {
  const sheet = readSheet(text);
  if (sheetKindOf(sheet)) return fromSheets([sheet]);
  const entries = readAddressLines(text);
  if (entries.every(isSkipped)) throw noAddresses(name);
  return { format: 'addresses', entries, notes: [] };
}

/** Each visible sheet is read as a CSV file would be. */
function fromWorkbook(all: Worksheet[], name: string): Recognised {
  const [sheets, unread, entries]: [Sheet[], string[], WatchEntry[]] = [[], [], []];
  for (const worksheet of all) {
    const sheet = readWorksheet(worksheet, all.length === 1);
    const bare = sheetKindOf(sheet) ? [] : readAddressCells(worksheet, all.length === 1);
    if (worksheet.isHidden || !(sheetKindOf(sheet) || bare.length > 0)) unread.push(worksheet.name);
    else if (sheetKindOf(sheet)) sheets.push(sheet);
    else entries.push(...bare);
  }
  if (unread.length === all.length) throw noAddresses(name);
  const file = fromSheets(sheets, notCarried(unread, 'from the sheets'));
  return { ...file, entries: [...file.entries, ...entries] };
}

function fromBytes(body: Uint8Array, name: string): Recognised {
  const { format, binary, text } = openContent({ body, url: 'about:blank' });
  if (binary) throw unknownFormat(name, binary);
  if (format === 'json') return fromJson(text, name);
  if (BOOKMARKS.test(text)) return { format: 'bookmarks', ...readBookmarksHtml(text) };
  if (/^\s*<(?!https?:)/.test(text)) throw unknownFormat(name, 'a page');
  if (JSON_MEMBER.test(text)) throw unknownFormat(name, 'JSON with other text around it');
  if (isGarbled(text))
    throw new TidemarkError(
      'failed',
      `The encoding of ${name} cannot be told, so save it as UTF-8 (in Excel, “CSV UTF-8”).`,
    );
  if (URLWATCH_JOB.test(text)) return { format: 'urlwatch', ...readUrlwatch(text.replace(/\r\n?/g, '\n')) };
  return fromLines(text, name);
}

async function isGuide(path: string): Promise<boolean> {
  const stream = createReadStream(path);
  try {
    await using found = await unpack(stream);
    return found.isXmltv;
  } finally {
    stream.destroy();
  }
}

async function fromPath(path: string, name: string, readWorkbook: WorkbookReader): Promise<Recognised> {
  const kind = await stat(path);
  const isFolder = kind.isDirectory();
  // It is read twice, which would lose the beginning of a pipe.
  if (!isFolder && !kind.isFile())
    throw new TidemarkError('failed', `${name} is not a file; save it as one first.`);
  const opening = isFolder ? Buffer.alloc(0) : await buffer(createReadStream(path, { end: OPENING_BYTES }));
  const startsWith = (signature: string): boolean =>
    opening.toString('latin1', 0, signature.length) === signature;
  if (!isFolder && (await isGuide(path))) return { format: 'xmltv' };
  if (isFolder || startsWith('PK\x03\x04')) {
    const backup = await readBackup(path, isFolder);
    if (backup) return { format: 'changedetection', ...readChangedetectionFiles(backup) };
  }
  // Its addresses hold passwords, and must not be taken for a list of pages to track.
  if (isPlaylist(name, opening)) return { format: 'playlist' };
  if (startsWith('SQLite format 3\0')) return { format: 'everything' };
  if (startsWith('\x1f\x8b') || startsWith('\xfd7zXZ')) return { format: 'xmltv' };
  const body = await limitedReader()(createReadStream(path));
  return isWorkbook(body) ? fromWorkbook(await readWorkbook(body), name) : fromBytes(body, name);
}

/** Tells what a file is by its content, and reads it. */
export function recognise(path: string, name: string, readWorkbook: WorkbookReader): Promise<Recognised> {
  return fromPath(path, name, readWorkbook).catch((cause: unknown) => {
    throw unreadableFile(name, cause);
  });
}

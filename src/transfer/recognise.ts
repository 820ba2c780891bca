import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { TidemarkError } from '../error.ts';
import { openContent } from '../reader/page/content.ts';
import { parseJsonBody } from '../reader/page/data/json-body.ts';
import { unreadableFile } from '../file-error.ts';
import { unpack } from '../xmltv/index.ts';
import { filesInFolder, filesInZip, jsonOfFiles, limitedReader } from './backup-files.ts';
import { looksLikePlaylist } from './m3u.ts';
import { readSheet, type Sheet } from './sheet.ts';
import { readAddressLines, readAddressSheet } from './watches/addresses.ts';
import { readBookmarksHtml, readBookmarksJson } from './watches/bookmarks.ts';
import { readChangedetectionFiles, readChangedetectionJson } from './watches/changedetection.ts';
import { readRecipeFile } from './watches/recipe-file.ts';
import { readUrlwatch } from './watches/urlwatch.ts';
import { type Entry, isSkipped } from './watches/watch.ts';

type WatchFormat = 'changedetection' | 'urlwatch' | 'bookmarks' | 'addresses' | 'recipes';

/** A guide and a database may be huge, so they are only named here. */
export type Recognised =
  | { format: WatchFormat; entries: Entry[] }
  | { format: 'history'; sheet: Sheet }
  | { format: 'xmltv' }
  | { format: 'playlist' }
  | { format: 'everything' };

const OPENING_BYTES = 16 * 1024;
const URLWATCH_JOB = /^["']?(?:url|navigate|command)["']? ?:(?:\s|$)/m;
const JSON_MEMBER = /"(?:watching|sources|roots)" ?: ?[[{]/;
const BOOKMARKS = /<!doctype netscape-bookmark|<dt>\s*<a\s/i;

function unknownFormat(name: string, what: string): TidemarkError {
  const formats =
    'XMLTV, changedetection.io backups, urls.yaml, bookmarks, addresses, prices in CSV, and its own exports of sources to share and of everything';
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
    const entries = read(json);
    if (entries) return { format: format as WatchFormat, entries };
  }
  throw unknownFormat(name, 'JSON of another kind');
}

function fromLines(text: string, name: string): Recognised {
  const sheet = readSheet(text);
  const has = (role: Sheet['roles'][number]): boolean => sheet.roles.includes(role);
  // In a bare list, the first address would pass for a header.
  const isHeaded =
    sheet.headers.length > 1 && !sheet.headers.some((header) => /:\/\/|\w\.\w+\//.test(header));
  if (isHeaded && has('date') && (has('price') || !has('address'))) return { format: 'history', sheet };
  if (isHeaded && has('address')) return { format: 'addresses', entries: readAddressSheet(sheet) };
  const entries = readAddressLines(text);
  if (!entries.every(isSkipped)) return { format: 'addresses', entries };
  throw new TidemarkError(
    'failed',
    `${name} holds no web address, and no columns headed “Date” and “Price”.`,
  );
}

function fromBytes(body: Uint8Array, name: string): Recognised {
  const { format, binary, text } = openContent({ body, url: 'about:blank' });
  if (binary) throw unknownFormat(name, binary);
  if (format === 'json') return fromJson(text, name);
  if (BOOKMARKS.test(text)) return { format: 'bookmarks', entries: readBookmarksHtml(text) };
  if (/^\s*<(?!https?:)/.test(text)) throw unknownFormat(name, 'a page');
  if (JSON_MEMBER.test(text)) throw unknownFormat(name, 'JSON with other text around it');
  const garbled = text.indexOf('\ufffd');
  if (garbled >= 0) {
    const line = text.slice(0, garbled).split(/\r\n?|\n/).length;
    throw new TidemarkError(
      'failed',
      `Line ${line} of ${name} is not UTF-8, so save the file as UTF-8 (in Excel, “CSV UTF-8”).`,
    );
  }
  if (URLWATCH_JOB.test(text))
    return { format: 'urlwatch', entries: readUrlwatch(text.replace(/\r\n?/g, '\n')) };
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

async function fromPath(path: string, name: string): Promise<Recognised> {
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
    const files = await jsonOfFiles(isFolder ? filesInFolder(path) : filesInZip(path));
    return { format: 'changedetection', entries: readChangedetectionFiles(files) };
  }
  // Its addresses hold passwords, and must not be taken for a list of pages to track.
  if (/\.m3u8?$/i.test(name) || looksLikePlaylist(opening)) return { format: 'playlist' };
  if (startsWith('SQLite format 3\0')) return { format: 'everything' };
  if (startsWith('\x1f\x8b') || startsWith('\xfd7zXZ')) return { format: 'xmltv' };
  return fromBytes(await limitedReader()(createReadStream(path)), name);
}

/** Tells what a file is by its content, and reads it. */
export function recognise(path: string, name: string): Promise<Recognised> {
  return fromPath(path, name).catch((cause: unknown) => {
    throw unreadableFile(name, cause);
  });
}

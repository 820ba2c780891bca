import { decode } from '../../markup/index.ts';
import { COMMENT_OR_FENCE } from './csv.ts';
import type { Page } from './page.ts';
import { startsLikeJson } from './data/json-body.ts';
import { isWorkbook } from './workbook.ts';

export type Format = 'html' | 'xml' | 'json' | 'csv' | 'binary';

const OPENING_BYTES = 2048;

/** File signatures, matched against the first bytes read as Latin-1. */
const SIGNATURES: [name: string, signature: RegExp][] = [
  ['a PDF', /^%PDF-/],
  ['an image', /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:avif|heic))/s],
  ['a sound or video file', /^(?:OggS|fLaC|RIFF....(?:WAVE|AVI )|[^ -~]...ftyp)/s],
  ['a ZIP archive or an Office document', /^PK[^ -~]{2}/],
  ['an Office document', /^\xd0\xcf.\xe0/s],
  ['a compressed file', /^(?:[^ -~]\x8b|\x28\xb5\x2f\xfd|\xfd7zXZ|BZh\d1AY|7z\xbc\xaf)/],
];
/** Text may hold a stray control character; more than this share means that it is not text. */
const MOST_CONTROL_CHARACTERS = 0.05;

const HTML_ELEMENTS = new Set(
  `html head body title meta link script style noscript base div span p a b i u em strong br hr img
  h1 h2 h3 h4 h5 h6 ul ol li dl dt dd table thead tbody tr td th form input select option button
  main section article header footer nav aside figure pre font center iframe frameset template`.split(/\s+/),
);

/** What a page is. Its first bytes outrank its content type: servers mislabel, and files have none. */
export function detectFormat(page: Page): { format: Format; binary?: string; isWorkbook?: boolean } {
  if (isWorkbook(page.body)) return { format: 'csv', isWorkbook: true };
  const bytes = page.body.subarray(0, OPENING_BYTES);
  const signature = String.fromCharCode(...bytes.subarray(0, 16));
  const known = SIGNATURES.find(([, pattern]) => pattern.test(signature));
  if (known) return { format: 'binary', binary: known[0] };

  const opening = decode(bytes, { contentType: page.contentType }).trimStart();
  const type = page.contentType?.split(';')[0]?.trim().toLowerCase() ?? '';
  if (opening.startsWith('<')) return { format: isXml(opening, type) ? 'xml' : 'html' };
  if (!isText(opening)) return { format: 'binary', binary: 'a binary file' };
  if (startsLikeJson(opening)) return { format: 'json' };
  return { format: isCsv(opening, type, page.url) ? 'csv' : 'html' };
}

function isText(opening: string): boolean {
  const controls = opening.match(/[^\P{Cc}\t\n\f\r]/gu)?.length ?? 0;
  return controls <= Math.max(1, opening.length * MOST_CONTROL_CHARACTERS);
}

function isXml(opening: string, type: string): boolean {
  if (/<!doctype\s+html|<(?:html|body)[\s>]/i.test(opening.split('<![CDATA[')[0] ?? '')) return false;
  if (opening.startsWith('<?xml') || /[/+]xml$/.test(type)) return !type.includes('xhtml');

  const root = /<([a-z_][\w:.-]*)/i.exec(opening)?.[1]?.toLowerCase();
  if (root === undefined || HTML_ELEMENTS.has(root)) return false;
  // An unknown root may still be a custom element around an HTML fragment.
  return !/<(?:div|span|td|li|script)[\s>]/i.test(opening);
}

function isCsv(opening: string, type: string, url: string): boolean {
  if (/<(?:!doctype|html|head|body|div|table|p|br|span)[\s>/]/i.test(opening)) return false;
  if (/csv|separated-values/.test(type) || /\.[ct]sv(?:$|[?#])/i.test(url)) return true;

  const lines = opening
    .replaceAll(/"[^"]*"/g, '')
    .split(/[\r\n]+/)
    .filter((line) => line.trim() !== '' && !COMMENT_OR_FENCE.test(line));
  return [',', ';', '\t', '|'].some((separator) => isRegular(lines, separator));
}

/** Whether most lines have one and the same number of cells. */
function isRegular(lines: string[], separator: string): boolean {
  const byWidth = Map.groupBy(lines, (line) => line.split(separator).length);
  return [...byWidth].some(
    ([width, alike]) => width > 1 && alike.length > 1 && alike.length > lines.length / 2,
  );
}

import type { Worksheet } from '../../reader/page/worksheets.ts';
import { quoted } from '../../text/phrases.ts';
import { clip, tidy } from '../../text/tidy.ts';
import type { Sheet, SheetRow } from '../sheet.ts';
import { type WatchEntry, isSkipped, type Watch } from './watch.ts';

const WEB_ADDRESS = /https?:\/\/(?:(?![,;]https?:\/\/)[^\s<>"])+/gi;
const BARE_ADDRESS = /^"?((?:[\w-]+\.)+[a-z]{2,}(?:[:/?][^\s"]*?)?)"?[,;]{0,50}$/i;
/** A line that is one address in quotation marks or angle brackets, with whatever spaces. */
const ENCLOSED = /^(?:"(https?:\/\/[^"]+)"|<(https?:\/\/[^<>]+)>)[,;]{0,50}$/i;
/** What begins a remark, or another cell, after an address. */
const REMARK = /\t|[,;] | (?:[#|([]|[-–—]+ |\/\/ )/;
/** Words that end as an address does: in a file's name, a path or a parameter. */
const ADDRESS_END =
  /(?:\.(?:html?|php|aspx?|jsp|json|xml|csv|xlsx)|[?&][\w-]{1,50}=\S{0,999}|\/\S{0,999}\/\S{0,999})$/i;
const OPEN_SEARCH = /[?&](?:[qks]|query|search\w{0,20}|keywords?|term|text|_nkw)=[^&#]{1,200}$/i;
const LONGEST_LINE = 10_000;
const SHOWN_LENGTH = 80;

/** Without the other cells of its row, or the punctuation of its sentence. */
function trimmed({ 0: found, input, index }: RegExpExecArray): string {
  const nextCell = input[index - 1] === ',' ? ',' : /;(?!\w+=)/;
  const address = found.split(nextCell)[0]!.replace(/[.,]{1,50}$/, '');
  return address.includes('(') ? address : address.replace(/\)$/, '');
}

function addressesIn(line: string): string[] {
  if (line.length > LONGEST_LINE) return [];
  const whole = [...line.matchAll(WEB_ADDRESS)].map(trimmed);
  return whole.length > 0 ? whole : (BARE_ADDRESS.exec(line)?.slice(1) ?? []);
}

/** Words after an address may be a remark, or the rest of an address that has spaces. */
function withSpaces(url: string, line: string): { url: string; longerUrl?: string } {
  const after = line
    .slice(line.indexOf(url) + url.length)
    .split(REMARK)[0]!
    .trimEnd();
  if (!/^ [^"<>]+$/.test(after) || !/^(?:https?:\/\/)?[^/]+\/[^/]/i.test(url) || url.endsWith('/'))
    return { url };
  return ADDRESS_END.test(after) || OPEN_SEARCH.test(url)
    ? { url: url + after }
    : { url, longerUrl: url + after };
}

function watchesIn(line: string, place: string): Watch[] {
  const enclosed = ENCLOSED.exec(line)?.slice(1).find(Boolean);
  const urls = enclosed ? [enclosed] : addressesIn(line);
  const found = urls.map((url) => (urls.length === 1 && !enclosed ? withSpaces(url, line) : { url }));
  const rest = tidy(found.reduce((text, { url }) => text.replace(url, ' '), line));
  const notes = /[\p{L}\d]/u.test(rest) ? [`The rest of its line is not carried over: ${quoted(rest)}.`] : [];
  return found.map(({ url, ...longer }) => ({ place, source: { url }, ...longer, notes }));
}

/** Addresses in lines of text, which may have notes around them. A line that begins with # is a comment. */
export function readAddressLines(text: string, unit: string = 'Line'): WatchEntry[] {
  return text.split(/\r\n?|\n/).flatMap((given, index): WatchEntry[] => {
    const line = given
      .split(/\t| {2,}/)
      .map(tidy)
      .filter(Boolean)
      .join('\t');
    const place = `${unit} ${index + 1}`;
    if (/^(?:#|[\s,;"]*$)/.test(line)) return [];
    const watches = watchesIn(line, place);
    return watches.length > 0
      ? watches
      : [{ place, subject: clip(tidy(line), SHOWN_LENGTH), reason: 'It holds no web address.' }];
  });
}

/** Addresses in a sheet that has no column headed for them. Empty if it has none. */
export function readAddressCells({ name, titles, headers, rows }: Worksheet, isAlone: boolean): WatchEntry[] {
  const first = rows[0]?.number ?? 2;
  const lines = Array.from({ length: rows.at(-1)?.number ?? 1 }, () => '');
  // The first address passes for a header, or for a title.
  lines[Math.max(first - 2, 0)] = [...titles, ...headers].join('\t');
  for (const { number, cells } of rows) lines[number - 1] = cells.join('\t');
  const entries = readAddressLines(lines.join('\n'), isAlone ? 'Row' : `${name}, row`);
  return entries.every(isSkipped) ? [] : entries;
}

/** The tags and the target of a row. */
export function wishesOf({ cell }: SheetRow): Required<Pick<Watch, 'tags' | 'priceRules'>> {
  const [tags, amount] = [cell('tags').split(/[,;]/), cell('target')];
  if (amount === '') return { tags, priceRules: [] };
  const currency = cell('currency');
  // A sign is read with the amount, as what "$" means depends on the shop.
  const target = /^[a-z]{3}$/i.test(currency)
    ? { amount, currency }
    : { amount: /^[\d.,' ]+$/.test(amount) ? `${amount} ${currency}`.trim() : amount };
  return { tags, priceRules: [{ type: 'below', ...target }] };
}

/** A spreadsheet with a column of addresses, and perhaps of names, tags and target prices. */
export function readAddressSheet(sheet: Sheet): WatchEntry[] {
  return sheet.rows.map((row) => {
    const { place, cell } = row;
    const [url, name, wishes] = [cell('address'), cell('name'), wishesOf(row)];
    if (url === '') return { place, subject: name, reason: 'It holds no web address.', tags: wishes.tags };
    return { place, source: { url, title: name || undefined }, ...wishes };
  });
}

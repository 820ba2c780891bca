import { clip, tidy } from '../../text/tidy.ts';
import type { Sheet } from '../sheet.ts';
import type { Entry } from './watch.ts';

const WEB_ADDRESS = /https?:\/\/(?:(?![,;]https?:\/\/)[^\s<>"])+/gi;
const BARE_ADDRESS = /^"?((?:[\w-]+\.)+[a-z]{2,}(?:[:/?][^\s"]*?)?)"?[,;]{0,50}$/i;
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

/** Addresses in lines of text, which may have notes around them. A line that begins with # is a comment. */
export function readAddressLines(text: string): Entry[] {
  return text.split(/\r\n?|\n/).flatMap((given, index): Entry[] => {
    const line = tidy(given);
    const place = `Line ${index + 1}`;
    if (/^(?:#|[\s,;"]*$)/.test(line)) return [];
    const addresses = addressesIn(line);
    if (addresses.length > 0) return addresses.map((url) => ({ place, source: { url } }));
    return [{ place, subject: clip(line, SHOWN_LENGTH), reason: 'It holds no web address.' }];
  });
}

/** A spreadsheet with a column of addresses, and perhaps of names, tags and target prices. */
export function readAddressSheet(sheet: Sheet): Entry[] {
  return sheet.rows.map(({ place, cell }) => {
    const [url, name, target] = [cell('address'), cell('name'), cell('target')];
    if (url === '') return { place, subject: name, reason: 'It holds no web address.' };
    return {
      place,
      source: { url, title: name || undefined },
      tags: cell('tags').split(/[,;]/),
      priceRules: target === '' ? [] : [{ type: 'below', amount: target.replace(/ ?\p{Sc} ?/u, '') }],
    };
  });
}

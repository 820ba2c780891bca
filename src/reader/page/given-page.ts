import { TidemarkError } from '../../error.ts';
import { CURRENCY_CODES } from '../../values/currency-marks.ts';
import { parseDay } from '../../values/day.ts';
import { isTimeZone } from '../../values/zone.ts';
import type { Page } from './page.ts';
import { type Kind, KINDS } from '../kinds.ts';
import { withCharset } from '../../text/charset.ts';
import { quoted } from '../../text/phrases.ts';

/** A page as a caller may give it: with its body as text, or as nothing but that text. */
export type GivenPage = string | (Omit<Page, 'body'> & { body: Uint8Array | string });

/** Refuses what the caller got wrong. What the site got wrong is a reading's status, and no error. */
export function pageFrom(given: GivenPage): Page {
  if (typeof given === 'string' && /^https?:\/\/\S+$/.test(given)) {
    throw new TidemarkError(
      'invalid',
      'That is an address, and the library fetches nothing: give it the page itself.',
    );
  }
  const page = typeof given === 'string' ? { body: given, url: 'about:blank' } : given;
  if (!(typeof page?.body === 'string' || page?.body instanceof Uint8Array) || typeof page.url !== 'string') {
    throw new TidemarkError(
      'invalid',
      'A page is a string, or has a url and a body of text or bytes (a Uint8Array).',
    );
  }
  const { date, timezone, currency } = page;
  if (date != null && (typeof date !== 'string' || parseDay(date) === undefined)) {
    throw new TidemarkError('invalid', `${quoted(String(date))} is not a date; write it as YYYY-MM-DD.`);
  }
  if (timezone != null && (typeof timezone !== 'string' || !isTimeZone(timezone))) {
    throw new TidemarkError(
      'invalid',
      `${quoted(String(timezone))} is not a time zone; give a name such as Europe/London.`,
    );
  }
  if (currency != null && !CURRENCY_CODES.includes(currency))
    throw new TidemarkError(
      'invalid',
      `${quoted(String(currency))} is not a currency; give a code such as CAD.`,
    );
  if (typeof page.body !== 'string') return page as Page;
  // Text is decoded already, whatever encoding it names.
  return { ...page, body: Buffer.from(page.body), contentType: withCharset(page.contentType, 'utf-8') };
}

export function isKind(value: unknown): value is Kind {
  return KINDS.includes(value as Kind);
}

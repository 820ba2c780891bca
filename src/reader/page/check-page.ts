import { TidemarkError } from '../../error.ts';
import { parseDay } from '../../values/day.ts';
import { isTimeZone } from '../../values/zone.ts';
import type { Page } from './page.ts';
import { type Kind, KINDS } from '../kinds.ts';
import { quoted } from '../../text/phrases.ts';

/** Refuses what the caller got wrong. What the site got wrong is a reading's status, and no error. */
export function checkPage(page: Page): void {
  if (!(page?.body instanceof Uint8Array) || typeof page.url !== 'string') {
    throw new TidemarkError('invalid', 'A page needs a body of bytes (a Uint8Array) and a url.');
  }
  const { date, timezone } = page;
  if (date != null && (typeof date !== 'string' || parseDay(date) === undefined)) {
    throw new TidemarkError('invalid', `${quoted(String(date))} is not a date; write it as YYYY-MM-DD.`);
  }
  if (timezone != null && (typeof timezone !== 'string' || !isTimeZone(timezone))) {
    throw new TidemarkError(
      'invalid',
      `${quoted(String(timezone))} is not a time zone; give a name such as Europe/London.`,
    );
  }
}

export function isKind(value: unknown): value is Kind {
  return KINDS.includes(value as Kind);
}

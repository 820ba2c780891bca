import { findDate } from '../../values/date.ts';
import { type Day, parseDay } from '../../values/day.ts';
import { machineZone } from '../../values/zone.ts';
import type { Content } from '../../reader/page/content.ts';
import type { Findings } from '../../reader/outcome.ts';
import type { Page } from '../../reader/page/page.ts';
import { spellOut } from '../../reader/page/naming.ts';
import { fold } from '../../text/tidy.ts';
import { GUIDE } from './listing/page/wording.ts';

export type GuideZone = NonNullable<Findings<unknown, unknown>['timezone']>;

/** The zone of clock times: the user's, else the one that the page states, else the machine's. */
export function zoneOf(page: Page, stated?: string): GuideZone {
  if (page.timezone) return { name: page.timezone, from: 'user' };
  return stated ? { name: stated, from: 'page' } : { name: machineZone(), from: 'machine' };
}

const DATE_IN_ADDRESS = /(?<!\d)(?:20\d\d[-/._]?\d\d[-/._]?\d\d|\d\d[-/._]\d\d[-/._]20\d\d)(?!\d)/;

function dateInAddress(address: string): string | undefined {
  return DATE_IN_ADDRESS.exec(address.replace(/%2f/gi, '/'))?.[0];
}

export function hasDateInAddress(address: string): boolean {
  return dateInAddress(address) !== undefined;
}

/** The day that the page was asked for: as the caller says, else as its address does. */
export function askedDay(page: Page): Day | undefined {
  if (page.date) return parseDay(page.date);
  const written = dateInAddress(page.url);
  return written === undefined ? undefined : findDate(written)?.day;
}

/** Whether the address or the title says "guide", "EPG" or the like. */
export function saysGuide(content: Content): boolean {
  const title = content.format === 'html' ? content.document.title : '';
  return GUIDE.test(`${spellOut(content.page.url)} ${fold(title ?? '')}`);
}

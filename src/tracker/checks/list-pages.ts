import { read } from '../../reader/read.ts';
import { TidemarkError } from '../../error.ts';
import type { Page } from '../../reader/page/page.ts';
import type { Reading } from '../../reader/reading.ts';
import type { Network } from '../../fetch/address-policy.ts';
import { isGood } from '../../store/check-status.ts';
import type { Context } from '../runtime/context.ts';
import type { Target, Visit } from './visit.ts';

const DEFAULT_MAX_PAGES = 5;

/** Follows a list's "next" links. A page that fails ends the walk and leaves the visit incomplete. */
export async function followListPages(
  { gate }: Context,
  { options }: Target,
  first: Visit,
  network: Network,
): Promise<Visit> {
  const asked = new Set(first.pages.map((page) => page.url));
  let visit = first;
  let suppliedBy = network;
  while (visit.pages.length < (options.maxPages ?? DEFAULT_MAX_PAGES)) {
    const { nextUrl } = visit.reading;
    if (nextUrl === undefined || asked.has(nextUrl)) break;
    asked.add(nextUrl);
    try {
      const {
        body,
        url,
        contentType,
        network: servedFrom,
      } = await gate.fetch({ url: nextUrl, suppliedBy, isFollowedLink: true });
      suppliedBy = servedFrom;
      visit = withListPage(visit, { ...first.pages[0], body, url, contentType });
    } catch (error) {
      if (!(error instanceof TidemarkError)) throw error;
      return {
        ...visit,
        shortfall: `Page ${visit.pages.length + 1} of the list is missing: ${error.message}`,
      };
    }
  }
  return withStatedTotal(visit);
}

/** A list that says that it has more items than were read is incomplete, so those that were not seen have not left. */
export function withStatedTotal(visit: Visit): Visit {
  const { records, total = 0 } = visit.reading;
  if (visit.shortfall !== undefined || records.length >= total) return visit;
  return { ...visit, shortfall: `Only ${records.length} of the list’s ${total} items could be read.` };
}

/** Adds a later page, read with the recipe that the first page gave. */
export function withListPage(visit: Visit, page: Page): Visit {
  const { reading } = visit;
  if (reading.kind !== 'list' || !reading.recipe || !isGood(reading.status)) return visit;
  const pages = [...visit.pages, page];
  const later = read(page, reading.recipe) as Reading & { kind: 'list' };
  const joined = { ...reading, records: [...reading.records, ...later.records], nextUrl: later.nextUrl };
  if (isGood(later.status)) return { ...visit, pages, reading: joined };
  return {
    pages,
    reading: joined,
    shortfall: `Page ${pages.length} of the list could not be read: ${later.reason}`,
  };
}

import { TidemarkError } from '../../error.ts';
import type { ListEnd } from '../../fetch/browser/browser.ts';
import { isAbsent } from '../../fetch/failures.ts';
import { LIST_SECONDS } from '../../fetch/limits.ts';
import type { Answer } from '../../fetch/request.ts';
import { MOST_LIST_PAGES } from '../../limits.ts';
import type { Page } from '../../reader/page/page.ts';
import type { ReadingOf } from '../../reader/reading.ts';
import { counted } from '../../text/phrases.ts';
import { DAY } from '../../time-units.ts';
import type { Context } from '../runtime/context.ts';
import { isSure } from './doubt.ts';
import type { Shortfall, Visit } from './outcome.ts';
import type { Target } from './request.ts';

interface PageSource {
  /** A list's later page; why it is not to be had; or undefined if there is none. */
  pageAt(url: string, position: number): Promise<Page | Shortfall | undefined>;
  /** For a list with no next link: its first page again, with all that "Load more" and scrolling add to it. */
  restOfPage(isPromised: boolean): Promise<{ page?: Page; shortfall?: Shortfall }>;
  /** Whether the list is known to end here. A single empty page may be a passing fault of the shop. */
  mayEndAt(pageCount: number): boolean;
}

/** All of a check's pages are in memory at once. */
const MOST_MEGABYTES = 128;

/** Reads a list to its end, each later page with the recipe that the first gave. */
export async function readListPages(
  { pool }: Context,
  target: Pick<Target, 'leastConfidence'>,
  first: Visit,
  source: PageSource,
): Promise<Visit> {
  const opening = first.reading as ReadingOf<'list'>;
  const [pages, records] = [[...first.pages], [...opening.records]];
  const keys = new Set(records.map(({ key }) => key));
  const ended = (shortfall?: Shortfall): Visit => ({ pages, reading: { ...opening, records }, shortfall });

  const { total = 0, loadsMore = false } = opening;
  const rest = opening.nextUrl === undefined ? await source.restOfPage(loadsMore || total > 0) : {};

  for (let { nextUrl } = opening, whole = rest.page; whole ?? nextUrl; whole = undefined) {
    const page = whole ?? (await source.pageAt(nextUrl!, pages.length));
    if (!page) break;
    if ('reason' in page) return ended(page);
    pages.push(page);
    const later = (await pool.run('read', page, opening.recipe!)) as ReadingOf<'list'>;
    if (later.status !== 'empty' && !isSure(later, target)) {
      const cause = later.reason ?? 'Tidemark is unsure of its values.';
      return ended({ reason: `Page ${pages.length} of the list could not be read: ${cause}` });
    }
    const fresh = later.records.filter(({ key }) => !keys.has(key) && keys.add(key));
    for (const offer of fresh) records.push(offer);
    // Past their last page, shops give an empty one, or an earlier one again.
    if (fresh.length === 0 && !source.mayEndAt(pages.length)) {
      return ended({
        reason: `Page ${pages.length} of the list brought no items, though more pages followed it before.`,
      });
    }
    nextUrl = fresh.length > 0 ? later.nextUrl : undefined;
  }
  const count = `Only ${records.length} of the list’s ${total} items could be read.`;
  if (rest.shortfall && (total === 0 || records.length < total)) {
    const { reason } = rest.shortfall;
    return ended({ ...rest.shortfall, reason: total > 0 ? `${count} ${reason}` : reason });
  }
  if (!source.mayEndAt(pages.length + 1)) {
    return ended({
      reason: `The list has no link past page ${pages.length}, though it had several more before.`,
    });
  }
  return ended(records.length < total ? { reason: count, isLimit: true } : undefined);
}

/** In the last day, or since the list was last empty. */
function mostPagesLately({ store, now }: Context, id: number): number | undefined {
  const emptied = store.checks
    .since(id, now() - DAY)
    .findLast(({ status, recordCount, complete }) => status === 'ok' && complete && recordCount === 0);
  return store.snapshots.mostPagesSince(id, emptied?.at ?? now() - DAY);
}

function pastLimit(limit: string): Shortfall {
  return { reason: `The list goes on past the limit of ${limit}, and the rest was not read.`, isLimit: true };
}

function shortfallAt(end: ListEnd | undefined, maxPages: number): Shortfall | undefined {
  if (end === 'reached') return undefined;
  if (end === 'steps') return pastLimit(counted(maxPages, 'page'));
  if (end === 'time') return pastLimit(`${LIST_SECONDS} seconds`);
  return end === 'dropping'
    ? { reason: 'The page drops items as it loads others, so the whole list cannot be read.', isLimit: true }
    : { reason: 'The page did not load the rest of the list.' };
}

/** Follows a list's "next" links, or reads on in a browser. A page that fails, or a limit, leaves the visit incomplete. */
export function followListPages(
  context: Context,
  target: Target,
  first: Visit,
  answer: Answer<Uint8Array>,
): Promise<Visit> {
  const { maxPages = MOST_LIST_PAGES } = target.options;
  let [suppliedBy, bytes] = [answer.network, answer.body.length];
  const known = target.id === undefined ? undefined : mostPagesLately(context, target.id);
  const pageAt: PageSource['pageAt'] = async (next, position) => {
    if (position >= maxPages || bytes > MOST_MEGABYTES * 1024 * 1024) {
      return pastLimit(position >= maxPages ? counted(maxPages, 'page') : `${MOST_MEGABYTES} MB`);
    }
    try {
      const { network, ...served } = await context.gate.fetch({
        url: next,
        suppliedBy,
        isFollowedLink: true,
      });
      [suppliedBy, bytes] = [network, bytes + served.body.length];
      return { ...first.pages[0], ...served };
    } catch (error) {
      if (!(error instanceof TidemarkError)) throw error;
      if (isAbsent(error) && known !== undefined && known <= position) return undefined;
      return { reason: `Page ${position + 1} of the list is missing: ${error.message}` };
    }
  };
  const restOfPage: PageSource['restOfPage'] = async (isPromised) => {
    const { gate } = context;
    const canPress = gate.canPress && target.options.rendered !== false;
    // A page that its scripts built may load more on a scroll, with no sign of that.
    if (!isPromised && !(gate.isRendering && canPress && maxPages > 1)) return {};
    if (maxPages === 1) return { shortfall: pastLimit('1 page') };
    if (!canPress)
      return {
        shortfall: { reason: 'The rest of the list loads only in Tidemark’s own browser.', isLimit: true },
      };
    try {
      const { body, contentType, listEnd } = await gate.fetch({ url: target.url, listSteps: maxPages - 1 });
      return { page: { ...first.pages[0]!, body, contentType }, shortfall: shortfallAt(listEnd, maxPages) };
    } catch (error) {
      if (!(error instanceof TidemarkError)) throw error;
      // It is trouble only if it used to work.
      return {
        shortfall: { reason: `The rest of the list is missing: ${error.message}`, isLimit: (known ?? 0) < 2 },
      };
    }
  };
  return readListPages(context, target, first, {
    pageAt,
    restOfPage,
    mayEndAt: (count) => (known ?? 0) <= count,
  });
}

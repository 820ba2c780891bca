import { TidemarkError } from '../../error.ts';
import type { Answer } from '../../fetch/gate.ts';
import type { Page } from '../../reader/page/page.ts';
import type { ReadingOf } from '../../reader/reading.ts';
import { counted } from '../../text/phrases.ts';
import type { Context } from '../runtime/context.ts';
import { MOST_LIST_PAGES } from '../sources/input.ts';
import { isSure } from './doubt.ts';
import type { Shortfall, Target, Visit } from './visit.ts';

/** Gives a list's later page, or says that no more may be read. */
type PageSource = (url: string, position: number) => Promise<Page | Shortfall>;

/** All of a check's pages are in memory at once. */
const MOST_MEGABYTES = 128;

/** Reads a list to its end, each later page with the recipe that the first gave. */
export async function readListPages(
  { pool }: Context,
  target: Pick<Target, 'leastConfidence'>,
  first: Visit,
  pageAt: PageSource,
): Promise<Visit> {
  const opening = first.reading as ReadingOf<'list'>;
  const [pages, records] = [[...first.pages], [...opening.records]];
  const keys = new Set(records.map(({ key }) => key));
  const ended = (shortfall?: Shortfall): Visit => ({ pages, reading: { ...opening, records }, shortfall });

  for (let { nextUrl } = opening; nextUrl !== undefined;) {
    const page = await pageAt(nextUrl, pages.length);
    if ('reason' in page) return ended(page);
    pages.push(page);
    const later = (await pool.run('read', page, opening.recipe!)) as ReadingOf<'list'>;
    if (later.status !== 'empty' && !isSure(later, target)) {
      const cause = later.reason ?? 'Tidemark is unsure of its values.';
      return ended({ reason: `Page ${pages.length} of the list could not be read: ${cause}` });
    }
    const known = keys.size;
    for (const offer of later.records) {
      records.push(offer);
      keys.add(offer.key);
    }
    // Past their last page, shops give an empty one, or an earlier one again.
    nextUrl = keys.size > known ? later.nextUrl : undefined;
  }
  const { total = 0 } = opening;
  const reason = `Only ${records.length} of the list’s ${total} items could be read.`;
  return ended(records.length < total ? { reason, isLimit: true } : undefined);
}

/** Follows a list's "next" links. A page that fails, or a limit, leaves the visit incomplete. */
export function followListPages(
  context: Context,
  target: Target,
  first: Visit,
  answer: Answer<Uint8Array>,
): Promise<Visit> {
  const { maxPages = MOST_LIST_PAGES } = target.options;
  let [suppliedBy, bytes] = [answer.network, answer.body.length];
  return readListPages(context, target, first, async (next, position) => {
    if (position >= maxPages || bytes > MOST_MEGABYTES * 1024 * 1024) {
      const limit = position >= maxPages ? counted(maxPages, 'page') : `${MOST_MEGABYTES} MB`;
      return {
        reason: `The list goes on past the limit of ${limit}, and the rest was not read.`,
        isLimit: true,
      };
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
      return { reason: `Page ${position + 1} of the list is missing: ${error.message}` };
    }
  });
}

import type { Network } from '../../fetch/address-policy.ts';
import type { Answer, PageRequest } from '../../fetch/request.ts';
import { hasOffers } from '../../reader/kinds.ts';
import { isSameSite } from '../../site.ts';
import { ForbiddenByRobots, isAbsent } from '../../fetch/failures.ts';
import { UNSURE } from '../../reader/outcome.ts';
import type { Page } from '../../reader/page/page.ts';
import type { Reading } from '../../reader/reading.ts';
import type { ShopSearch } from '../../reader/search/search.ts';
import type { SourceOptions } from '../../store/source-options.ts';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';
import { attempt, contextFor } from '../checks/attempt.ts';
import { failureOf } from '../checks/outcome.ts';
import type { CheckRequest } from '../checks/request.ts';
import type { Context } from '../runtime/context.ts';
import { requestOf, type RequestSettings } from '../../store/request-settings.ts';
import { ShopMissError } from './results.ts';

/** A shop whose search is known. */
export interface SearchableShop {
  source: Source;
  search: ShopSearch;
  /** That of the page that gave the search. */
  network: Network;
  signal: AbortSignal;
}

/** A list may be a bare feed, and a shop's other pages still have its search. */
const MOST_SOURCES_TRIED = 3;

/** The sources that have prices, by the name of their shop. */
export function sourcesByShop({ sources }: Store): Map<string, Source[]> {
  const priced = sources.all().filter(({ kind }) => hasOffers(kind));
  return Map.groupBy(priced, ({ site }) => site);
}

export function latestPageOf({ checks, snapshots }: Store, sourceId: number): Page | undefined {
  const check = checks.lastGood(sourceId) ?? checks.lastFetched(sourceId);
  return check && snapshots.firstPageOf(check.id);
}

/** How a source is asked for, which may decide the prices that its shop shows. Its body is for its own page only. */
export function shopSettingsOf(
  store: Store,
  { id, options }: Source,
): SourceOptions & { request: RequestSettings } {
  const { headers, login } = requestOf(store, id);
  const { rendered, language = '', encoding, publicOnly } = options;
  return { request: { headers, login }, rendered, language, encoding, publicOnly };
}

function searchRequestOf(store: Store, source: Source, signal: AbortSignal): CheckRequest {
  const { request, ...options } = shopSettingsOf(store, source);
  // Nobody asked for these very pages, so a host's request to wait is heeded.
  return {
    url: source.url,
    request,
    signal,
    options,
    timezone: null,
    leastConfidence: UNSURE,
    isAskedFor: false,
  };
}

export function missOf(error: unknown, url?: string): ShopMissError {
  if (error instanceof ShopMissError) return error;
  if (error instanceof ForbiddenByRobots) {
    const { delaySeconds } = error;
    const detail = delaySeconds ? `it asks for ${delaySeconds} seconds between requests.` : undefined;
    return new ShopMissError('forbidden', { detail, url });
  }
  const { status, reason, retryAt } = failureOf(error);
  return new ShopMissError(retryAt ? 'blocked' : status, { detail: reason, url });
}

/** Learns a shop's search from the pages that are kept of it. Only an OpenSearch description has to be fetched. */
export async function findSearchOf(
  context: Context,
  sources: Source[],
  signal: AbortSignal,
): Promise<SearchableShop> {
  const { store, pool } = context;
  const home = sources[0]!.url;
  let miss = new ShopMissError('no_search', { url: home });
  const newest = sources.toSorted(
    (one, other) => other.kind.localeCompare(one.kind) || other.checkedAt - one.checkedAt,
  );
  const described = new Set<string>();
  for (const source of newest.slice(0, MOST_SOURCES_TRIED)) {
    const page = latestPageOf(store, source.id);
    if (!page) continue;
    // What the user looks for is no other site's business.
    const isOwn = ({ url }: { url: string }): boolean => isSameSite(url, page.url);
    const { searches, description } = await pool.run('findSearches', page);
    let search = searches.find(isOwn);
    if (!search && (!description || described.has(description))) continue;
    const { gate } = contextFor(context, searchRequestOf(store, source, signal), {
      rendered: false,
      validators: new Map(),
    });
    const networks = await Promise.all([source.url, page.url].map((url) => gate.networkOf(url)));
    let network = networks.includes('public') ? 'public' : networks[1]!;
    if (!search) {
      described.add(description!);
      try {
        const answer = await gate.fetch({
          url: description!,
          suppliedBy: network,
          isFollowedLink: true,
          isCrawling: true,
        });
        search = (await pool.run('readOpenSearch', answer)).find(isOwn);
        if (answer.network === 'public') network = 'public';
      } catch (error) {
        if (!isAbsent(error)) miss = missOf(error, home);
      }
    }
    if (search) return { source, search, network, signal };
  }
  throw miss;
}

/**
 * Fetches and reads a page of a shop within its robots.txt, in a browser if it needs one. Undefined if there is
 * no such page, which is also how some shops say "no results".
 */
export async function visitShopPage<Found extends { reading: Reading }>(
  context: Context,
  { source, signal }: SearchableShop,
  request: PageRequest,
  read: (answer: Answer<Uint8Array>) => Promise<Found>,
): Promise<(Found & { answer: Answer<Uint8Array> }) | undefined> {
  let failure: unknown;
  const outcome = await attempt(context, searchRequestOf(context.store, source, signal), async ({ gate }) => {
    try {
      const answer = await gate.fetch({ ...request, isFollowedLink: true, isCrawling: true });
      return { ...(await read(answer)), answer };
    } catch (error) {
      failure ??= error;
      throw error;
    }
  });
  const { url } = request;
  if (!outcome.isRead && isAbsent(failure)) return undefined;
  if (!outcome.isRead) throw missOf(failure, url);
  const { status, needsScripts, reason } = outcome.reading;
  if (status === 'blocked' || needsScripts)
    throw new ShopMissError(needsScripts ? 'failed' : 'blocked', { detail: reason, url });
  return outcome;
}

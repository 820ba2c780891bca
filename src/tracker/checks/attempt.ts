import { TidemarkError } from '../../error.ts';
import type { Reading } from '../../reader/reading.ts';
import { HttpError, isMalformedAnswer, isOutOfReach } from '../../fetch/failures.ts';
import type { Validators } from '../../fetch/request.ts';
import { isGood } from '../../store/check-status.ts';
import type { Via } from '../../store/checks.ts';
import type { UserBrowser } from '../../store/sources.ts';
import { type UserPages, userPagesFor } from '../extension/user-pages.ts';
import type { Context } from '../runtime/context.ts';
import { requestOptionsOf, type RequestSettings } from '../sources/request-settings.ts';
import { isEmptyList } from './empty-list.ts';
import type { Target } from './visit.ts';

/** A target, and how to ask for it. */
export interface CheckRequest extends Target {
  request: RequestSettings;
  /** Whether a person asked for it just now, as opposed to the schedule. */
  isAskedFor: boolean;
  signal?: AbortSignal;
  /** If set, the user's browser loads the pages, where one is at hand. */
  userBrowser?: UserBrowser | null;
}

/** A check that got no page. */
export interface FetchFailure {
  isRead: false;
  status: 'failed' | 'blocked';
  reason: string;
  /** When the host asked us to come back. */
  retryAt?: number;
  /** True when not even the host's name was in reach. */
  isOutOfReach?: boolean;
  /** True when the host turned away a plain request that it might grant to a browser. */
  isTurnedAway?: boolean;
  /** True when the user's browser has not answered, which is told once for all its sources. */
  awaitsBrowser?: boolean;
  via?: Via;
  /** True for an answer that only a browser is lenient enough to read. */
  isMalformed?: boolean;
}

export interface Fetched {
  /** Whether it took Tidemark's own browser. */
  rendered: boolean;
  /** Set when the pages came from the user's. */
  via?: Via;
  validators: Map<string, Validators>;
  /** What time the server said that it was. */
  serverTime?: number;
}

export type Attempt<Found> = (Found & Fetched & { isRead: true }) | FetchFailure;

const FORBIDDEN = 403;

/** Whatever goes wrong with one source is that source's failed check, and stops no other. */
export function failureOf(error: unknown): FetchFailure {
  const { message } = error as Error;
  const answer = error instanceof HttpError ? error : undefined;
  return {
    isRead: false,
    status: answer?.isRefusal ? 'blocked' : 'failed',
    reason:
      error instanceof TidemarkError ? message : `The check stopped on an unexpected error: ${message}.`,
    retryAt: answer?.retryAt,
    isOutOfReach: isOutOfReach(error),
    isTurnedAway: answer?.status === FORBIDDEN,
    isMalformed: isMalformedAnswer(error),
  };
}

/** The context with a gate that fetches as the checkRequest says. */
export function contextFor(
  context: Context,
  checkRequest: CheckRequest,
  fetched: Fetched,
  userPages?: UserPages,
): Context {
  const { store, gate, now } = context;
  const { id, url, request, isAskedFor, signal } = checkRequest;
  const lastCheck = id === undefined ? undefined : store.checks.lastFetched(id);
  return {
    ...context,
    gate: gate.on({
      ...requestOptionsOf(request),
      ...fetched,
      ...(userPages && {
        rendered: true,
        browser: { render: async (page) => ({ ...(await userPages.load(page.url)), cookies: [] }) },
      }),
      url,
      suppliedBy: checkRequest.options.publicOnly && 'public',
      language: checkRequest.options.language,
      encoding: checkRequest.options.encoding,
      signal,
      onServerTime: (time) => (fetched.serverTime = time),
      askedAt: isAskedFor ? now() : undefined,
      knownPage: lastCheck && ((address) => store.snapshots.knownPage(lastCheck.id, address)),
    }),
    get closed(): boolean {
      return context.closed;
    },
  };
}

function wantsBrowser(attempt: Attempt<{ reading: Reading }>): boolean {
  if (!attempt.isRead) return attempt.isTurnedAway === true || attempt.isMalformed === true;
  return attempt.reading.needsScripts === true || attempt.reading.status === 'blocked';
}

/** Does the work on plain requests, and once more in a browser if the page is a shell for scripts or a wall. */
export async function attempt<Found extends { reading: Reading }>(
  context: Context,
  checkRequest: CheckRequest,
  work: (context: Context, rendered: boolean) => Promise<Found>,
): Promise<Attempt<Found>> {
  const userPages = userPagesFor(context, checkRequest);
  const once = (rendered: boolean): Promise<Attempt<Found>> => {
    const fetched = { rendered, validators: new Map() };
    return work(contextFor(context, checkRequest, fetched, userPages), rendered).then((found) => {
      // A search with no results shows as little as a shell does, but its scripts have had their turn.
      if ((rendered || userPages) && found.reading.recipe) delete found.reading.needsScripts;
      return { ...found, ...fetched, isRead: true as const };
    }, failureOf);
  };
  if (userPages) return { ...(await once(false)), via: userPages.via };
  const { rendered } = checkRequest.options;
  const first = await once(rendered ?? false);
  if (rendered !== undefined || !context.gate.hasBrowser || !wantsBrowser(first)) return first;
  const second = await once(true);
  if (second.isRead) return isGood(second.reading.status) || isEmptyList(second.reading) ? second : first;
  // Where scripts are plainly needed, the reason that they could not run is the one to tell.
  return first.isRead && first.reading.needsScripts ? second : first;
}

import { TidemarkError } from '../../error.ts';
import { HttpError, isMalformedAnswer, isOutOfReach } from '../../fetch/failures.ts';
import type { Validators } from '../../fetch/request.ts';
import type { Page } from '../../reader/page/page.ts';
import type { Reading } from '../../reader/reading.ts';
import type { Check, Via } from '../../store/checks.ts';
import type { Draft } from '../../store/guide/draft.ts';
import type { Snapshot } from '../../store/snapshots.ts';
import type { Source } from '../../store/sources.ts';

/** Why some of a source's records are missing from a reading. */
export interface Shortfall {
  reason: string;
  /** True when nothing failed, and the list only goes on past what may be read. */
  isLimit?: boolean;
}

/** The pages of one check, and what they say together. */
export interface Visit {
  pages: Page[];
  reading: Reading;
  shortfall?: Shortfall;
  /** For a guide that is to be recorded. Its programmes wait in the store, as a feed can hold millions. */
  guide?: { draft: Draft; programmeCount: number };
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
  /** True when the host answered 403 to a plain request that it might grant to a browser. */
  isForbidden?: boolean;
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

/** Why a reading that is sure of its page may still not be the source's. */
export interface VariantDoubt {
  status: 'held' | 'broken';
  reason: string;
}

/** A visit that is ready to be recorded. */
export interface Gathered extends Visit, Fetched {
  snapshots: Snapshot[];
  leastConfidence: number;
  doubt?: VariantDoubt;
}

export type CheckOutcome = Attempt<Gathered>;

const FORBIDDEN = 403;

/** For work that a person waits for, where a page that cannot be fetched is an error. */
export function requireRead<Found>(outcome: Attempt<Found>): Found & Fetched {
  if (!outcome.isRead) throw new TidemarkError('failed', outcome.reason);
  return outcome;
}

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
    isForbidden: answer?.status === FORBIDDEN,
    isMalformed: isMalformedAnswer(error),
  };
}

/** What is to be stored of a check that is trusted, be it new or past. */
export interface Recording {
  source: Source;
  check: Check;
  visit: Visit;
  /** The keys of offers whose prices wait to be confirmed. */
  heldKeys: ReadonlySet<string>;
}

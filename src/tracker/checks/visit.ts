import type { Answer } from '../../fetch/gate.ts';
import type { Kind } from '../../reader/kinds.ts';
import type { Page } from '../../reader/page/page.ts';
import type { Reading, Recipe } from '../../reader/reading.ts';
import type { Draft } from '../../store/guide/draft.ts';
import { formatDay } from '../../values/day.ts';
import { firstDayOf } from '../guide/requests.ts';
import type { Context } from '../runtime/context.ts';
import type { SourceOptions } from '../sources/input.ts';

/** What to fetch and how to read it. With no recipe, the page is learned. */
export interface Target {
  /** Absent until the source is added. */
  id?: number;
  url: string;
  kind?: Kind;
  timezone: string | null;
  options: SourceOptions;
  recipe?: Recipe;
  /** A reading that is less sure than this is held. */
  leastConfidence: number;
}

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

export function pageOf(
  { now }: Context,
  target: Target,
  { body, url, contentType }: Answer<Uint8Array>,
): Page {
  const date = formatDay(firstDayOf(target, now()));
  return { body, url, contentType, date, timezone: target.timezone ?? undefined };
}

export function readPage({ pool }: Context, page: Page, { kind, options, recipe }: Target): Promise<Reading> {
  return recipe ? pool.run('read', page, recipe) : pool.run('learn', page, kind, options.hints);
}

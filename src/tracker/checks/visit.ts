import { read } from '../../reader/read.ts';
import { learn } from '../../reader/learn.ts';
import type { Page } from '../../reader/page/page.ts';
import type { Reading, Recipe } from '../../reader/reading.ts';
import type { Kind } from '../../reader/kinds.ts';
import type { Answer } from '../../fetch/gate.ts';
import { isGood } from '../../store/check-status.ts';
import { formatDay } from '../../values/day.ts';
import type { Context } from '../runtime/context.ts';
import { firstDayOf } from '../guide/requests.ts';
import { fetchFirstPage, isGuideTarget, type StagedGuide, visitGuide } from '../guide/visit.ts';
import { followListPages } from './list-pages.ts';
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
}

/** The pages of one check, and what they say together. */
export interface Visit {
  pages: Page[];
  reading: Reading;
  /** Why some pages are missing from the reading, if any are. */
  shortfall?: string;
  /** Present when a guide read well. */
  guide?: StagedGuide;
}

export function pageOf(
  { now }: Context,
  target: Target,
  { body, url, contentType }: Answer<Uint8Array>,
): Page {
  const date = formatDay(firstDayOf(target, now()));
  return { body, url, contentType, date, timezone: target.timezone ?? undefined };
}

export function readPage(page: Page, { kind, options, recipe }: Target): Reading {
  return recipe ? read(page, recipe) : learn(page, kind, options.hints);
}

/** Fetches and reads a source's pages. Throws if the first cannot be fetched. */
export async function visit(context: Context, target: Target): Promise<Visit> {
  if (isGuideTarget(target)) return visitGuide(context, target);
  const answer = await fetchFirstPage(context, target);
  const page = pageOf(context, target, answer);
  const reading = readPage(page, target);
  if (reading.kind === 'guide' && isGood(reading.status)) {
    return visitGuide(context, target, answer.isPartial ? undefined : answer);
  }
  const first = { pages: [page], reading };
  return reading.kind === 'list' ? followListPages(context, target, first, answer.network) : first;
}

import { isDeepStrictEqual } from 'node:util';
import type { Reading, Recipe } from '../../reader/reading.ts';
import type { Kind } from '../../reader/kinds.ts';
import { parseAddress } from '../../fetch/address.ts';
import type { Source } from '../../store/sources.ts';
import { type CheckRequest, attemptVisit, type Fetched, failureOf } from '../checks/attempt.ts';
import { checkNow, type CheckResult, resultOf } from '../checks/check.ts';
import type { Context } from '../runtime/context.ts';
import { Progress } from '../runtime/progress.ts';
import { recordCheck } from '../checks/record-check.ts';
import { requestOf, setRequest, withoutLogin } from './request-settings.ts';
import { type SourceInput, sourceInput } from './input.ts';
import { validated } from '../../validated.ts';
import type { Target, Visit } from '../checks/visit.ts';

export const PAGES_AT_ONCE = 32;
const HOUR_SECONDS = 3600;
const DEFAULT_HOURS: Record<Kind, number> = { price: 6, list: 6, guide: 12, table: 6, value: 1 };

/** The id is null when nothing could be tracked; `reason` says why. */
export type AddResult =
  | (CheckResult & { kind: Kind; alreadyTracked: boolean })
  | ({ id: null; url: string } & Pick<CheckResult, 'status' | 'reason'>);

export function checkRequestOf(input: SourceInput): CheckRequest {
  const { url, kind, timezone = null, request, title: _, everySeconds: __, ...options } = input;
  return { ...withoutLogin(parseAddress(url), request), kind, timezone, options, isAskedFor: true };
}

/** Tracks pages and makes their first checks. A page that cannot be read is not tracked. */
export async function addAll(
  context: Context,
  inputs: SourceInput[],
  memory?: SharedArrayBuffer,
): Promise<AddResult[]> {
  const results: AddResult[] = [];
  const waiting = inputs.map((input) => validated(sourceInput, input));
  const progress = new Progress(memory);
  progress.begin('pages', waiting.length);
  // A few pages are fetched side by side, and then stored in the order given, which numbers them.
  while (waiting.length > 0) {
    const batch = waiting.splice(0, PAGES_AT_ONCE);
    const fetches = batch.map((input) => prepare(context, input).finally(() => progress.advance()));
    for (const finish of await Promise.all(fetches)) results.push(finish());
  }
  return results;
}

/** With a recipe, the page is read by that and not learned. */
export async function add(context: Context, input: SourceInput, recipe?: Recipe): Promise<AddResult> {
  return (await prepare(context, validated(sourceInput, input), recipe))();
}

/** Fetches a page, and gives the step that stores it. */
export async function prepare(
  context: Context,
  input: SourceInput,
  recipe?: Recipe,
): Promise<() => AddResult> {
  let target: CheckRequest;
  try {
    target = { ...checkRequestOf(input), recipe };
  } catch (error) {
    const { status, reason } = failureOf(error);
    return () => ({ id: null, url: input.url, status, reason });
  }
  const twin = twinOf(context, target);
  if (twin) {
    const [result] = await checkNow(context, [twin.id]);
    return () => ({ ...result!, kind: twin.kind, alreadyTracked: true });
  }
  const outcome = await attemptVisit(context, target);
  if (!('reading' in outcome) || !outcome.reading.recipe) {
    const { status, reason } = 'reading' in outcome ? outcome.reading : outcome;
    return () => ({ id: null, url: target.url, status, reason });
  }
  return () =>
    context.store.transaction(() => {
      const addedMeanwhile = twinOf(context, target);
      const source = addedMeanwhile ?? create(context, input, target, outcome);
      return { ...resultOf(source), kind: source.kind, alreadyTracked: addedMeanwhile !== undefined };
    });
}

/** One page can be tracked several times, for different values. */
export function twinOf(
  { store }: Context,
  { url, kind, options, request }: CheckRequest,
): Source | undefined {
  const choicesOf = ({ hints, guide }: Target['options'], body: string | undefined): unknown =>
    JSON.parse(JSON.stringify({ hints, guide, body }));
  return store.sources.at(url).find((source) => {
    const theirs = choicesOf(source.options, requestOf(store, source.id).body);
    return (
      (kind ?? source.kind) === source.kind && isDeepStrictEqual(theirs, choicesOf(options, request.body))
    );
  });
}

export function siteOf(url: string, { site }: Reading): string {
  return site ?? new URL(url).host.replace(/^www\./, '');
}

function create(
  context: Context,
  input: SourceInput,
  { url, timezone, options, request }: CheckRequest,
  visit: Visit & Fetched,
): Source {
  const { store } = context;
  const { reading } = visit;
  const now = context.now();
  const site = siteOf(url, reading);
  const productName = reading.kind === 'price' ? reading.records[0]?.name : undefined;
  const title = input.title ?? productName ?? reading.title ?? site;
  const everySeconds = input.everySeconds ?? DEFAULT_HOURS[reading.kind] * HOUR_SECONDS;
  const id = store.sources.add(
    { url, kind: reading.kind, title, site, everySeconds, timezone, options },
    now,
  );
  setRequest(store, id, request);
  store.recipes.add(id, { at: now, origin: 'learned', reason: null, recipe: reading.recipe! });
  recordCheck(context, store.sources.get(id), visit);
  return store.sources.get(id);
}

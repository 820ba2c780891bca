import type { Kind } from '../../reader/kinds.ts';
import type { Recipe } from '../../reader/reading.ts';
import { isGood } from '../../store/check-status.ts';
import type { Source } from '../../store/sources.ts';
import { validated } from '../../validated.ts';
import { type CheckRequest, failureOf } from '../checks/attempt.ts';
import { checkNow, type CheckResult, resultOf } from '../checks/check.ts';
import { isSure, settle } from '../checks/doubt.ts';
import { gather, type Gathered } from '../checks/gather.ts';
import { recordCheck } from '../checks/record-check.ts';
import { acceptProposal } from '../review/repair.ts';
import type { Context } from '../runtime/context.ts';
import { Progress } from '../runtime/progress.ts';
import { runSteps, type Steps } from '../runtime/steps.ts';
import { updateSource } from './edit.ts';
import { type AddInput, addInput, type SourceInput } from './input.ts';
import { type Placement, placeProduct, refusalOf } from './placing.ts';
import { checkRequestOf, glanceAt } from './preview.ts';
import { restoreSource } from './removal.ts';
import { setRequest } from './request-settings.ts';
import { siteOf, twinOf } from './same-page.ts';

export const PAGES_AT_ONCE = 32;
const HOUR_SECONDS = 3600;
const DEFAULT_HOURS: Record<Kind, number> = { price: 6, list: 6, guide: 12, table: 6, value: 1 };

/** The id is null when nothing could be tracked; `reason` says why. */
export type AddResult =
  | (CheckResult & Placement & { kind: Kind; alreadyTracked: boolean; isBroughtBack?: true })
  | ({ id: null; url: string } & Pick<CheckResult, 'status' | 'reason'>);

/** A page that has been fetched: what has come of it already, or the steps that store it. */
export type Prepared = { result: AddResult } | { steps: Steps<AddResult> };

export function* stepsOf(prepared: Prepared): Steps<AddResult> {
  return 'result' in prepared ? prepared.result : yield* prepared.steps;
}

function* storeAndPlace(context: Context, input: AddInput, prepared: Prepared): Steps<AddResult> {
  const result = yield* stepsOf(prepared);
  return result.id !== null && result.kind === 'price'
    ? { ...result, ...placeProduct(context, result.id, input) }
    : result;
}

/** Tracks pages and makes their first checks. A page that cannot be read is not tracked. */
export async function addAll(
  context: Context,
  inputs: AddInput[],
  memory?: SharedArrayBuffer,
): Promise<AddResult[]> {
  const results: AddResult[] = [];
  const waiting = inputs.map((input) => validated(addInput, input));
  for (const { productId } of waiting) if (productId !== undefined) context.store.products.get(productId);
  const progress = new Progress(memory);
  progress.begin('pages', waiting.length);
  // A few pages are fetched side by side, and then stored in the order given, which numbers them.
  while (waiting.length > 0) {
    const batch = waiting.splice(0, PAGES_AT_ONCE);
    const fetches = batch.map((input) => prepare(context, input).finally(() => progress.advance()));
    const storing = (await Promise.all(fetches)).map((prepared, index) =>
      runSteps(context, storeAndPlace(context, batch[index]!, prepared)),
    );
    results.push(...(await Promise.all(storing)));
  }
  return results;
}

export async function add(context: Context, input: AddInput): Promise<AddResult> {
  return (await addAll(context, [input]))[0]!;
}

/** What the user saw in a preview is settled, however unsure the reader is of it. */
async function asConfirmed(
  context: Context,
  input: SourceInput,
  request: CheckRequest,
): Promise<CheckRequest> {
  const { page, reading, rendered } = await glanceAt(context, input);
  if (!isGood(reading.status) || isSure(reading, request)) return request;
  const options = rendered ? { ...request.options, rendered } : request.options;
  return { ...request, options, ...(await settle(context, page, reading.recipe!)) };
}

/** A removed source comes back with its history, and with what is asked of it now. */
async function checkTwin(
  context: Context,
  { id, kind }: Source,
  input: SourceInput,
  { request }: CheckRequest,
): Promise<AddResult> {
  const isRemoved = context.store.sources.find(id) === undefined;
  if (isRemoved) {
    await restoreSource(context, id);
    const hasRequest = JSON.stringify(request) !== '{}';
    await updateSource(context, id, {
      ...input,
      url: undefined,
      request: hasRequest ? request : undefined,
      paused: false,
    });
  }
  let [result] = await checkNow(context, [id]);
  const isSettled = input.isConfirmed && result!.status === 'held' && !context.store.checks.lastGood(id);
  if (isSettled) result = await acceptProposal(context, id);
  return { ...result!, kind, alreadyTracked: true, ...(isRemoved && { isBroughtBack: true }) };
}

/** Fetches a page. With a recipe, it is read by that and not learned. */
export async function prepare(context: Context, input: AddInput, recipe?: Recipe): Promise<Prepared> {
  let request: CheckRequest;
  try {
    request = { ...checkRequestOf(input), recipe };
    if (input.isConfirmed) request = await asConfirmed(context, input, request);
  } catch (error) {
    const { status, reason } = failureOf(error);
    return { result: { id: null, url: input.url, status, reason } };
  }
  const twin = twinOf(context.store, request);
  if (twin)
    return (
      refusalOf(input, request.url, twin.kind) ?? { result: await checkTwin(context, twin, input, request) }
    );
  const outcome = await gather(context, request);
  if (outcome.isRead && outcome.reading.recipe)
    return (
      refusalOf(input, request.url, outcome.reading.kind) ?? {
        steps: addOnce(context, input, request, outcome),
      }
    );
  const { status, reason } = outcome.isRead ? outcome.reading : outcome;
  return { result: { id: null, url: request.url, status, reason } };
}

function* addOnce(
  context: Context,
  input: SourceInput,
  request: CheckRequest,
  gathered: Gathered,
): Steps<AddResult> {
  const addedMeanwhile = twinOf(context.store, request);
  const source = addedMeanwhile ?? (yield* create(context, input, request, gathered));
  return { ...resultOf(source), kind: source.kind, alreadyTracked: addedMeanwhile !== undefined };
}

/** Stores a new source with its first check. */
export function* create(
  context: Context,
  input: Pick<SourceInput, 'title' | 'everySeconds'>,
  { url, timezone, options, request }: CheckRequest,
  gathered: Gathered,
): Steps<Source> {
  const { store } = context;
  const { reading, leastConfidence } = gathered;
  const now = context.now();
  const site = siteOf(url, reading);
  const [offer] = reading.kind === 'price' ? reading.records : [];
  const title = input.title ?? offer?.name ?? reading.title ?? site;
  const everySeconds = input.everySeconds ?? DEFAULT_HOURS[reading.kind] * HOUR_SECONDS;
  const id = store.sources.add(
    { url, kind: reading.kind, title, site, everySeconds, timezone, options },
    now,
  );
  setRequest(store, id, request);
  store.recipes.add(id, {
    at: now,
    origin: 'learned',
    reason: null,
    recipe: reading.recipe!,
    leastConfidence,
  });
  // Tags and imported prices need the product, even while its price is held.
  if (offer) store.offers.introduce(store.sources.get(id), '', offer);
  yield* recordCheck(context, store.sources.get(id), { ...gathered, isRead: true });
  return store.sources.get(id);
}

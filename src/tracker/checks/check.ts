import { isGood } from '../../store/check-status.ts';
import type { Check } from '../../store/checks.ts';
import { isStorageFault } from '../../store/faults.ts';
import type { Source } from '../../store/sources.ts';
import { keyMaskOf } from '../../transfer/sharing.ts';
import { afterOwnTry, AWAITS_BROWSER, skipOwnTry } from '../extension/turns.ts';
import { healBefore } from '../review/replay.ts';
import { Interrupted, runSteps, type Stamped, stamped, type Steps } from '../runtime/steps.ts';
import type { Context } from '../runtime/context.ts';
import { currentRecipe } from './doubt.ts';
import { gather } from './gather.ts';
import { isOffline, recordOffline, recordOnline } from './offline.ts';
import { failureOf, type CheckOutcome } from './outcome.ts';
import { recordCheck } from './record-check.ts';
import { requestOf } from '../../store/request-settings.ts';
import { type CheckResult, resultOf } from './result.ts';

const CANCELLED = 'The check was cancelled.';

/** What began a check: its time, a person, or the user's browser when it asked for work. */
export type Occasion = 'due' | 'asked' | 'browser';

export function unfinished(last: CheckResult, reason: string): CheckResult {
  return { ...last, status: 'failed', reason, recordCount: 0 };
}

async function fetchAndRead(
  context: Context,
  source: Source,
  occasion: Occasion,
  signal: AbortSignal,
): Promise<CheckOutcome> {
  const isAskedFor = occasion === 'asked';
  const skipped = occasion !== 'browser' && skipOwnTry(context, source, isAskedFor);
  if (skipped) return skipped;
  const userBrowser = occasion === 'browser' ? 'always' : null;
  const { recipe, leastConfidence } = await currentRecipe(context, source.id);
  const request = requestOf(context.store, source.id);
  return gather(context, { ...source, recipe, leastConfidence, request, isAskedFor, signal, userBrowser });
}

/** A fault of the disk is every source's, and is thrown. Any other is this source's failed check. */
async function record(context: Context, begun: Stamped, outcome: CheckOutcome): Promise<Check> {
  const { sources } = context.store;
  function* steps(recorded: CheckOutcome): Steps<Check> {
    const source = sources.get(begun.sourceId);
    recordOnline(context, source);
    const check = yield* recordCheck(context, source, recorded);
    sources.setClaim(source.id, null);
    return check;
  }
  return runSteps(context, steps(outcome), begun).catch((error: unknown) => {
    if (error instanceof Interrupted || isStorageFault(error)) throw error;
    return runSteps(context, steps(failureOf(error)));
  });
}

/** Throws `Interrupted` if the source has changed since `begun`. */
export async function recordAndHeal(
  context: Context,
  source: Source,
  begun: Stamped,
  outcome: CheckOutcome,
): Promise<CheckResult> {
  const check = await record(context, begun, outcome);
  const result = resultOf(context.store.sources.get(source.id));
  if (!isGood(check.status)) {
    const mask = keyMaskOf(context.store, source.id);
    context.log(mask(`Check of source ${source.id} (${source.site}) ${check.status}: ${check.reason}`));
  }
  await healBefore(context, source, check).catch((error: unknown) => {
    // An old page that cannot be read again is no fault of this check.
    if (isStorageFault(error)) throw error;
  });
  return result;
}

/** One check of a source that this process has claimed. */
export async function runCheck(
  context: Context,
  queued: CheckResult,
  occasion: Occasion,
  signal: AbortSignal,
): Promise<CheckResult> {
  const { store } = context;
  const { id } = queued;
  const abandon = (reason?: string): CheckResult => {
    if (context.closed) return queued;
    store.transaction(() => store.sources.setClaim(id, null));
    const source = store.sources.find(id);
    const last = source ? resultOf(source) : queued;
    return reason === undefined ? last : unfinished(last, reason);
  };
  const source = context.closed || signal.aborted ? undefined : store.sources.find(id);
  if (!source) return abandon(CANCELLED);

  // The user may delete the source, or change how it is read, while its page is on the way.
  const begun = stamped(context, id);
  const outcome = await fetchAndRead(context, source, occasion, signal).catch(failureOf);
  const offline = !outcome.isRead && outcome.isOutOfReach && (await isOffline(context, source));
  if (context.closed || signal.aborted) return abandon(CANCELLED);
  if (offline) {
    store.transaction(() => recordOffline(context, id));
    return abandon('This machine seems to be offline.');
  }
  const final = occasion === 'browser' ? outcome : afterOwnTry(context, source, outcome);
  if (!final) return abandon(AWAITS_BROWSER);
  try {
    return await recordAndHeal(context, source, begun, final);
  } catch (error) {
    if (error instanceof Interrupted) return abandon();
    throw error;
  }
}

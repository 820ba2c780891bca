import { setTimeout as delay } from 'node:timers/promises';
import { isGood } from '../../store/check-status.ts';
import type { Check } from '../../store/checks.ts';
import { isStorageFault } from '../../store/faults.ts';
import type { Source } from '../../store/sources.ts';
import { keyMaskOf } from '../../transfer/sharing.ts';
import { deliverAlerts } from '../alerts/delivery.ts';
import { alertOnChangedBuilds } from '../builds/targets.ts';
import {
  afterOwnTry,
  AWAITS_BROWSER,
  checkedByBrowser,
  leaveToBrowser,
  skipOwnTry,
} from '../extension/turns.ts';
import { refreshLapsed } from '../products/refresh.ts';
import { areRatesDue, keepRatesUp } from '../rates/upkeep.ts';
import { healBefore } from '../review/replay.ts';
import { Interrupted, runSteps, type Stamped, stamped, type Steps } from '../runtime/steps.ts';
import { claim } from './claims.ts';
import type { Context } from '../runtime/context.ts';
import { currentRecipe } from './doubt.ts';
import { gather } from './gather.ts';
import { runGuideUpkeep } from '../guide/record.ts';
import { isOffline, recordOffline, recordOnline } from './offline.ts';
import { Progress } from '../runtime/progress.ts';
import { failureOf, type CheckOutcome } from './outcome.ts';
import { recordCheck } from './record-check.ts';
import { requestOf } from '../../store/request-settings.ts';
import { type CheckResult, resultOf } from './result.ts';

const CANCELLED = 'The check was cancelled.';
const CLAIM_POLL_MS = 200;
const CLAIM_POLLS = 300;

/** What began a check: its time, a person, or the user's browser when it asked for work. */
type Occasion = 'due' | 'asked' | 'browser';

async function runRound(
  context: Context,
  checks: Promise<CheckResult>[],
  progress?: SharedArrayBuffer,
): Promise<CheckResult[]> {
  const results = await new Progress(progress).all('sources', checks);
  alertOnChangedBuilds(context);
  return results;
}

/** Checks each source whose time has come, once, however many of its times were missed. */
export async function checkDue(context: Context, progress?: SharedArrayBuffer): Promise<CheckResult[]> {
  // Rates come first, as after a week away the rules would find none to judge by.
  if (areRatesDue(context)) await keepRatesUp(context);
  if (context.closed) return [];
  const { store, now, running } = context;
  const claimed = store.transaction(() =>
    store.sources
      .dueIds(now())
      .filter((id) => !running.has(id) && !leaveToBrowser(context, id) && claim(store.sources, id, now())),
  );
  const checks = runRound(
    context,
    claimed.map((id) => start(context, resultOf(store.sources.get(id)), 'due')),
    progress,
  );
  // Alerts that are already stored go out even when the disk takes no more checks.
  const [results] = await Promise.all([checks, runGuideUpkeep(context)]).finally(() =>
    deliverAlerts(context),
  );
  await refreshLapsed(context);
  return results;
}

/** Checks the named sources, or all, whether or not they are due. A check that is under way counts. */
export async function checkNow(
  context: Context,
  ids?: number[],
  progress?: SharedArrayBuffer,
): Promise<CheckResult[]> {
  if (areRatesDue(context)) await keepRatesUp(context);
  if (context.closed) return [];
  const { store, now, running } = context;
  const sources = ids ? [...new Set(ids)].map((id) => store.sources.get(id)) : store.sources.all();
  const claimed = new Set(
    store.transaction(() => sources.filter(({ id }) => !running.has(id) && claim(store.sources, id, now()))),
  );
  return runRound(
    context,
    sources.map((source) =>
      claimed.has(source)
        ? startAskedFor(context, source)
        : (running.get(source.id)?.result ?? awaitOtherProcess(context, source)),
    ),
    progress,
  );
}

/** Makes the checks that wait for the user's browser. Their pages come through the relay. */
export function checkInBrowser(context: Context, ids: number[]): Promise<CheckResult[]> {
  const { sources } = context.store;
  const claimed = context.store.transaction(() => ids.filter((id) => claim(sources, id, context.now())));
  return Promise.all(claimed.map((id) => start(context, resultOf(sources.get(id)), 'browser')));
}

/** Stops the checks that a person started. Nothing of them is recorded. */
export function cancelChecks({ running }: Context): void {
  for (const { cancel } of running.values()) cancel?.();
}

/** Thousands may wait, so each holds only its source's last result. */
function start(context: Context, queued: CheckResult, occasion: Occasion): Promise<CheckResult> {
  const { hostQueues, running } = context;
  const { id } = queued;
  const cancelling = new AbortController();
  const result = hostQueues
    .run(queued.url, () => run(context, queued, occasion, cancelling.signal))
    .finally(() => running.delete(id));
  running.set(id, { result, cancel: occasion === 'asked' ? () => cancelling.abort() : undefined });
  return result;
}

async function startAskedFor(context: Context, source: Source): Promise<CheckResult> {
  const result = await start(context, resultOf(source), 'asked');
  const checked = result.reason === AWAITS_BROWSER && (await checkedByBrowser(context, source.id));
  return checked ? resultOf(checked) : result;
}

function unfinished(last: CheckResult, reason: string): CheckResult {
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

async function run(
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

async function awaitOtherProcess(context: Context, before: Source): Promise<CheckResult> {
  const { store } = context;
  for (let poll = 0; poll < CLAIM_POLLS; poll++) {
    await delay(CLAIM_POLL_MS);
    const source = store.sources.get(before.id);
    if (source.checkedAt !== before.checkedAt) return resultOf(source);
    if (store.transaction(() => claim(store.sources, before.id, context.now())))
      return startAskedFor(context, source);
  }
  return unfinished(resultOf(before), 'Another Tidemark is still checking this source.');
}

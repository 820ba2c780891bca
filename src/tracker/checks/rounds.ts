// Which sources are checked when, and by which process.
import { setTimeout as delay } from 'node:timers/promises';
import type { Source } from '../../store/sources.ts';
import { deliverAlerts } from '../alerts/delivery.ts';
import { alertOnChangedBuilds } from '../builds/targets.ts';
import { AWAITS_BROWSER, checkedByBrowser, leaveToBrowser } from '../extension/turns.ts';
import { refreshLapsed } from '../products/refresh.ts';
import { areRatesDue, keepRatesUp } from '../rates/upkeep.ts';
import { type Occasion, runCheck, unfinished } from './check.ts';
import { claim } from './claims.ts';
import type { Context } from '../runtime/context.ts';
import { runGuideUpkeep } from '../guide/record.ts';
import { Progress } from '../runtime/progress.ts';
import { type CheckResult, resultOf } from './result.ts';

const CLAIM_POLL_MS = 200;
const CLAIM_POLLS = 300;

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
    .run(queued.url, () => runCheck(context, queued, occasion, cancelling.signal))
    .finally(() => running.delete(id));
  running.set(id, { result, cancel: occasion === 'asked' ? () => cancelling.abort() : undefined });
  return result;
}

async function startAskedFor(context: Context, source: Source): Promise<CheckResult> {
  const result = await start(context, resultOf(source), 'asked');
  const checked = result.reason === AWAITS_BROWSER && (await checkedByBrowser(context, source.id));
  return checked ? resultOf(checked) : result;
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

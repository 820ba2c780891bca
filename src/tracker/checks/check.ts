import { setTimeout as delay } from 'node:timers/promises';
import type { CheckStatus } from '../../store/check-status.ts';
import type { Source } from '../../store/sources.ts';
import { deliverAlerts } from '../alerts/delivery.ts';
import { attemptVisit } from './attempt.ts';
import { claim } from './claims.ts';
import type { Context } from '../runtime/context.ts';
import { currentRecipe } from './current-recipe.ts';
import { runGuideUpkeep } from '../guide/record.ts';
import { isOffline, recordOffline, recordOnline } from './offline.ts';
import { Progress } from '../runtime/progress.ts';
import { recordCheck } from './record-check.ts';
import { requestOf } from '../sources/request-settings.ts';

const CANCELLED = 'The check was cancelled.';
const CLAIM_POLL_MS = 200;
const CLAIM_POLLS = 300;

export interface CheckResult {
  id: number;
  url: string;
  title: string;
  status: CheckStatus;
  reason?: string;
  recordCount: number;
}

export function resultOf({ id, url, title, status, reason, recordCount }: Source): CheckResult {
  return { id, url, title, status, reason: reason ?? undefined, recordCount };
}

/** Checks each source whose time has come, once, however many of its times were missed. */
export async function checkDue(context: Context, progress?: SharedArrayBuffer): Promise<CheckResult[]> {
  const { store, now, running } = context;
  const claimed = store.transaction(() =>
    store.sources.dueIds(now()).filter((id) => !running.has(id) && claim(context, id)),
  );
  const checks = new Progress(progress).all(
    'sources',
    claimed.map((id) => start(context, id, false)),
  );
  const [results] = await Promise.all([checks, runGuideUpkeep(context)]);
  await deliverAlerts(context);
  return results;
}

/** Checks the named sources, or all, whether or not they are due. A check that is under way counts. */
export async function checkNow(
  context: Context,
  ids?: number[],
  progress?: SharedArrayBuffer,
): Promise<CheckResult[]> {
  const { store, running } = context;
  const sources = ids ? [...new Set(ids)].map((id) => store.sources.get(id)) : store.sources.all();
  const claimed = new Set(
    store.transaction(() => sources.filter(({ id }) => !running.has(id) && claim(context, id))),
  );
  return new Progress(progress).all(
    'sources',
    sources.map((source) =>
      claimed.has(source)
        ? start(context, source.id, true)
        : (running.get(source.id)?.result ?? awaitOtherProcess(context, source)),
    ),
  );
}

/** Stops the checks that a person started. Nothing of them is recorded. */
export function cancelChecks({ running }: Context): void {
  for (const { cancel } of running.values()) cancel?.();
}

function start(context: Context, id: number, isAskedFor: boolean): Promise<CheckResult> {
  const { store, hostQueues, running } = context;
  const cancelling = new AbortController();
  const queued = store.sources.get(id);
  const result = hostQueues
    .run(queued.url, () => run(context, queued, isAskedFor, cancelling))
    .finally(() => running.delete(id));
  running.set(id, { result, cancel: isAskedFor ? () => cancelling.abort() : undefined });
  return result;
}

function unfinished(source: Source, reason: string): CheckResult {
  return { ...resultOf(source), status: 'failed', reason, recordCount: 0 };
}

async function run(
  context: Context,
  queued: Source,
  isAskedFor: boolean,
  { signal }: AbortController,
): Promise<CheckResult> {
  const { store } = context;
  const { id } = queued;
  if (context.closed) return resultOf(queued);
  const source = store.sources.find(id);
  if (!source || signal.aborted) {
    store.sources.setClaim(id, null);
    return unfinished(queued, CANCELLED);
  }
  const { id: recipeId, recipe } = currentRecipe(store, id);
  const request = requestOf(store, id);
  const outcome = await attemptVisit(context, { ...source, recipe, request, isAskedFor, signal });
  const offline = !('reading' in outcome) && outcome.isOutOfReach && (await isOffline(context, source));
  if ('reading' in outcome) await store.snapshots.prepare(id, outcome.pages);
  if (context.closed) return resultOf(source);
  return store.transaction(() => {
    store.sources.setClaim(id, null);
    if (signal.aborted) return unfinished(source, CANCELLED);
    const latest = store.sources.find(id);
    // The user may have deleted the source, or changed how it is read, while its page was on the way.
    if (latest?.url !== source.url || store.recipes.current(id).id !== recipeId)
      return resultOf(latest ?? source);
    if (offline) {
      recordOffline(context, latest);
      return unfinished(latest, 'This machine seems to be offline.');
    }
    recordOnline(context, latest);
    recordCheck(context, latest, outcome);
    return resultOf(store.sources.get(id));
  });
}

async function awaitOtherProcess(context: Context, before: Source): Promise<CheckResult> {
  const { store } = context;
  for (let poll = 0; poll < CLAIM_POLLS; poll++) {
    await delay(CLAIM_POLL_MS);
    const source = store.sources.get(before.id);
    if (source.checkedAt !== before.checkedAt) return resultOf(source);
    if (store.transaction(() => claim(context, before.id))) return start(context, before.id, true);
  }
  return unfinished(before, 'Another Tidemark is still checking this source.');
}

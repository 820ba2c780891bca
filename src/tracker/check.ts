import { setTimeout as delay } from 'node:timers/promises';
import { TidemarkError } from '../error.ts';
import { HttpError } from '../fetch/failures.ts';
import type { CheckStatus } from '../store/checks.ts';
import type { Source } from '../store/sources.ts';
import { claim } from './claims.ts';
import type { Context } from './context.ts';
import { tendGuide } from './guide/record.ts';
import { type Miss, recordCheck } from './record-check.ts';
import { type Target, visit, type Visit } from './visit.ts';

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

/** Whatever goes wrong with one source is that source's failed check, and stops no other. */
export function missOf(error: unknown): Miss {
  const { message } = error as Error;
  return {
    status: error instanceof HttpError && error.isRefusal ? 'blocked' : 'failed',
    reason:
      error instanceof TidemarkError ? message : `The check stopped on an unexpected error: ${message}.`,
  };
}

export function attemptVisit(context: Context, target: Target): Promise<Visit | Miss> {
  return visit(context, target).catch(missOf);
}

/** Checks each source whose time has come, once, however many of its times were missed. */
export async function checkDue(context: Context): Promise<CheckResult[]> {
  const { store, now, running } = context;
  const claimed = store.transaction(() =>
    store.sources.dueIds(now()).filter((id) => !running.has(id) && claim(context, id)),
  );
  const results = Promise.all(claimed.map((id) => start(context, id)));
  return (await Promise.all([results, tendGuide(context)]))[0];
}

/** Checks the named sources, or all, whether or not they are due. A check that is under way counts. */
export async function checkNow(context: Context, ids?: number[]): Promise<CheckResult[]> {
  const { store, running } = context;
  const sources = ids ? [...new Set(ids)].map((id) => store.sources.get(id)) : store.sources.all();
  const claimed = new Set(
    store.transaction(() => sources.filter(({ id }) => !running.has(id) && claim(context, id))),
  );
  return Promise.all(
    sources.map((source) =>
      claimed.has(source)
        ? start(context, source.id)
        : (running.get(source.id) ?? awaitOtherProcess(context, source)),
    ),
  );
}

function start(context: Context, id: number): Promise<CheckResult> {
  const result = run(context, id).finally(() => context.running.delete(id));
  context.running.set(id, result);
  return result;
}

async function run(context: Context, id: number): Promise<CheckResult> {
  const { store } = context;
  const source = store.sources.get(id);
  const version = store.recipes.current(id);
  const outcome = await attemptVisit(context, { ...source, recipe: version.recipe });
  if (context.closed) return resultOf(source);
  return store.transaction(() => {
    store.sources.setClaim(id, null);
    const latest = store.sources.find(id);
    // The user may have deleted the source, or changed how it is read, while its page was on the way.
    if (latest && store.recipes.current(id).id === version.id) recordCheck(context, latest, outcome);
    return resultOf(store.sources.find(id) ?? source);
  });
}

async function awaitOtherProcess(context: Context, before: Source): Promise<CheckResult> {
  const { store } = context;
  for (let poll = 0; poll < CLAIM_POLLS; poll++) {
    await delay(CLAIM_POLL_MS);
    const source = store.sources.get(before.id);
    if (source.checkedAt !== before.checkedAt) return resultOf(source);
    if (store.transaction(() => claim(context, before.id))) return start(context, before.id);
  }
  return { ...resultOf(before), status: 'failed', reason: 'Another Tidemark is still checking this source.' };
}

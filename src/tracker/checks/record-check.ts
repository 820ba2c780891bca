import { isGood } from '../../store/check-status.ts';
import type { Check, Proposal } from '../../store/checks.ts';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';
import { alertOnHealth } from '../alerts/health.ts';
import { applyRules } from '../alerts/hooks.ts';
import { noteWhoChecks } from '../extension/turns.ts';
import { outdatedProducts, refreshInSteps } from '../products/refresh.ts';
import type { Context } from '../runtime/context.ts';
import type { Steps } from '../runtime/steps.ts';
import { redateFutureChecks } from './clock.ts';
import { nextDueAt } from './due-time.ts';
import { judgeCheck, type Judgement } from './judge.ts';
import { recordItems } from './kinds.ts';
import type { Gathered, CheckOutcome, Visit } from './outcome.ts';

const UNFINISHED = 'Not all of its items have been stored yet.';

/**
 * Writes a check: its verdict, snapshots, records, alerts and next due time. That is one step, unless it has
 * thousands of records. Until the last of those is stored, it stands as an incomplete check.
 */
export function* recordCheck(context: Context, source: Source, outcome: CheckOutcome): Steps<Check> {
  const { store, now } = context;
  yield* redateFutureChecks(context, source.id, outcome.isRead ? outcome.serverTime : undefined);
  const [previous] = store.checks.latest(source.id, 1);
  const judgement = yield* judgeOutcome(store, source, outcome);
  const { status, heldKeys, proposal } = judgement;
  const visit = outcome.isRead && isGood(status) ? outcome : undefined;

  const at = Math.max(now(), (previous?.at ?? 0) + 1);
  const failures = status === 'failed' ? source.failures + 1 : 0;
  const retryAt = outcome.isRead ? 0 : (outcome.retryAt ?? 0);
  const dueAt = Math.max(nextDueAt({ ...source, failures }, now()), retryAt);
  const recipeId = visit ? keepRecipe(store, source.id, at, visit) : null;
  const verdict = verdictOf(judgement, visit);
  const unfinished = visit && { complete: false, limited: false, reason: UNFINISHED };
  const stored = store.checks.add({
    sourceId: source.id,
    at,
    nextDueAt: at + dueAt - now(),
    recipeId,
    via: outcome.via ?? null,
    ...verdict,
    ...unfinished,
  });
  const check = { ...stored, ...verdict };
  store.snapshots.save(check, outcome.isRead ? outcome.snapshots : []);
  store.gaps.follow(check, previous);
  if (visit) {
    yield* recordItems(context, { source, check, visit, heldKeys });
    store.checks.revise(check);
  }
  // The due time is set last, so that a check that was stopped midway is due again at once.
  reschedule(store, { ...store.sources.get(source.id), dueAt, failures }, outcome);
  noteWhoChecks(context, source, outcome);
  if (proposal) store.checks.propose(check, proposal);
  const hasStatusChanged = previous !== undefined && previous.status !== status;
  yield* refreshInSteps(context, source.id, outdatedProducts(context, source.id, hasStatusChanged));
  const holdsPrices = heldKeys.values().some((key) => {
    const id = store.offers.idOf(source.id, key);
    return id === undefined || !store.listItems.isSetAside(id);
  });
  if (outcome.isRead || !outcome.awaitsBrowser) alertOnHealth(store, source, check, holdsPrices);
  if (visit) yield* applyRules(store, source, check);
  return check;
}

/** What a check says of itself. `visit` is given if its records are stored. */
export function verdictOf(
  { status, reason, heldKeys }: Judgement,
  visit: Visit | undefined,
): Pick<Check, 'status' | 'reason' | 'recordCount' | 'complete' | 'limited'> {
  return {
    status,
    reason: [reason, visit?.shortfall?.reason].filter(Boolean).join(' ') || null,
    recordCount: visit ? (visit.guide?.programmeCount ?? visit.reading.records.length - heldKeys.size) : 0,
    complete: visit?.shortfall === undefined,
    limited: visit?.shortfall?.isLimit ?? false,
  };
}

function* judgeOutcome(store: Store, { id }: Source, outcome: CheckOutcome): Steps<Judgement> {
  if (!outcome.isRead) return { status: outcome.status, reason: outcome.reason, heldKeys: new Set() };
  if (outcome.doubt) return { ...outcome.doubt, proposal: outcome.reading as Proposal, heldKeys: new Set() };
  const { leastConfidence, reading } = outcome;
  return yield* judgeCheck(store, { sourceId: id, at: Infinity, leastConfidence }, reading);
}

function reschedule({ sources }: Store, source: Source, outcome: CheckOutcome): void {
  const isRendered = outcome.isRead && outcome.rendered;
  sources.update(isRendered ? { ...source, options: { ...source.options, rendered: true } } : source);
  if (!outcome.isRead && outcome.retryAt) sources.postpone(new URL(source.url).host, outcome.retryAt);
}

function keepRecipe(
  store: Store,
  sourceId: number,
  at: number,
  { reading, leastConfidence }: Gathered,
): number {
  const settled = { recipe: reading.recipe!, leastConfidence };
  if (reading.status === 'repaired') {
    return store.recipes.add(sourceId, { at, origin: 'repaired', reason: reading.reason!, ...settled });
  }
  const id = store.recipes.currentId(sourceId);
  store.recipes.refresh(id, settled);
  return id;
}

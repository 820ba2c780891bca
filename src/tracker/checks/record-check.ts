import { isGood } from '../../store/check-status.ts';
import type { Check } from '../../store/checks.ts';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';
import { alertOnHealth } from '../alerts/health.ts';
import { applyRules } from '../alerts/hooks.ts';
import { outdatedProducts, refreshInSteps, settleRevisions } from '../products/refresh.ts';
import type { Context } from '../runtime/context.ts';
import type { Steps } from '../runtime/steps.ts';
import { redateFutureChecks } from './clock.ts';
import { nextDueAt } from './due-time.ts';
import type { Gathered, Outcome } from './gather.ts';
import { judge, type Judgement } from './judge.ts';
import { offersByKey } from './keys.ts';
import { recordItems } from './kinds.ts';
import type { Visit } from './visit.ts';

const UNFINISHED = 'Not all of its items have been stored yet.';

/**
 * Writes a check: its verdict, snapshots, records, alerts and next due time. That is one step, unless it has
 * thousands of records. Until the last of those is stored, it stands as an incomplete check.
 */
export function* recordCheck(context: Context, source: Source, outcome: Outcome): Steps<Check> {
  const { store, now } = context;
  if (redateFutureChecks(store, source.id, now())) yield* settleRevisions(context, source.id);
  const [previous] = store.checks.latest(source.id, 1);
  const judgement = yield* judgeOutcome(store, source, outcome);
  const { status, heldKeys, proposal } = judgement;
  const visit = outcome.isRead && isGood(status) ? outcome : undefined;

  const at = Math.max(now(), (previous?.at ?? 0) + 1);
  const wait = reschedule(context, source.id, judgement, outcome) - now();
  const recipeId = visit ? keepRecipe(store, source.id, at, visit) : null;
  const verdict = verdictOf(judgement, visit);
  const unfinished = visit && { complete: false, limited: false, reason: UNFINISHED };
  const stored = store.checks.add({
    sourceId: source.id,
    at,
    nextDueAt: at + wait,
    recipeId,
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
  if (proposal) store.checks.propose(check, proposal);
  const hasTurned = previous !== undefined && previous.status !== status;
  yield* refreshInSteps(context, source.id, outdatedProducts(context, source.id, hasTurned));
  alertOnHealth(store, source, check, heldKeys.size > 0);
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

function* judgeOutcome(store: Store, { id, kind }: Source, outcome: Outcome): Steps<Judgement> {
  if (!outcome.isRead) return { status: outcome.status, reason: outcome.reason, heldKeys: new Set() };
  const last = store.checks.lastFetched(id);
  const proposal = last && last.status !== 'broken' ? store.checks.proposalOf(last.id) : undefined;
  const held = proposal && offersByKey({ kind, records: proposal.records });
  const { leastConfidence, reading } = outcome;
  return yield* judge(
    store,
    { sourceId: id, at: Infinity, leastConfidence, confirmation: (key) => held?.get(key) },
    reading,
  );
}

/** Returns when the source is next due. */
function reschedule(
  { store, now }: Context,
  id: number,
  { status, heldKeys }: Judgement,
  outcome: Outcome,
): number {
  const source = store.sources.get(id);
  const failures = status === 'failed' ? source.failures + 1 : 0;
  const retryAt = outcome.isRead ? undefined : outcome.retryAt;
  const dueAt = Math.max(nextDueAt({ ...source, failures }, heldKeys.size > 0, now()), retryAt ?? 0);
  const options = outcome.isRead && outcome.rendered ? { ...source.options, rendered: true } : source.options;
  store.sources.update({ ...source, failures, dueAt, options });
  if (retryAt) store.sources.postpone(new URL(source.url).host, retryAt);
  return dueAt;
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

import type { Reading } from '../../reader/reading.ts';
import type { Offer } from '../../reader/kinds.ts';
import { type CheckStatus, isGood } from '../../store/check-status.ts';
import type { Check, Proposal } from '../../store/checks.ts';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';
import { alertOnHealth } from '../alerts/health.ts';
import { applyRules } from '../alerts/hooks.ts';
import type { Attempt } from './attempt.ts';
import type { Context } from '../runtime/context.ts';
import { nextDueAt } from './due-time.ts';
import { reasonToHold } from './holding.ts';
import { outdatedProducts, refreshProducts } from '../products/refresh.ts';
import { recordItems } from './record-items.ts';
import { replayChecks } from '../review/replay.ts';
import type { Visit } from './visit.ts';

interface Judgement {
  status: CheckStatus;
  reason?: string;
  proposal?: Proposal;
}

/** Writes a check whole: its verdict, snapshots, records, alerts and next due time. Call it in a transaction. */
export function recordCheck(context: Context, source: Source, outcome: Attempt<Visit>): Check {
  const { store } = context;
  const now = context.now();
  const [previous] = store.checks.latest(source.id, 1);
  const at = Math.max(now, (previous?.at ?? 0) + 1);
  const visit = 'reading' in outcome ? outcome : undefined;
  const lastFetched = store.checks.lastFetched(source.id);
  const held = lastFetched?.status === 'held' ? lastFetched : undefined;
  const { status, reason, proposal }: Judgement =
    'reading' in outcome ? judge(store, { sourceId: source.id, at }, outcome.reading, held) : outcome;
  const trusted = isGood(status) ? visit : undefined;

  const dueAt = reschedule(context, source, status, outcome);
  const check = store.checks.add({
    sourceId: source.id,
    at,
    nextDueAt: at + dueAt - now,
    status,
    reason: [reason, trusted?.shortfall].filter(Boolean).join(' ') || null,
    recordCount: trusted?.guide?.programmeCount ?? trusted?.reading.records.length ?? 0,
    complete: trusted?.shortfall === undefined,
    recipeId: trusted ? keepRecipe(store, source.id, at, trusted.reading) : null,
  });
  store.snapshots.save(check, visit?.pages ?? [], visit?.validators);
  store.gaps.follow(check, previous);
  if (proposal) store.checks.propose(check, proposal);
  const changed = trusted ? recordItems(context, source, check, trusted).productIds : [];
  const hasTurned = previous !== undefined && previous.status !== status;
  refreshProducts(context, [...changed, ...outdatedProducts(context, source.id, hasTurned)]);
  if (trusted) applyRules(store, source, check);
  if (status === 'repaired' || (trusted && held)) healSinceLastGood(context, source, check);
  alertOnHealth(store, source, check);
  return check;
}

/** Returns when the source is next due. */
function reschedule(
  { store, now }: Context,
  source: Source,
  status: CheckStatus,
  outcome: Attempt<Visit>,
): number {
  const failures = status === 'failed' ? source.failures + 1 : 0;
  const retryAt = 'reading' in outcome ? undefined : outcome.retryAt;
  const dueAt = Math.max(nextDueAt({ ...source, failures }, status, now()), retryAt ?? 0);
  const options =
    'reading' in outcome && outcome.rendered ? { ...source.options, rendered: true } : source.options;
  store.sources.update({ ...source, failures, dueAt, options });
  if (retryAt) store.sources.postpone(new URL(source.url).host, retryAt);
  return dueAt;
}

/** Adds what only history can tell to the reading's own verdict. */
function judge(
  store: Store,
  moment: { sourceId: number; at: number },
  reading: Reading,
  held: Check | undefined,
): Judgement {
  if (!isGood(reading.status)) return reading;
  const proposal = reading as Proposal;
  if (reading.status === 'repaired' && store.recipes.lastWasUndone(moment.sourceId)) {
    return {
      status: 'broken',
      reason: `${reading.reason} The last repair was undone, so this one waits.`,
      proposal,
    };
  }
  const confirming = held && (store.checks.proposalOf(held.id)?.records as Offer[] | undefined);
  const reason = reasonToHold(store, moment, reading, confirming);
  return reason === undefined ? reading : { status: 'held', reason, proposal };
}

function keepRecipe(store: Store, sourceId: number, at: number, { status, reason, recipe }: Reading): number {
  if (status === 'repaired') {
    return store.recipes.add(sourceId, { at, origin: 'repaired', reason: reason ?? null, recipe: recipe! });
  }
  const { id } = store.recipes.current(sourceId);
  store.recipes.refresh(id, recipe!);
  return id;
}

function healSinceLastGood(context: Context, source: Source, check: Check): void {
  const { checks } = context.store;
  const unread = checks.since(source.id, (checks.lastGood(source.id, check.at)?.at ?? 0) + 1).slice(0, -1);
  replayChecks(context, source, unread);
}

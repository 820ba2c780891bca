import type { Offer } from '../../reader/kinds.ts';
import { offerOf } from '../../reader/reading.ts';
import { type CheckStatus, isGood } from '../../store/check-status.ts';
import type { Check } from '../../store/checks.ts';
import type { RecipeVersion } from '../../store/recipes.ts';
import type { Source } from '../../store/sources.ts';
import { currentRecipe, isSure } from '../checks/doubt.ts';
import { judgeCheck, type Judgement } from '../checks/judge.ts';
import type { Confirmation } from '../checks/jumps.ts';
import { offersByKey } from '../checks/keys.ts';
import { HANDLERS, recordItems } from '../checks/kinds.ts';
import { readListPages } from '../checks/list-pages.ts';
import type { Recording, Visit } from '../checks/outcome.ts';
import { verdictOf } from '../checks/record-check.ts';
import { settleRevisions } from '../products/refresh.ts';
import type { Context } from '../runtime/context.ts';
import { Progress } from '../runtime/progress.ts';
import { Interrupted, runAtOnce, runSteps, type Steps } from '../runtime/steps.ts';

/** A past check whose snapshot now gives something else. */
export interface Replayed {
  checkId: number;
  at: number;
  was: CheckStatus;
  recordCount: number;
  /** For a product page: its price at that check. */
  offer?: Pick<Offer, 'amount' | 'currency' | 'availability'>;
}

interface Reread extends Recording {
  judgement: Judgement;
}

/** Only a check that read well went on to its later pages. */
async function readSnapshots(
  context: Context,
  check: Check,
  version: RecipeVersion,
): Promise<Visit | undefined> {
  const pages = context.store.snapshots.pagesOf(check.id);
  if (!pages[0]) return undefined;
  const reading = await context.pool.run('read', pages[0], version.recipe);
  const first = { pages: [pages[0]], reading };
  if (reading.kind !== 'list' || !isSure(reading, version)) return first;
  const wasWhole = isGood(check.status) && check.complete;
  const unkept = wasWhole ? undefined : { reason: 'Its later pages were not read.', isLimit: check.limited };
  return readListPages(context, version, first, {
    pageAt: async (_, position) => pages[position] ?? unkept,
    restOfPage: async (isPromised) => ({
      page: pages[1],
      shortfall: pages[1] || isPromised ? unkept : undefined,
    }),
    mayEndAt: () => wasWhole || !isGood(check.status),
  });
}

/** Judges a past check as a new one would be, but that the next good check confirms its jumps. */
export async function reread(
  context: Context,
  source: Source,
  check: Check,
  version: RecipeVersion,
  { isVouchedFor, corrected }: { isVouchedFor?: boolean; corrected?: Map<string, Offer> } = {},
): Promise<Reread | undefined> {
  const { store } = context;
  const visit = await readSnapshots(context, check, version);
  if (!visit) return undefined;
  const { nextAt } = store.checks.momentOf(check);
  const own = isVouchedFor ? offersByKey(visit.reading) : undefined;
  const confirmation: Confirmation = (key, storedKey) =>
    own?.get(key) ??
    (nextAt === undefined ? undefined : store.offers.lastPrice(source.id, storedKey, nextAt + 1));
  const position = { ...check, leastConfidence: version.leastConfidence, confirmation, corrected };
  const judgement = runAtOnce(judgeCheck(store, position, visit.reading));
  const verdict = verdictOf({ ...judgement, reason: judgement.proposal && judgement.reason }, visit);
  const revised = { ...check, ...verdict, status: 'ok' as const, recipeId: version.id };
  return { source, check: revised, visit, heldKeys: judgement.heldKeys, judgement };
}

function isNews({ store }: Context, was: Check, found: Reread): boolean {
  const { status } = found.judgement;
  if (!isGood(status)) return false;
  // A repair must not overrule what an earlier recipe read well.
  return !isGood(was.status) || (status === 'ok' && HANDLERS[found.source.kind].differs!(store, found));
}

function replayedOf(was: Check, { check, visit: { reading } }: Reread): Replayed {
  const offer = offerOf(reading);
  return { checkId: was.id, at: was.at, was: was.status, recordCount: check.recordCount, offer };
}

function* rewrite(context: Context, found: Reread): Steps {
  const { store } = context;
  if (store.recipes.currentId(found.source.id) !== found.check.recipeId) throw new Interrupted();
  yield* recordItems(context, found);
  store.checks.revise(found.check, found.judgement.proposal);
}

/**
 * Reads the snapshots of past checks again with the current recipe, and records those that can now be
 * trusted. It raises no alerts. A check is vouched for if the user has confirmed its values.
 */
export async function replayChecks(
  context: Context,
  source: Source,
  checks: Check[],
  isVouchedFor: (check: Check) => boolean = () => false,
): Promise<Replayed[]> {
  // A guide keeps no history: its next check brings all that matters.
  if (checks.length === 0 || !HANDLERS[source.kind].differs) return [];
  const version = await currentRecipe(context, source.id);
  const replayed: Replayed[] = [];
  try {
    for (const check of checks) {
      const found = await reread(context, source, check, version, { isVouchedFor: isVouchedFor(check) });
      if (!found || !isNews(context, check, found)) continue;
      await runSteps(context, rewrite(context, found));
      replayed.push(replayedOf(check, found));
    }
  } finally {
    if (replayed.length > 0 && !context.closed) await runSteps(context, settleRevisions(context, source.id));
  }
  return replayed.sort((one, other) => one.at - other.at);
}

/**
 * Reads stored snapshots again: those that gave nothing, or all. It first finds what would change, which
 * locks nothing and can be cancelled, and stops there unless `apply`.
 */
export async function replay(
  context: Context,
  id: number,
  { all, apply }: { all?: boolean; apply?: boolean },
  progress?: SharedArrayBuffer,
): Promise<Replayed[]> {
  const { store } = context;
  const source = store.sources.get(id);
  if (!HANDLERS[source.kind].differs) return [];
  const version = await currentRecipe(context, id);
  const checks = store.checks.since(id, 0).filter((check) => all === true || !isGood(check.status));
  const changed = new Map<Check, Replayed>();
  const corrected = new Map<string, Offer>();
  for (const check of new Progress(progress).through('snapshots', checks)) {
    const found = await reread(context, source, check, version, { corrected: all ? corrected : undefined });
    if (!found || !isGood(found.judgement.status)) continue;
    if (isNews(context, check, found)) changed.set(check, replayedOf(check, found));
    for (const [key, offer] of offersByKey(found.visit.reading)) {
      if (!changed.has(check)) corrected.delete(key);
      else if (offer.amount !== null && !found.heldKeys.has(key)) corrected.set(key, offer);
    }
  }
  if (!apply) return [...changed.values()];
  const replayed = await replayChecks(context, source, [...changed.keys()]);
  if (isGood(store.sources.get(id).status)) store.alerts.closeFor(id);
  return replayed;
}

/** After a good check: reads again those before it that gave nothing, or held a price, if it shows how. */
export async function healBefore(context: Context, source: Source, check: Check): Promise<void> {
  const { checks } = context.store;
  if (!isGood(check.status)) return;
  const lastGood = checks.lastGood(source.id, check.at);
  const unread = checks.since(source.id, (lastGood?.at ?? 0) + 1).filter(({ at }) => at < check.at);
  const mayHeal = lastGood?.recipeId !== check.recipeId || unread.some(({ status }) => status === 'held');
  const partlyHeld = lastGood && checks.proposalOf(lastGood.id) ? [lastGood] : [];
  await replayChecks(context, source, [...partlyHeld, ...(mayHeal ? unread : [])]);
}

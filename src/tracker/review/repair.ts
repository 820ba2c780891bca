import { read } from '../../reader/read.ts';
import { TidemarkError } from '../../error.ts';
import type { Hints } from '../../reader/hints/hints.ts';
import { learn } from '../../reader/learn.ts';
import type { Page } from '../../reader/page/page.ts';
import type { Recipe } from '../../reader/reading.ts';
import { isGood } from '../../store/check-status.ts';
import type { Check } from '../../store/checks.ts';
import type { Source } from '../../store/sources.ts';
import { alertOnHealth } from '../alerts/health.ts';
import { checkNow, type CheckResult, resultOf } from '../checks/check.ts';
import type { Context } from '../runtime/context.ts';
import { Progress } from '../runtime/progress.ts';
import { type Replayed, replayChecks, settleRevisions } from './replay.ts';
import { hintsInput } from '../sources/input.ts';
import { validated } from '../../validated.ts';

export interface RepairResult extends CheckResult {
  /** The past checks that now have values. */
  healed: Replayed[];
}

/** Takes the doubtful reading that is held for review as right. */
export function acceptProposal(context: Context, id: number): Promise<RepairResult> {
  const { store } = context;
  const source = store.sources.get(id);
  const check = store.checks.lastFetched(id)!;
  const proposal = store.checks.proposalOf(check.id);
  if (!proposal) throw new TidemarkError('failed', `Source ${id} has no proposal to accept.`);
  return adopt(context, source, check, proposal.recipe, 'The proposal was accepted.');
}

/** Learns the latest snapshot again, from values that the user pointed at, or from nothing. */
export function teach(context: Context, id: number, given: Hints): Promise<RepairResult> {
  const source = context.store.sources.get(id);
  const hints = validated(hintsInput, given);
  const { check, page } = latestSnapshot(context, id);
  const { recipe, reason } = learn(page, source.kind, hints);
  if (!recipe) throw new TidemarkError('failed', reason!);
  return adopt(
    context,
    source,
    check,
    recipe,
    hints.fields ? 'The value was picked.' : 'The page was learned again.',
  );
}

/** Takes a recipe that the user wrote, if it reads the latest snapshot. */
export function editRecipe(context: Context, id: number, json: string): Promise<RepairResult> {
  const source = context.store.sources.get(id);
  const { check, page } = latestSnapshot(context, id);
  let written: Recipe;
  try {
    written = JSON.parse(json) as Recipe;
  } catch (cause) {
    throw new TidemarkError('invalid', `The recipe is not JSON: ${(cause as Error).message}.`, { cause });
  }
  const { kind, recipe, reason } = read(page, written);
  if (kind !== source.kind) throw new TidemarkError('invalid', `The recipe must be for a ${source.kind}.`);
  if (!recipe) throw new TidemarkError('failed', `The recipe does not read the latest snapshot. ${reason}`);
  return adopt(context, source, check, recipe, 'The recipe was edited.');
}

function latestSnapshot({ store }: Context, id: number): { check: Check; page: Page } {
  const check = store.checks.lastFetched(id)!;
  const page = store.snapshots.firstPageOf(check.id);
  if (!page) throw new TidemarkError('failed', `The last check of source ${id} kept no page to work on.`);
  return { check, page };
}

async function adopt(
  context: Context,
  source: Source,
  check: Check,
  recipe: Recipe,
  reason: string,
): Promise<RepairResult> {
  const { store, now } = context;
  const healed = store.transaction(() => {
    store.recipes.add(source.id, { at: now(), origin: 'user', reason, recipe });
    const since = (store.checks.lastGood(source.id, check.at)?.at ?? 0) + 1;
    // The confirmed check goes first, so that it can confirm the jumps before it.
    const confirmed = replayChecks(context, source, [check], check);
    const earlier = store.checks.since(source.id, since).filter(({ at }) => at < check.at);
    if (isGood(store.checks.get(check.id).status)) store.alerts.closeFor(source.id);
    return [...replayChecks(context, source, earlier), ...confirmed];
  });
  // A source that broke kept only its first page, so the others have to be fetched.
  if (source.kind === 'guide' || source.kind === 'list') await checkNow(context, [source.id]);
  return { ...resultOf(store.sources.get(source.id)), healed };
}

/** Leaves a break as it is. It is not told again, and still closes by itself if the page recovers. */
export function ignoreBreak({ store }: Context, id: number): void {
  store.alerts.markSeen(store.alerts.openFor(store.sources.get(id).id).map((alert) => alert.id));
}

/** Goes back to the recipe before the last automatic repair, and withdraws all that the repair read. */
export function undoRepair(context: Context, id: number): CheckResult {
  const { store, now } = context;
  return store.transaction(() => {
    const source = store.sources.get(id);
    const repair = store.recipes.current(id);
    const before = store.recipes
      .versions(id)
      .find((version) => version.id < repair.id && version.undoneAt === null);
    if (repair.origin !== 'repaired' || !before) {
      throw new TidemarkError('failed', `The recipe of source ${id} is not an automatic repair.`);
    }
    store.recipes.markUndone(repair.id, now());
    store.recipes.use(id, before.id);
    for (const check of store.checks.since(id, 0)) {
      if (check.recipeId === repair.id) withdraw(context, check);
    }
    settleRevisions(context, id);
    alertOnHealth(store, source, store.checks.lastFetched(id)!);
    return resultOf(store.sources.get(id));
  });
}

function withdraw({ store }: Context, check: Check): void {
  const moment = { at: check.at, nextAt: store.checks.nextGood(check.sourceId, check.at)?.at };
  store.offers.forget(check.sourceId, moment);
  store.rows.forget(check.sourceId, moment);
  const reason = 'The layout changed, and its repair was undone.';
  store.checks.revise({ ...check, status: 'broken', reason, recordCount: 0, recipeId: null });
}

/** Reads stored snapshots again: those that gave nothing, or all. Unless `apply`, it only tells what would change. */
export function replay(
  context: Context,
  id: number,
  { all, apply }: { all?: boolean; apply?: boolean },
  progress?: SharedArrayBuffer,
): Replayed[] {
  const { store } = context;
  const work = (): Replayed[] => {
    const checks = store.checks.since(id, 0).filter((check) => all === true || !isGood(check.status));
    const replayed = replayChecks(
      context,
      store.sources.get(id),
      new Progress(progress).through('snapshots', checks),
    );
    if (isGood(store.sources.get(id).status)) store.alerts.closeFor(id);
    return replayed;
  };
  return apply ? store.transaction(work) : store.dryRun(work);
}

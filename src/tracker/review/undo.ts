import { TidemarkError } from '../../error.ts';
import { isGood } from '../../store/check-status.ts';
import type { Check } from '../../store/checks.ts';
import type { RecipeVersion } from '../../store/recipes.ts';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';
import { alertOnHealth } from '../alerts/health.ts';
import { type CheckResult, resultOf } from '../checks/check.ts';
import { currentRecipe } from '../checks/doubt.ts';
import { recordItems } from '../checks/kinds.ts';
import { settleRevisions } from '../products/refresh.ts';
import type { Context } from '../runtime/context.ts';
import { runSteps, type Steps } from '../runtime/steps.ts';
import { replayChecks, reread } from './replay.ts';

const WITHDRAWN = {
  status: 'broken',
  reason: 'What was read here has been undone.',
  recordCount: 0,
  recipeId: null,
} as const;

function withdraw(store: Store, check: Check): void {
  const moment = store.checks.momentOf(check);
  store.offers.forget(check.sourceId, moment);
  store.rows.forget(check.sourceId, moment);
  store.checks.revise({ ...check, ...WITHDRAWN, complete: true });
}

/** Goes back to the version before the current one, and takes out all that the current one read. */
function* takeBack(context: Context, source: Source): Steps<{ undone: RecipeVersion; withdrawn: Check[] }> {
  const { store, now } = context;
  const undone = store.recipes.current(source.id);
  const before = store.recipes
    .versions(source.id)
    .find(({ id, undoneAt }) => id < undone.id && undoneAt === null);
  if (!before)
    throw new TidemarkError(
      'failed',
      `Source ${source.id} has no repair, pick or change of address to undo.`,
    );
  store.recipes.markUndone(undone.id, now());
  store.recipes.use(source.id, before.id);
  const withdrawn = store.checks.readWith(source.id, undone.id);
  for (const check of withdrawn) withdraw(store, check);
  if (source.kind === 'guide' && withdrawn.length > 0) store.guide.lineups.withdraw(source.id);
  if (undone.formerUrl !== null) {
    // The checks since then were of another page, so they are no part of this one's history.
    store.checks.removeSince(source.id, undone.at);
    store.recipes.restoreAddress(undone);
    store.sources.update({ ...store.sources.get(source.id), dueAt: now(), failures: 0 });
  }
  yield* settleRevisions(context, source.id);
  return { undone, withdrawn };
}

/** Judges the newest snapshot anew, so that it is offered for review again, or names its offers as it did. */
async function restoreLatest(context: Context, source: Source): Promise<void> {
  const { store } = context;
  const latest = store.checks.lastFetched(source.id)!;
  const found = await reread(context, source, latest, await currentRecipe(context, source.id));
  const { status, reason = null } = found?.judgement ?? latest;
  const proposal = found?.judgement.proposal;
  if (!isGood(status)) store.checks.revise({ ...latest, status, reason }, proposal);
  else if (found && isGood(latest.status) && source.kind !== 'guide')
    await runSteps(context, recordItems(context, found));
  store.transaction(() => alertOnHealth(store, source, store.checks.get(latest.id), proposal !== undefined));
}

/** Undoes the last automatic repair, acceptance, pick, edit of the recipe or change of address. */
export async function undoRepair(context: Context, id: number): Promise<CheckResult> {
  const { store } = context;
  const { undone, withdrawn } = await runSteps(context, takeBack(context, store.sources.get(id)));
  const source = store.sources.get(id);
  // Some of them were read well before, and the earlier recipe reads those again.
  if (undone.formerUrl === null)
    await replayChecks(
      context,
      source,
      withdrawn.map((check) => ({ ...check, ...WITHDRAWN })),
    );
  await restoreLatest(context, source);
  return resultOf(store.sources.get(id));
}

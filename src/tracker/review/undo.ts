import { TidemarkError } from '../../error.ts';
import { isGood } from '../../store/check-status.ts';
import type { Check } from '../../store/checks.ts';
import type { RecipeVersion } from '../../store/recipes.ts';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';
import { DAY } from '../../time-units.ts';
import { alertOnHealth } from '../alerts/health.ts';
import { currentRecipe } from '../checks/doubt.ts';
import { recordItems } from '../checks/kinds.ts';
import { type CheckResult, resultOf } from '../checks/result.ts';
import { settleRevisions } from '../products/refresh.ts';
import type { Context } from '../runtime/context.ts';
import { runSteps, type Steps } from '../runtime/steps.ts';
import { MOVED_FROM } from '../sources/moving.ts';
import { isVouching } from './repair.ts';
import { replayChecks, reread } from './replay.ts';

const WITHDRAWN = {
  status: 'broken',
  reason: 'What was read here has been undone.',
  recordCount: 0,
  recipeId: null,
} as const;

const MOVES_UNDONE_DAYS = 7;

function withdraw(store: Store, check: Check): void {
  const moment = store.checks.momentOf(check);
  store.offers.forget(check.sourceId, moment);
  store.rows.forget(check.sourceId, moment);
  store.alerts.withdraw(check.sourceId, check.at);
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
      `Source ${source.id} has no new layout, pick or change of address to undo.`,
    );
  // Undoing a move drops its checks, and the earliest moves did not keep the address that they left.
  const isMove = undone.reason?.startsWith(MOVED_FROM);
  if (isMove && (undone.formerUrl === null || now() - undone.at > MOVES_UNDONE_DAYS * DAY)) {
    throw new TidemarkError(
      'failed',
      'That change of address is too old to undo; change the address back instead.',
    );
  }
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

/** A check whose pages were thinned saw just what the one before it saw, so it fares as that one does. */
function* restoreThinned(context: Context, withdrawn: Check[], recipeId: number): Steps {
  const { checks, snapshots } = context.store;
  let isRead = false;
  for (const check of withdrawn) {
    if (snapshots.areKept(check.id)) isRead = isGood(checks.get(check.id).status);
    else if (isRead) checks.revise({ ...check, recipeId });
  }
  yield* settleRevisions(context, withdrawn[0]!.sourceId);
}

/** Gives the offers the names that they had, and offers the newest snapshot for review again. */
async function restoreLatest(context: Context, source: Source): Promise<void> {
  const { store } = context;
  const version = await currentRecipe(context, source.id);
  const lastGood = source.kind === 'guide' ? undefined : store.checks.lastGood(source.id);
  const known = lastGood && (await reread(context, source, lastGood, version));
  if (known?.judgement.status === 'ok') await runSteps(context, recordItems(context, known));

  const latest = store.checks.lastFetched(source.id)!;
  const judgement = (latest.id === lastGood?.id ? known : await reread(context, source, latest, version))
    ?.judgement;
  store.transaction(() => {
    const { status, reason = null } = judgement ?? latest;
    if (!isGood(status)) store.checks.revise({ ...latest, status, reason }, judgement?.proposal);
    alertOnHealth(store, source, store.checks.get(latest.id), judgement?.proposal !== undefined);
  });
}

/** Undoes the last automatic repair, acceptance, pick, edit of the recipe or change of address. */
export async function undoRepair(context: Context, id: number): Promise<CheckResult> {
  const { store } = context;
  const { undone, withdrawn } = await runSteps(context, takeBack(context, store.sources.get(id)));
  const [source, restored] = [store.sources.get(id), store.recipes.current(id)];
  // Some of them were read well before, and the earlier recipe reads those again.
  const checks = undone.formerUrl === null ? withdrawn.map((check) => ({ ...check, ...WITHDRAWN })) : [];
  await replayChecks(context, source, checks, ({ at }) => isVouching(restored) && at <= restored.at);
  if (checks.length > 0) await runSteps(context, restoreThinned(context, withdrawn, restored.id));
  await restoreLatest(context, source);
  return resultOf(store.sources.get(id));
}

import { TidemarkError } from '../../error.ts';
import type { Hints } from '../../reader/hints/hints.ts';
import type { Page } from '../../reader/page/page.ts';
import type { Recipe } from '../../reader/reading.ts';
import { isGood } from '../../store/check-status.ts';
import type { Check } from '../../store/checks.ts';
import type { SettledRecipe } from '../../store/recipes.ts';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';
import { validated } from '../../validated.ts';
import { checkNow, type CheckResult, resultOf } from '../checks/check.ts';
import { currentRecipe, settle } from '../checks/doubt.ts';
import type { Context } from '../runtime/context.ts';
import { hintsInput } from '../sources/input.ts';
import { refuseOtherProduct } from './other-product.ts';
import { type Replayed, replayChecks } from './replay.ts';

export interface RepairResult extends CheckResult {
  /** The past checks that now have values. */
  healed: Replayed[];
}

export interface RepairChoices {
  /** The snapshot to work on; by default, the newest. */
  checkId?: number;
  /** The user says that the page shows the source's product, whatever it is called now. */
  isSameProduct?: boolean;
}

/** The page that a person looks at while they mend a source. */
export interface Looked extends RepairChoices {
  source: Source;
  check: Check;
  page: Page;
}

export function lookAt({ store }: Context, id: number, choices: RepairChoices): Looked {
  const source = store.sources.get(id);
  const check =
    choices.checkId === undefined ? store.checks.lastFetched(id)! : store.checks.get(choices.checkId);
  if (check.sourceId !== id) throw new TidemarkError('not_found', `Source ${id} has no check ${check.id}.`);
  const page = store.snapshots.firstPageOf(check.id);
  if (!page) throw new TidemarkError('failed', `That check of source ${id} kept no page to work on.`);
  return { ...choices, source, check, page };
}

/** Takes the doubtful reading that is held for review as right. */
export async function acceptProposal(
  context: Context,
  id: number,
  { isSameProduct }: RepairChoices = {},
): Promise<RepairResult> {
  const { checks, sources } = context.store;
  const proposal = checks.proposalOf(checks.lastFetched(sources.get(id).id)!.id);
  if (!proposal) throw new TidemarkError('failed', `Source ${id} has no proposal to accept.`);
  const looked = lookAt(context, id, { isSameProduct });
  return adopt(
    context,
    looked,
    await settle(context, looked.page, proposal.recipe),
    'The proposal was accepted.',
  );
}

/** Learns a snapshot again, from values that the user pointed at, or from nothing. */
export async function teach(
  context: Context,
  id: number,
  given: Hints,
  choices: RepairChoices = {},
): Promise<RepairResult> {
  const hints = validated(hintsInput, given);
  const looked = lookAt(context, id, choices);
  const { source, page } = looked;
  const { variant } = source.options.hints ?? {};
  const isPicked = Object.keys(hints).length > 0;
  const reading = await context.pool.run(
    'learn',
    page,
    source.kind,
    hints.fields?.amount ? hints : { variant, ...hints },
  );
  if (!isGood(reading.status)) throw new TidemarkError('failed', reading.reason!);
  if (isPicked)
    return adopt(context, looked, await settle(context, page, reading.recipe!), 'The value was picked.');
  // Nobody has seen what comes of learning it afresh, so a doubt about that stands.
  const { leastConfidence } = context.store.recipes.current(id);
  return adopt(context, looked, { recipe: reading.recipe!, leastConfidence }, 'The page was learned again.');
}

/** The checks that a new recipe is for: the break that the page is in, and all that a pick before this one read. */
export function checksToReread({ checks, recipes }: Store, check: Check): Check[] {
  const { sourceId } = check;
  const { id, origin, formerUrl } = recipes.current(sourceId);
  const isPickedAgain = origin === 'user' && formerUrl === null && check.recipeId === id;
  const first = isPickedAgain ? checks.readWith(sourceId, id)[0]! : check;
  return checks.since(sourceId, (checks.lastGood(sourceId, first.at)?.at ?? 0) + 1);
}

/** Makes a recipe the source's own, and reads with it what could not be read. */
export async function adopt(
  context: Context,
  looked: Looked,
  settled: SettledRecipe,
  reason: string,
): Promise<RepairResult> {
  const { store, now } = context;
  const { source, check, isSameProduct } = looked;
  if (!isSameProduct && store.checks.lastGood(source.id)) {
    const before: Recipe = (await currentRecipe(context, source.id)).recipe;
    refuseOtherProduct(before, settled.recipe, true);
  }
  const others = checksToReread(store, check).filter(({ id }) => id !== check.id);
  store.transaction(() => store.recipes.add(source.id, { at: now(), origin: 'user', reason, ...settled }));
  // The confirmed check goes first, so that it can confirm the jumps around it.
  const healed = await replayChecks(context, source, [check, ...others], check);
  if (isGood(store.sources.get(source.id).status)) store.alerts.closeFor(source.id);
  // A source in doubt kept only its first page, so the others have to be fetched.
  const latest = store.checks.lastFetched(source.id)!;
  if (source.kind === 'guide' || !isGood(latest.status) || !(latest.complete || latest.limited)) {
    await checkNow(context, [source.id]);
  }
  return { ...resultOf(store.sources.get(source.id)), healed };
}

/** Leaves a break as it is. It is not told again, and still closes by itself if the page recovers. */
export function ignoreBreak({ store }: Context, id: number): void {
  store.alerts.markSeen(store.alerts.openFor(store.sources.get(id).id).map((alert) => alert.id));
}

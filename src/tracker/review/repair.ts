import { TidemarkError } from '../../error.ts';
import type { Hints } from '../../reader/hints/hints.ts';
import { hasOffers } from '../../reader/kinds.ts';
import type { Page } from '../../reader/page/page.ts';
import type { Recipe } from '../../reader/reading.ts';
import { isGood } from '../../store/check-status.ts';
import type { Check } from '../../store/checks.ts';
import type { RecipeVersion, SettledRecipe } from '../../store/recipes.ts';
import { hintsInput } from '../../store/source-options.ts';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';
import { DAY } from '../../time-units.ts';
import { validated } from '../../validated.ts';
import { currentRecipe, settleRecipe } from '../checks/doubt.ts';
import { heldJump } from '../checks/jumps.ts';
import { type CheckResult, resultOf } from '../checks/result.ts';
import { checkNow } from '../checks/rounds.ts';
import type { Context } from '../runtime/context.ts';
import { Interrupted, type Stamped, stamped } from '../runtime/steps.ts';
import { correctRules, lastCurrencyOf, withoutLastCurrency } from './currency.ts';
import { refuseOtherProduct } from './other-product.ts';
import { type Replayed, replayChecks } from './replay.ts';

/** A pick this soon after another corrects it. A later one is about another value, and leaves the past alone. */
const CORRECTION_WINDOW = 7 * DAY;

const ACCEPTED = 'The proposal was accepted.';
const PICKED = 'The value was picked.';

export interface RepairResult extends CheckResult {
  /** The past checks that now have values. */
  healed: Replayed[];
}

export interface RepairChoices {
  /** The snapshot to work on; by default, the newest. */
  checkId?: number;
  /** The user says that the page shows the source's product, whatever it is called now. */
  isSameProduct?: boolean;
  /** The user says that the prices are in this currency, where the page leaves that open. */
  currency?: string;
}

/** The page that a person looks at while they mend a source. */
export interface PageUnderRepair extends RepairChoices {
  source: Source;
  check: Check;
  page: Page;
  begun: Stamped;
  /** They have seen all that is read from it, so no price in it waits to be confirmed. */
  isVouchedFor?: boolean;
}

/** Whether a version of a recipe came of a person's saying that a value is right. */
export function isVouching({ reason }: RecipeVersion): boolean {
  return reason === ACCEPTED || reason === PICKED;
}

export function openForRepair(context: Context, id: number, choices: RepairChoices): PageUnderRepair {
  const { store } = context;
  const source = store.sources.get(id);
  const check =
    choices.checkId === undefined ? store.checks.lastFetched(id)! : store.checks.get(choices.checkId);
  if (check.sourceId !== id) throw new TidemarkError('not_found', `Source ${id} has no check ${check.id}.`);
  const page = store.snapshots.firstPageOf(check.id);
  if (!page) throw new TidemarkError('failed', `That check of source ${id} kept no page to work on.`);
  const stated = choices.currency?.trim().toUpperCase();
  if (stated !== undefined && !hasOffers(source.kind))
    throw new TidemarkError('invalid', `Source ${id} is a ${source.kind}, which has no currency.`);
  const currency = stated ?? store.recipes.current(id).recipe.currency;
  return {
    ...choices,
    currency: stated,
    source,
    check,
    page: { ...page, currency },
    begun: stamped(context, id),
  };
}

/** Takes the doubtful reading that is held for review as right. A currency also corrects one that was not held. */
export async function acceptProposal(
  context: Context,
  id: number,
  choices: RepairChoices = {},
): Promise<RepairResult> {
  const { checks, sources } = context.store;
  const latest = checks.lastFetched(sources.get(id).id)!;
  if ((choices.checkId ?? latest.id) !== latest.id) {
    throw new TidemarkError('failed', 'The page has been checked again since, so look at what it shows now.');
  }
  const hasCurrency = choices.currency !== undefined;
  const { recipe } = checks.proposalOf(latest.id) ?? (hasCurrency ? await currentRecipe(context, id) : {});
  if (!recipe) throw new TidemarkError('failed', `Source ${id} has no proposal to accept.`);
  const repair = { ...openForRepair(context, id, choices), isVouchedFor: true };
  const accepted = hasCurrency ? withoutLastCurrency(recipe) : recipe;
  return adopt(context, repair, await settleRecipe(context, repair.page, accepted), ACCEPTED);
}

/** Learns a snapshot again, from values that the user pointed at, or from nothing. */
export async function teach(
  context: Context,
  id: number,
  given: Hints,
  choices: RepairChoices = {},
): Promise<RepairResult> {
  const hints = validated(hintsInput, given);
  const repair = openForRepair(context, id, choices);
  const { source, page } = repair;
  const { variant } = source.options.hints ?? {};
  const withVariant = hints.fields?.amount ? hints : { variant, ...hints };
  const reading = await context.pool.run('learn', page, source.kind, withVariant);
  if (!isGood(reading.status)) throw new TidemarkError('failed', reading.reason!);
  if (Object.keys(hints).length > 0) {
    const settled = await settleRecipe(context, page, reading.recipe!);
    return adopt(context, { ...repair, isVouchedFor: source.kind === 'price' }, settled, PICKED);
  }
  // Nobody has seen what comes of learning it afresh, so a doubt about that stands.
  const { leastConfidence } = context.store.recipes.current(id);
  return adopt(context, repair, { recipe: reading.recipe!, leastConfidence }, 'The page was learned again.');
}

/** The checks that a new recipe is for: the break that the page is in, and all that a pick before this one read. */
export function checksToReread({ checks, recipes }: Store, check: Check): Check[] {
  const { sourceId } = check;
  const { id, at, origin, formerUrl } = recipes.current(sourceId);
  const isPickedAgain =
    origin === 'user' && formerUrl === null && check.recipeId === id && check.at - at < CORRECTION_WINDOW;
  const first = isPickedAgain ? checks.readWith(sourceId, id)[0]! : check;
  return checks.since(sourceId, (checks.lastGood(sourceId, first.at)?.at ?? 0) + 1);
}

/** The checks of a list that held some prices and recorded the rest, in a row before this one. Newest first. */
function* partlyHeldBefore({ checks }: Store, { sourceId, at }: Check): Generator<Check> {
  for (
    let each = checks.lastGood(sourceId, at);
    each && heldJump(each);
    each = checks.lastGood(sourceId, each.at)
  )
    yield each;
}

/** Makes a recipe the source's own, and reads with it what could not be read. */
export async function adopt(
  context: Context,
  repair: PageUnderRepair,
  settled: SettledRecipe,
  reason: string,
): Promise<RepairResult> {
  const { store, now } = context;
  const { source, check, isSameProduct, currency } = repair;
  const shown = lastCurrencyOf(settled.recipe);
  if (currency && shown && shown !== currency)
    throw new TidemarkError(
      'failed',
      `The page shows its prices in ${shown}, so they cannot be in ${currency}.`,
    );
  if (!isSameProduct && (check.status !== 'held' || store.checks.lastGood(source.id))) {
    const before: Recipe = (await currentRecipe(context, source.id)).recipe;
    refuseOtherProduct(before, settled.recipe, true);
  }
  const asking = store.alerts.openFor(source.id).map(({ id }) => id);
  const others = checksToReread(store, check).filter(({ id }) => id !== check.id);
  store.transaction(() => {
    // A second press of the button, or a check, may have come meanwhile.
    if (store.sources.stampOf(source.id) !== repair.begun.stamp) throw new Interrupted();
    if (shown && (currency || !store.checks.lastGood(source.id))) correctRules(store, source.id, shown);
    store.recipes.add(source.id, { at: now(), origin: 'user', reason, ...settled });
  });
  // The confirmed check goes first, so that it can confirm the jumps around it.
  const healed = await replayChecks(
    context,
    source,
    [check, ...(repair.isVouchedFor ? partlyHeldBefore(store, check) : []), ...others],
    (each) => each === check && repair.isVouchedFor === true,
  );
  if (isGood(store.sources.get(source.id).status)) {
    store.alerts.markSeen(asking);
    store.alerts.closeFor(source.id);
  }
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

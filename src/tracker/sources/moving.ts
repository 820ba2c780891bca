import { TidemarkError } from '../../error.ts';
import type { Hints } from '../../reader/hints/hints.ts';
import { EVEN_ODDS, UNSURE } from '../../reader/outcome.ts';
import type { Reading, Recipe } from '../../reader/reading.ts';
import { withConfidence } from '../../reader/recipe/judge.ts';
import { isGood } from '../../store/check-status.ts';
import type { Proposal } from '../../store/checks.ts';
import type { Source } from '../../store/sources.ts';
import { currentRecipe, isSure } from '../checks/doubt.ts';
import { gather } from '../checks/gather.ts';
import { type Gathered, requireRead } from '../checks/outcome.ts';
import { refuseOtherProduct } from '../review/other-product.ts';
import type { Context } from '../runtime/context.ts';
import type { RequestSettings } from '../../store/request-settings.ts';

/** Opens the reason of a recipe's version that came with a new address. */
export const MOVED_FROM = 'The address changed from';

function hasPick(recipe: Recipe): boolean {
  if (!Object.hasOwn(recipe, 'version')) return false;
  if (recipe.kind === 'price') return recipe.isChosen === true || recipe.fields?.amount !== undefined;
  return recipe.kind === 'value' || (recipe.kind === 'list' && recipe.fields.isPinned === true);
}

/** The fields that a source was added with may have been picked again since, or be examples that no longer show. */
function lastingHints({ options }: Source, recipe: Recipe): Hints {
  if (recipe.kind !== 'value') return { ...options.hints, fields: undefined };
  return { fields: { value: recipe.hint ?? { by: 'label', label: recipe.naming?.label ?? recipe.name } } };
}

/** Reads a source at a new address: by the user's pick where that still fits, and otherwise afresh. */
export async function readAnew(
  context: Context,
  before: Source,
  moved: Source & { request: RequestSettings },
  { isSameProduct }: { isSameProduct?: boolean },
): Promise<Gathered> {
  const request = { ...moved, leastConfidence: UNSURE, isAskedFor: true };
  const { recipe } = await currentRecipe(context, before.id);
  const followed = hasPick(recipe) ? requireRead(await gather(context, { ...request, recipe })) : undefined;
  if (followed && isSure(followed.reading, request)) {
    return { ...followed, reading: { ...followed.reading, status: 'ok', reason: undefined } };
  }

  const options = { ...moved.options, hints: lastingHints(before, recipe) };
  const isSameShop = new URL(before.url).host === new URL(moved.url).host;
  const currency = isSameShop ? recipe.currency : undefined;
  const learned = requireRead(await gather(context, { ...request, options, currency }));
  const { reading } = learned;
  if (!isGood(reading.status)) throw new TidemarkError('failed', reading.reason!);
  if (!isSameProduct && context.store.checks.lastGood(before.id)) {
    refuseOtherProduct(recipe, reading.recipe!, isSameShop);
  }
  if (!followed) return learned;
  // A value that was learned afresh may not be the one that the user picked at the old address.
  const unsure = withConfidence(reading as Proposal, Math.min(EVEN_ODDS, reading.confidence!));
  return { ...learned, reading: unsure as Reading };
}

import { TidemarkError } from '../../error.ts';
import type { Hints } from '../../reader/hints/hints.ts';
import { UNSURE } from '../../reader/outcome.ts';
import type { Reading, Recipe } from '../../reader/reading.ts';
import { isGood } from '../../store/check-status.ts';
import type { Source } from '../../store/sources.ts';
import { currentRecipe, isSure } from '../checks/doubt.ts';
import { gather } from '../checks/gather.ts';
import type { Gathered } from '../checks/outcome.ts';
import type { CheckRequest } from '../checks/request.ts';
import { refuseOtherProduct } from '../review/other-product.ts';
import type { Context } from '../runtime/context.ts';
import type { RequestSettings } from '../../store/request-settings.ts';

/** Opens the reason of a recipe's version that came with a new address. */
export const MOVED_FROM = 'The address changed from';

/** A value that was learned afresh may not be the one that the user picked at the old address. */
const EVEN_ODDS = 0.5;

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

async function read(context: Context, request: CheckRequest): Promise<Gathered> {
  const outcome = await gather(context, request);
  if (!outcome.isRead) throw new TidemarkError('failed', outcome.reason);
  return outcome;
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
  const followed = hasPick(recipe) ? await read(context, { ...request, recipe }) : undefined;
  if (followed && isSure(followed.reading, request)) {
    return { ...followed, reading: { ...followed.reading, status: 'ok', reason: undefined } };
  }

  const learned = await read(context, {
    ...request,
    options: { ...moved.options, hints: lastingHints(before, recipe) },
  });
  const { reading } = learned;
  if (!isGood(reading.status)) throw new TidemarkError('failed', reading.reason!);
  if (!isSameProduct && context.store.checks.lastGood(before.id)) {
    refuseOtherProduct(recipe, reading.recipe!, new URL(before.url).host === new URL(moved.url).host);
  }
  if (!followed) return learned;
  const confidence = Math.min(EVEN_ODDS, reading.confidence!);
  return {
    ...learned,
    reading: { ...reading, confidence, recipe: { ...reading.recipe!, confidence } } as Reading,
  };
}

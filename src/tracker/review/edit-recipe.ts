import { isDeepStrictEqual } from 'node:util';
import { TidemarkError } from '../../error.ts';
import type { Hints } from '../../reader/hints/hints.ts';
import type { PriceRecipe } from '../../reader/price/recipe.ts';
import type { Recipe } from '../../reader/reading.ts';
import { settleRecipe } from '../checks/doubt.ts';
import type { Context } from '../runtime/context.ts';
import { adopt, openForRepair, type RepairChoices, type RepairResult } from './repair.ts';

/** These are not instructions, and every reading writes them anew. */
const REMEMBERED = new Set(['profile', 'confidence']);

function parseRecipe(json: string): Recipe {
  try {
    return JSON.parse(json) as Recipe;
  } catch (cause) {
    throw new TidemarkError('invalid', `The recipe is not JSON: ${(cause as Error).message}.`, { cause });
  }
}

function memberOf(value: unknown, key: string): unknown {
  return (value as Record<string, unknown> | null | undefined)?.[key];
}

/** The path of the first member that the user changed, and that is not as they wrote it in the recipe to be used. */
function findLostEdit(before: unknown, written: unknown, used: unknown): string[] | undefined {
  if (isDeepStrictEqual(before, written) || isDeepStrictEqual(written, used)) return undefined;
  if (typeof written !== 'object' || written === null || Array.isArray(written)) return [];
  for (const key of Object.keys(written).filter((each) => !REMEMBERED.has(each))) {
    const path = findLostEdit(memberOf(before, key), memberOf(written, key), memberOf(used, key));
    if (path) return [key, ...path];
  }
  return undefined;
}

/** The locators that a person has corrected. A price's path reads as a selector. */
function correctedHints(written: Recipe, inUse: Recipe): Hints['fields'] {
  const changed = <Member>(of: (recipe: Recipe) => Member): Member | undefined =>
    isDeepStrictEqual(of(written), of(inUse)) ? undefined : of(written);
  const value = changed((recipe) => (recipe.kind === 'value' ? recipe.hint : undefined));
  const fields = changed((recipe) => (recipe.kind === 'price' ? recipe.fields : undefined));
  const path = changed((recipe) => (recipe.kind === 'price' ? recipe.shown?.path : undefined));
  if (value) return { value };
  const amount = Array.isArray(path) && { by: 'css' as const, selector: path.join(' ') };
  return fields ?? (amount ? { ...(written as PriceRecipe).fields, amount } : undefined);
}

/** A list's corrected slots decide, and the items that it remembers by the old ones are forgotten. */
function withCorrectedSlots(written: Recipe, inUse: Recipe): Recipe {
  if (written.kind !== 'list' || inUse.kind !== 'list' || isDeepStrictEqual(written.fields, inUse.fields))
    return written;
  const isRepriced = !isDeepStrictEqual(written.fields?.price, inUse.fields.price);
  const fields = isRepriced
    ? { ...written.fields, isPinned: true as const, arrangements: {} }
    : written.fields;
  return { ...written, fields, profile: { ...written.profile, sample: [], terms: undefined } };
}

/** Takes a recipe that the user wrote, if it reads the latest snapshot as it is written. */
export async function editRecipe(
  context: Context,
  id: number,
  json: string,
  choices: RepairChoices = {},
): Promise<RepairResult> {
  const repair = openForRepair(context, id, choices);
  const { source } = repair;
  const [versions, written] = [context.store.recipes.versions(id), parseRecipe(json)];
  if (written?.kind !== source.kind)
    throw new TidemarkError('invalid', `The recipe must be for a ${source.kind}.`);
  const page = { ...repair.page, currency: written.currency };
  const { recipe: inUse } = context.store.recipes.current(id);
  const isEarlierVersion = versions.some(({ recipe }) => isDeepStrictEqual(recipe, written));
  const fields = isEarlierVersion ? undefined : correctedHints(written, inUse);
  // Learned afresh, as the remembered values would outvote a selector that now leads to another value.
  const learned = fields && (await context.pool.run('learn', page, source.kind, { fields }));
  if (learned && !learned.recipe) throw new TidemarkError('failed', learned.reason!);
  const corrected = isEarlierVersion ? written : withCorrectedSlots(written, inUse);
  const settled = await settleRecipe(context, page, learned?.recipe ?? corrected);
  const lost = learned || isEarlierVersion ? undefined : findLostEdit(inUse, written, settled.recipe);
  if (lost) {
    throw new TidemarkError(
      'failed',
      `The recipe was not taken, as its ${lost.join('.')} does not fit the latest snapshot.`,
    );
  }
  return adopt(context, repair, settled, 'The recipe was edited.');
}

import { quoted } from '../../text/phrases.ts';
import { nameKey } from '../../text/tidy.ts';
import { parseQuantity, saysNoValue } from '../table/quantity.ts';
import { areSameNaming } from './naming.ts';
import type { ValueRecipe } from './recipe.ts';

/** A text has become something else when it is this many times as long, and long. */
const OUTGROWN = { factor: 5, length: 120 };

export function isNeighbour(text: string, { profile }: ValueRecipe): boolean {
  return profile.neighbours.some((label) => nameKey(label) === nameKey(text));
}

/** Why a text cannot be the recipe's value, if so. A dash, which stands for "no reading now", can. */
export function findValueFault(text: string, recipe: ValueRecipe): string | undefined {
  const [subject, { last }] = [quoted(recipe.name), recipe.profile];
  if (text === '') return `${subject} is now empty.`;
  if (saysNoValue(text) || saysNoValue(last) || text === last) return undefined;
  if (isNeighbour(text, recipe)) return `${subject} has no value any more.`;

  const [before, now] = [parseQuantity(last), parseQuantity(text)];
  if (before && !now) return `${subject} was a number and is now ${quoted(text)}.`;
  if (before && now && before.unit !== now.unit && now.digits !== '0' && before.digits !== '0')
    return `${subject} was ${quoted(last)} and is now ${quoted(text)}, in another unit.`;
  if (!before && now && !/\d/.test(last)) return `${subject} was text and is now the number ${quoted(text)}.`;
  const isOutgrown = text.length > Math.max(OUTGROWN.length, OUTGROWN.factor * last.length);
  return isOutgrown ? `${subject} is now a long text.` : undefined;
}

export function describeValueChange(before: ValueRecipe, { naming }: ValueRecipe): string {
  const subject = quoted(before.name);
  if (!naming) return `${subject} was found again by its ${before.naming ? 'place' : "element's name"}.`;
  const isRelabelled = !before.naming || !areSameNaming(before.naming, naming);
  return isRelabelled
    ? `${subject} is now labelled ${quoted(naming.label)}.`
    : `${subject} moved, and was found again by its label.`;
}

import { isBlank, quantityOf } from '../../reader/table/quantity.ts';
import { quoted } from '../../text/phrases.ts';
import { nameKey } from '../../text/tidy.ts';
import type { ValueRecipe } from '../../reader/value/recipe.ts';

/** A text has become something else when it is this many times as long, and long. */
const OUTGROWN = { factor: 5, length: 120 };

/** Why a text cannot be the recipe's value, if so. A dash, which stands for "no reading now", can. */
export function doubtOfShape(text: string, { name, last, neighbours }: ValueRecipe): string | undefined {
  const subject = quoted(name);
  if (text === '') return `${subject} is now empty.`;
  if (isBlank(text) || isBlank(last) || text === last) return undefined;
  if (neighbours.some((label) => nameKey(label) === nameKey(text)))
    return `${subject} has no value any more.`;

  const [before, now] = [quantityOf(last), quantityOf(text)];
  if (before && !now) return `${subject} was a number and is now ${quoted(text)}.`;
  if (before && now && before.unit !== now.unit && now.digits !== '0' && before.digits !== '0') {
    return `${subject} was ${quoted(last)} and is now ${quoted(text)}, in another unit.`;
  }
  if (!before && now && !/\d/.test(last)) return `${subject} was text and is now the number ${quoted(text)}.`;
  if (text.length > Math.max(OUTGROWN.length, OUTGROWN.factor * last.length))
    return `${subject} is now a long text.`;
  return undefined;
}

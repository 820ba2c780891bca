import type { Content } from '../../reader/page/content.ts';
import type { Verdict } from '../../reader/outcome.ts';
import type { Row } from '../../reader/kinds.ts';
import { findingsOf } from '../../reader/value/findings.ts';
import type { ValueRecipe } from '../../reader/value/recipe.ts';
import { searchValue } from './search.ts';
import { doubtOfShape } from './shape.ts';

const CONFIDENCE = { ok: 1, repaired: 0.8, proposal: 0.4 };

/** Reads a value with its recipe, and judges whether it can be trusted. */
export function judgeValue(content: Content, recipe: ValueRecipe): Verdict<Row, ValueRecipe> {
  const { found, change, doubt } = searchValue(content, recipe);
  if (!found) return { status: 'broken', reason: doubt ?? 'The value is no longer on the page.' };

  const value = { ...found, name: recipe.name };
  const reason = doubt ?? doubtOfShape(found.match.text, recipe);
  if (reason) {
    const proposal = found.match.text === '' ? undefined : findingsOf(content, value, CONFIDENCE.proposal);
    return { status: 'broken', reason, ...(proposal && { proposal }) };
  }
  if (change)
    return { status: 'repaired', reason: change, ...findingsOf(content, value, CONFIDENCE.repaired, recipe) };
  return { status: 'ok', ...findingsOf(content, value, CONFIDENCE.ok, recipe) };
}

import { hintFor } from '../hints/hint-for.ts';
import type { Row } from '../kinds.ts';
import type { Content } from '../page/content.ts';
import type { Applied, KindReader, Relearned } from '../recipe/judge.ts';
import { describeValueChange, findValueFault } from './changes.ts';
import { buildValueFindings, type FoundValue } from './findings.ts';
import { followValue } from './follow.ts';
import { learnValue } from './learn.ts';
import { findNaming } from './naming.ts';
import { upgradeValueRecipe, type ValueRecipe, valueRecipeSchema } from './recipe.ts';

export type { ValueRecipe } from './recipe.ts';

/** A recipe with no version held a row by one label and its position, and a cell of a CSV file by no label. */
function addRowLabels(content: Content, found: FoundValue): FoundValue {
  const isCsvCell = content.format === 'csv' && found.hint?.by === 'cell';
  const naming = (found.naming || content.format === 'csv') && findNaming(content, found.match)?.naming;
  const hint = isCsvCell ? hintFor(content, found.match) : found.hint;
  return naming && naming.column ? { ...found, naming, hint } : found;
}

function apply(content: Content, recipe: ValueRecipe): Applied<Row, ValueRecipe> {
  const located = followValue(content, recipe);
  if (typeof located === 'string' || located.hasMoved || located.doubt)
    return { status: 'lost', reason: 'The value has moved.' };
  const found = recipe.isUpgraded ? addRowLabels(content, located) : located;
  return { status: 'read', ...buildValueFindings(content, recipe.name, found, 1, recipe) };
}

function relearn(content: Content, recipe: ValueRecipe): Relearned<Row, ValueRecipe> {
  const located = followValue(content, recipe);
  if (typeof located === 'string') return { status: 'lost', reason: located };
  if (located.match.text === '')
    return { status: 'lost', reason: located.doubt ?? findValueFault('', recipe) };
  const findings = buildValueFindings(content, recipe.name, located, recipe.confidence, recipe);
  return {
    status: 'found',
    ...findings,
    isRecognised: findings.confidence === recipe.confidence,
    doubt: located.doubt,
  };
}

export const valueReader: KindReader<Row, ValueRecipe> = {
  schema: valueRecipeSchema,
  upgrade: upgradeValueRecipe,
  subjectOf: ({ name }) => name,
  isBlind: ({ naming, profile }) => !naming && !/\d/.test(profile.last),
  learn: learnValue,
  apply,
  relearn,
  findFault: (findings, recipe) => findValueFault(findings.recipe.profile.last, recipe),
  describeChange: describeValueChange,
};

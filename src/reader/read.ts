import { TidemarkError } from '../error.ts';
import { checkPage, isKind } from './page/check-page.ts';
import { hasValues, type Outcome, readingOf, readingOfWall } from './conclude.ts';
import { type Content, openContent } from './page/content.ts';
import type { Page } from './page/page.ts';
import type { Reading, Recipe } from './reading.ts';
import { faultOfPage, whyUnreadable } from './page/unreadable.ts';
import { READERS } from './readers.ts';
import type { RecipeBase } from './recipe/base.ts';
import { judge as judgeWith } from './recipe/judge.ts';
import { findStandIn, findWall } from './walls/index.ts';

/** When this many independent ways find the values where they were, the page is no wall. */
const CONCLUSIVE_SUPPORT = 2;
const NOT_A_RECIPE = 'This is not a whole recipe; pass the one that an earlier reading gave.';

type Unversioned = Record<string, Record<string, string> | undefined>;

/** What every unversioned recipe of a kind has. */
const MEMBERS = {
  price: ['product', 'data', 'last', 'otherAmounts'],
  list: ['source', 'fields', 'normal'],
  guide: ['layout'],
  table: ['standing', 'columns', 'keyColumn'],
  value: ['name', 'neighbours', 'last'],
};

function parseRecipe(given: Recipe): Recipe | undefined {
  if (!isKind(given?.kind)) return undefined;
  const reader = READERS[given.kind];
  if ('judge' in reader) return MEMBERS[given.kind].every((member) => member in given) ? given : undefined;
  return 'version' in given ? reader.schema.safeParse(given).data : reader.upgrade(given);
}

function judge(content: Content, recipe: Recipe): Outcome {
  const reader = READERS[recipe.kind];
  if ('judge' in reader) return (reader.judge as typeof judge)(content, recipe);
  return judgeWith(reader, content, recipe as Recipe & RecipeBase);
}

/** An unlabelled text is whatever a selector meets, in a wall as well. */
function isBlindText(recipe: Recipe): boolean {
  const reader = READERS[recipe.kind];
  if (!('judge' in reader)) return reader.isBlind?.(recipe as Recipe & RecipeBase) ?? false;
  const { naming, last } = recipe as unknown as Unversioned;
  return recipe.kind === 'value' && !naming && !/\d/.test(last as unknown as string);
}

function subjectOf(recipe: Recipe): string | undefined {
  const reader = READERS[recipe.kind];
  if (!('judge' in reader)) return reader.subjectOf(recipe as Recipe & RecipeBase);
  const { product, normal, standing, name } = recipe as unknown as Unversioned;
  return product?.name ?? normal?.subject ?? standing?.caption ?? (name as string | undefined);
}

function readContent(content: Content, recipe: Recipe): Reading {
  const { kind } = recipe;
  const reason = whyUnreadable(content);
  if (reason) return { status: 'broken', kind, records: [], reason };

  const verdict = judge(content, recipe);
  const isConclusive = verdict.status === 'ok' && (verdict.support ?? 0) >= CONCLUSIVE_SUPPORT;
  const wall = isConclusive ? undefined : findWall(content);
  const isTelling = hasValues(kind, verdict) && !isBlindText(recipe);
  if (wall && (wall.isCertain || !isTelling)) return readingOfWall(content, kind, wall);
  const notice = verdict.status === 'broken' ? findStandIn(content, subjectOf(recipe) ?? '') : undefined;
  return notice ? readingOfWall(content, kind, notice) : readingOf(content, kind, verdict);
}

/**
 * Reads a later page of a source with its recipe, and judges the result. Records come back only when they
 * can be trusted. Only a wrong argument throws.
 */
export function read(page: Page, given: Recipe): Reading {
  checkPage(page);
  const recipe = parseRecipe(given);
  if (!recipe) throw new TidemarkError('invalid', NOT_A_RECIPE);
  try {
    return readContent(openContent(page), recipe);
  } catch (error) {
    return { status: 'broken', kind: recipe.kind, records: [], reason: faultOfPage(error) };
  }
}

import { TidemarkError } from '../error.ts';
import { checkPage, isKind } from './page/check-page.ts';
import { hasValues, type Outcome, readingOf, readingOfWall } from './conclude.ts';
import { type Content, openContent } from './page/content.ts';
import type { Page } from './page/page.ts';
import type { Reading, Recipe } from './reading.ts';
import { faultOfPage, whyUnreadable } from './page/unreadable.ts';
import { findStandIn, findWall } from './walls/index.ts';
import { judgeGuide } from '../drift/guide/judge.ts';
import { judgeList } from '../drift/list/judge.ts';
import { judgePrice } from '../drift/price/judge.ts';
import { judgeTable } from '../drift/table/judge.ts';
import { judgeValue } from '../drift/value/judge.ts';

/** When this many independent ways find the values where they were, the page is no wall. */
const CONCLUSIVE_SUPPORT = 2;
const NOT_A_RECIPE = 'This is not a whole recipe; pass the one that an earlier reading gave.';

/** What every recipe of a kind has. One that lacks any was not made by a reading. */
const MEMBERS: { [Each in Recipe['kind']]: (keyof (Recipe & { kind: Each }))[] } = {
  price: ['product', 'data', 'last', 'otherAmounts'],
  list: ['source', 'fields', 'normal'],
  guide: ['layout'],
  table: ['standing', 'columns', 'keyColumn'],
  value: ['name', 'neighbours', 'last'],
};

function isWhole(recipe: Recipe): boolean {
  return isKind(recipe?.kind) && MEMBERS[recipe.kind].every((member) => member in recipe);
}

function judge(content: Content, recipe: Recipe): Outcome {
  switch (recipe.kind) {
    case 'price':
      return judgePrice(content, recipe);
    case 'list':
      return judgeList(content, recipe);
    case 'guide':
      return judgeGuide(content, recipe);
    case 'table':
      return judgeTable(content, recipe);
    case 'value':
      return judgeValue(content, recipe);
  }
}

/** An unlabelled text is whatever a selector meets, in a wall as well. */
function isBlindText(recipe: Recipe): boolean {
  return recipe.kind === 'value' && !recipe.naming && !/\d/.test(recipe.last);
}

/** What the page is about, and so would still name if it had only lost its values. */
function subjectOf(recipe: Recipe): string | null | undefined {
  if (recipe.kind === 'price') return recipe.product.name;
  if (recipe.kind === 'list') return recipe.normal.subject;
  if (recipe.kind === 'table') return recipe.standing.caption;
  return recipe.kind === 'value' ? recipe.name : undefined;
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
export function read(page: Page, recipe: Recipe): Reading {
  checkPage(page);
  if (!isWhole(recipe)) throw new TidemarkError('invalid', NOT_A_RECIPE);
  try {
    return readContent(openContent(page), recipe);
  } catch (error) {
    return { status: 'broken', kind: recipe.kind, records: [], reason: faultOfPage(error) };
  }
}

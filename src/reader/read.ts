import { TidemarkError } from '../error.ts';
import { type GivenPage, isKind, pageFrom } from './page/given-page.ts';
import { buildBlockedReading, buildReading, hasValues } from './conclude.ts';
import type { Content } from './page/content.ts';
import { unlessGarbled } from './page/garbled.ts';
import { openContent } from './page/open.ts';
import type { Reading, Recipe } from './reading.ts';
import { faultOfPage, whyUnreadable } from './page/unreadable.ts';
import { READERS } from './readers.ts';
import { judge } from './recipe/judge.ts';
import { findStandIn, findWall } from './walls/index.ts';

/** When this many independent locators find the values where they were, the page is no wall. */
const CONCLUSIVE_SUPPORT = 2;
const NOT_A_RECIPE = 'This is not a whole recipe; pass the one that an earlier reading gave.';

function parseRecipe(given: Recipe): Recipe | undefined {
  if (!isKind(given?.kind)) return undefined;
  const reader = READERS[given.kind];
  return Object.hasOwn(given, 'version') ? reader.schema.safeParse(given).data : reader.upgrade(given);
}

function readContent(content: Content, recipe: Recipe): Reading {
  const { kind } = recipe;
  const reason = whyUnreadable(content);
  if (reason) return { status: 'broken', kind, records: [], reason };

  const reader = READERS[kind];
  const judged = judge(reader, content, recipe);
  const isConclusive = judged.status === 'ok' && (judged.support ?? 0) >= CONCLUSIVE_SUPPORT;
  const wall = isConclusive ? undefined : findWall(content);
  const isTelling = hasValues(kind, judged) && !reader.isBlind?.(recipe);
  if (wall && (wall.isCertain || !isTelling)) return buildBlockedReading(content, kind, wall);
  const notice =
    judged.status === 'broken' ? findStandIn(content, reader.subjectOf(recipe) ?? '') : undefined;
  return notice ? buildBlockedReading(content, kind, notice) : buildReading(content, kind, judged);
}

/**
 * Reads a later page of a source with its recipe, and judges the result. Records come back only when they
 * can be trusted. Only a wrong argument throws.
 */
export function read(givenPage: GivenPage, givenRecipe: Recipe): Reading {
  const page = pageFrom(givenPage);
  const recipe = parseRecipe(givenRecipe);
  if (!recipe) throw new TidemarkError('invalid', NOT_A_RECIPE);
  try {
    const content = openContent({ ...page, currency: page.currency ?? recipe.currency });
    return unlessGarbled(content, readContent(content, recipe), 'tracked');
  } catch (error) {
    return { status: 'broken', kind: recipe.kind, records: [], reason: faultOfPage(error) };
  }
}

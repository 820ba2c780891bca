import type { ZodMiniType } from 'zod/mini';
import type { Hints } from '../hints/hints.ts';
import { type Empty, type Findings, type Judged, type Learned, UNSURE } from '../outcome.ts';
import type { Content } from '../page/content.ts';
import type { RecipeBase } from './base.ts';

/** What following a recipe's locators gave. */
export type Applied<Found, Recipe> =
  | ({ status: 'read' } & Findings<Found, Recipe>)
  /** They lead nowhere, or disagree with each other. */
  | { status: 'lost'; reason: string }
  | (Empty & { recipe?: Recipe });

/** The best reading of a page whose recipe no longer fits it. */
export type Relearned<Found, Recipe> =
  | ({
      status: 'found';
      /** Whether what the recipe remembers shows that these are the values that it followed. */
      isRecognised: boolean;
      /** Why they may be other values, however sure the ranker is of them. */
      doubt?: string;
    } & Findings<Found, Recipe>)
  | { status: 'lost'; reason?: string }
  | (Empty & { recipe?: Recipe });

/** What is particular to one kind of page. The judge puts these steps together in the same way for all. */
export interface KindReader<Found, Recipe extends RecipeBase> {
  schema: ZodMiniType<Recipe>;
  /** Converts a recipe that has no version. Undefined if it is not a whole one. */
  upgrade(unversioned: object): Recipe | undefined;
  /** What the page is about, and so would still name if it had only lost its values. */
  subjectOf(recipe: Recipe): string | undefined;
  /** Whether the recipe would take any text that it met for its value, even a wall's. */
  isBlind?(recipe: Recipe): boolean;
  learn(content: Content, hints: Hints): Learned<Found, Recipe>;
  /** Follows the locators. No ranker is asked about what they find. */
  apply(content: Content, recipe: Recipe): Applied<Found, Recipe>;
  /** Ranks the page's candidates afresh, and prefers what matches the recipe's remembered values. */
  relearn(content: Content, recipe: Recipe): Relearned<Found, Recipe>;
  /** Why a reading cannot be this source's, however it was found: another product, unit or currency. */
  findFault?(findings: Findings<Found, Recipe>, recipe: Recipe, content: Content): string | undefined;
  /** How the layout changed, for a person; undefined if in no way that they would care about. */
  describeChange(before: Recipe, after: Recipe): string | undefined;
}

/** A guess that is held for review is never sure. */
const MOST_FOR_PROPOSAL = 0.5;

/** `ofRecipe` is the confidence that later readings start from. */
export function withConfidence<Some extends { confidence: number; recipe: object }>(
  findings: Some,
  confidence: number,
  ofRecipe: number = confidence,
): Some {
  return { ...findings, confidence, recipe: { ...findings.recipe, confidence: ofRecipe } };
}

/** Reads a later page of a source, and says whether the values can be trusted. */
export function judge<Found, Recipe extends RecipeBase>(
  reader: KindReader<Found, Recipe>,
  content: Content,
  recipe: Recipe,
): Judged<Found, Recipe> {
  const applied = reader.apply(content, recipe);
  if (applied.status === 'empty') return applied;
  const fault = applied.status === 'lost' ? applied.reason : reader.findFault?.(applied, recipe, content);
  if (applied.status === 'read' && fault === undefined) {
    // The locators are as likely to be right as when they were learned. This page may add doubts of its own.
    const confidence = Math.min(recipe.confidence, applied.confidence);
    return { ...withConfidence(applied, confidence, recipe.confidence), status: 'ok' };
  }

  const relearned = reader.relearn(content, recipe);
  if (relearned.status === 'empty') return relearned;
  if (relearned.status === 'lost') return { status: 'broken', reason: relearned.reason ?? fault! };

  const { status: _, isRecognised, doubt, ...findings } = relearned;
  const isTrusted = isRecognised || findings.confidence >= UNSURE;
  const reason = reader.findFault?.(findings, recipe, content) ?? doubt ?? (isTrusted ? undefined : fault);
  if (reason !== undefined) {
    const confidence = Math.min(findings.confidence, MOST_FOR_PROPOSAL);
    return { status: 'broken', reason, proposal: withConfidence(findings, confidence, findings.confidence) };
  }
  const repaired = withConfidence(
    findings,
    Math.max(isRecognised ? recipe.confidence : 0, findings.confidence),
  );
  const change = recipe.isUpgraded ? undefined : reader.describeChange(recipe, findings.recipe);
  return change === undefined
    ? { ...repaired, status: 'ok' }
    : { ...repaired, status: 'repaired', reason: change };
}

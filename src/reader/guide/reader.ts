import type { Programme } from '../../values/programme.ts';
import type { Hints } from '../hints/hints.ts';
import type { Empty, Learned } from '../outcome.ts';
import type { Content } from '../page/content.ts';
import type { KindReader } from '../recipe/judge.ts';
import { chooseGuide, scoreCandidates } from './choose.ts';
import { buildGuideFindings } from './findings.ts';
import { preferHinted } from './preferences.ts';
import { describeGuideChange } from './recipe/changes.ts';
import { findGuideFault } from './recipe/faults.ts';
import { applyGuideRecipe, relearnGuide } from './recipe/follow.ts';
import { type GuideRecipe, guideRecipeSchema } from './recipe/recipe.ts';
import { upgradeGuideRecipe } from './recipe/upgrade.ts';
import { isXmltv, readXmltvPage } from './xmltv.ts';

export type { GuideRecipe };

function emptyFor(reason: string): Empty {
  return { status: 'empty', reason };
}

function learnGuide(content: Content, hints: Hints = {}): Learned<Programme, GuideRecipe> {
  if (isXmltv(content)) return readXmltvPage(content);
  if (content.format === 'json' && content.json === undefined)
    return emptyFor('The JSON is cut off or damaged.');
  const preference = preferHinted(content, hints);
  const choice = chooseGuide(scoreCandidates(content, preference), preference);
  if (!choice) return emptyFor('No TV guide was found: the page has no list of start times with titles.');
  const { guide, scored, probability } = choice;
  if (guide.programmes.length === 0)
    return emptyFor('The page has times but no date, so say which day it is for.');
  const isTaught = preference?.title?.(scored.title.column) === 1;
  return {
    status: 'ok',
    ...buildGuideFindings(guide, isTaught ? 1 : probability, isTaught ? { isTaught } : {}),
  };
}

export const guideReader: KindReader<Programme, GuideRecipe> = {
  schema: guideRecipeSchema,
  upgrade: upgradeGuideRecipe,
  subjectOf: () => undefined,
  learn: learnGuide,
  apply: applyGuideRecipe,
  relearn: relearnGuide,
  findFault: ({ recipe: found }, known) => findGuideFault(found, known),
  describeChange: describeGuideChange,
};

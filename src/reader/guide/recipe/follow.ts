import type { Programme } from '../../../values/programme.ts';
import type { Content } from '../../page/content.ts';
import type { PageNode } from '../../page/tree.ts';
import type { Applied, Relearned } from '../../recipe/judge.ts';
import { chooseGuide, type ChosenGuide, scoreCandidates } from '../choose.ts';
import { buildGuideFindings } from '../findings.ts';
import { readGuide } from '../guide.ts';
import { areKnown, preferKnown } from '../preferences.ts';
import { says } from '../words.ts';
import { isXmltv, readXmltvPage } from '../xmltv.ts';
import { findGuideFault } from './faults.ts';
import { followLayout } from './layout.ts';
import type { GuideRecipe } from './recipe.ts';
import { findGuideDoubt, findShift, isNoLongerShown } from './shifts.ts';

export function applyGuideRecipe(content: Content, recipe: GuideRecipe): Applied<Programme, GuideRecipe> {
  if (recipe.isXmltv && isXmltv(content)) {
    const read = readXmltvPage(content);
    if (read.status === 'ok') return { ...read, status: 'read' };
    return read.isDamaged ? { status: 'lost', reason: read.reason } : read;
  }
  const { layout, profile } = recipe;
  const candidate = layout && profile && followLayout(content, layout);
  const guide = candidate && readGuide(candidate, layout, recipe);
  if (!guide?.programmes.length)
    return { status: 'lost', reason: 'The programmes are no longer where they were.' };
  const findings = buildGuideFindings(guide, 1, recipe);
  const reason = findGuideFault(findings.recipe, recipe) ?? findShift(guide, findings.recipe, recipe);
  // A doubt of this page alone must not pass for a usual one at the next check.
  findings.recipe.profile!.doubts = profile!.doubts;
  return reason ? { status: 'lost', reason } : { status: 'read', ...findings };
}

/** Whether the list that some keys lead to, or one on the way to it, is there and has nothing in it. */
function isEmptied(node: PageNode, [key, ...keys]: string[]): boolean {
  if (key === undefined) return false;
  if (node.children.length === 0) return typeof node.value === 'object' && (!!node.parent || !!node.value);
  const children = node.children.filter(({ tag }) => tag === key);
  return children.length > 0 && children.every((child) => isEmptied(child, keys));
}

function saysNothingIsOn({ tree }: Content, { layout }: GuideRecipe): boolean {
  return tree.isData
    ? isEmptied(tree.root, layout?.records?.items ?? [])
    : tree.pieces.some(({ text, node }) => !node.hiddenBy && says(text, 'noProgrammes'));
}

/** The likeliest guide; or, if its titles are not the recipe's, the one whose titles are. */
function chooseAgain(
  content: Content,
  recipe: GuideRecipe,
): (ChosenGuide & { isRecognised: boolean }) | undefined {
  const all = scoreCandidates(content);
  const likeliest = chooseGuide(all, undefined, recipe);
  if (likeliest && isNoLongerShown(likeliest.guide, recipe)) {
    // A site may leave its old data behind when it redraws its pages.
    const shown = chooseGuide(
      all.filter(({ candidate }) => !candidate.source.tree.isData),
      undefined,
      recipe,
    );
    if (shown) return { ...shown, isRecognised: false };
  }
  const titles = likeliest?.guide.rows.map(({ title }) => title) ?? [];
  if (likeliest && !recipe.isUpgraded && areKnown(titles, recipe))
    return { ...likeliest, isRecognised: true };
  const preference = preferKnown(content, recipe);
  const preferred = chooseGuide(scoreCandidates(content, preference), preference, recipe);
  // A box of picks has some of the titles too.
  const isWhole = recipe.isTaught ?? 3 * (preferred?.guide.rows.length ?? 0) >= titles.length;
  if (preferred && isWhole && preference.title!(preferred.scored.title.column) > 0)
    return { ...preferred, isRecognised: true };
  return likeliest && { ...likeliest, isRecognised: false };
}

export function relearnGuide(content: Content, recipe: GuideRecipe): Relearned<Programme, GuideRecipe> {
  if (isXmltv(content)) {
    const read = readXmltvPage(content);
    return read.status === 'ok'
      ? { ...read, status: 'found', isRecognised: false }
      : { status: 'lost', reason: read.reason };
  }
  const choice = chooseAgain(content, recipe);
  if (!choice?.guide.programmes.length) {
    return saysNothingIsOn(content, recipe)
      ? { status: 'empty', reason: 'The page says that it has no programmes.' }
      : { status: 'lost', reason: 'The page had a TV guide, and now none can be found in it.' };
  }
  const { guide, probability, isRecognised } = choice;
  const findings = buildGuideFindings(guide, probability, { ...recipe, layout: undefined });
  return {
    status: 'found',
    ...findings,
    isRecognised,
    doubt: findGuideDoubt(choice, findings.recipe, recipe),
  };
}

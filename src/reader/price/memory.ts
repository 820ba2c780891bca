// Compares the amounts of a later page with what a recipe remembers of the last reading.
import { type ElementPath, pathSimilarity } from '../recipe/element-path.ts';
import { bestOf } from '../statistics.ts';
import type { Mentions, PageEvidence } from './evidence/evidence.ts';
import { isReplaced } from './evidence/labels.ts';
import type { ShownAmount } from './evidence/placement.ts';
import { labelKeyOf, pathTo, rememberOther } from './locators.ts';
import { findBeside } from './offer.ts';
import { type DataLocator, nameData, type PriceRecipe, type ShownLocator } from './recipe.ts';

/** An amount that some of the recipe's locators lead to. */
export interface LocatedAmount {
  shown: ShownAmount;
  /** It is in the price's element, or next to that when a sale begins or ends. If not, its label and distance fit. */
  byPath: boolean;
  /** Its path fits other amounts too, or it stands far from where the price did. */
  isAmbiguous: boolean;
}

export const SAME_PATH = 0.9;
/** Ratings, badges and notices come and go between the name and the price. */
const USUAL_SHIFT = 12;
/** Most changes of price are by less than this factor. */
const SMALL_MOVE = 1.25;

/** How far an amount is from the last price, where 1 is a small move up or down. */
export function measureMove(amount: string, { profile }: PriceRecipe): number {
  return Math.abs(Math.log(Number(amount) / Number(profile.amount))) / Math.log(SMALL_MOVE);
}

export function isAtUsualDistance({ offset }: ShownAmount, known: ShownLocator): boolean {
  return Math.abs(offset - known.offset) <= USUAL_SHIFT + Math.abs(known.offset) / 4;
}

/** Whether an amount is neither struck through, hidden nor another product's, unless the price was so too. */
export function looksAsBefore(shown: ShownAmount, known: ShownLocator): boolean {
  return (
    (known.isReplaced ?? !isReplaced(shown.candidate)) && (known.isAside ?? (shown.isOwn && !shown.card))
  );
}

/** Whether two elements are alike, siblings, or parent and child. */
export function isInSameBox(one: ElementPath, other: ElementPath): boolean {
  const boxes = (path: ElementPath): string[] => [path.join(), path.slice(0, -1).join()];
  return boxes(one).some((box) => box !== '' && boxes(other).includes(box));
}

/**
 * Whether an amount stood beside the price before, going by its label or its value. It is still not the price,
 * unless it has moved into the price's place, as the former price does when a sale ends.
 */
export function isKnownAsOther(
  shown: ShownAmount,
  { shown: known, profile, isChosen }: PriceRecipe,
): boolean {
  const { amount, label, element } = rememberOther(shown);
  const isInPlace =
    known && /[.#]/.test(known.path.join('')) && isInSameBox(known.path, pathTo(shown.candidate.node));
  // An earlier release kept no element but the former price's, and may have misread the price in its own place.
  const mayBePrice =
    !isChosen && (amount === profile.listPrice || (shown.offset === known?.offset && label === known.label));
  const hasMovedIn = (from: string): boolean => from !== element && (from !== '' || mayBePrice);
  return profile.others.some(
    (other) =>
      (label !== '' && label === other.label && label !== known?.label && amount !== profile.amount) ||
      (amount === other.amount && !(isInPlace && hasMovedIn(other.element))),
  );
}

function hasSaleTurned(
  evidence: PageEvidence,
  shown: ShownAmount,
  { profile, isChosen }: PriceRecipe,
): boolean {
  const former = findBeside(evidence, shown, 'former');
  const hasBegun = former !== undefined && (former.amount === profile.amount || former.node.isStruck);
  return !isChosen && !shown.label.isFormer && (profile.listPrice === undefined ? hasBegun : !former);
}

/** The amount that most of the locators lead to, in a page whose layout may have changed. */
export function locateLoosely(evidence: PageEvidence, recipe: PriceRecipe): LocatedAmount | undefined {
  const known = recipe.shown;
  if (!known) return undefined;
  // A path of bare tags fits amounts all over the page.
  const isTelling = known.path.filter((step) => /[.#]/.test(step)).length > 2;
  const located = evidence.shown.flatMap((shown) => {
    const isNear = isAtUsualDistance(shown, known);
    if (!(isNear || (isTelling && (shown.isOwn || recipe.isUpgraded))) || isKnownAsOther(shown, recipe))
      return [];
    const path = pathTo(shown.candidate.node);
    const [shift, isLabelledAlike] = [
      Math.abs(shown.offset - known.offset),
      labelKeyOf(shown) === known.label,
    ];
    const isSamePath = pathSimilarity(known.path, path) >= SAME_PATH;
    const byPosition = shift === 0 && isLabelledAlike;
    const byPath = isSamePath
      ? isNear || isLabelledAlike
      : isNear && isLabelledAlike && isInSameBox(known.path, path) && hasSaleTurned(evidence, shown, recipe);
    // A new note above the price may read like a label, and an earlier release had other roles.
    const isNote =
      recipe.isUpgraded ?? (isSamePath && isLabelledAlike && measureMove(shown.amount, recipe) < 1);
    if (shown.label.role && shown.label.role !== known.role && !isNote) return [];
    // New markup may make the price's block look like a card, and an earlier release saw cards in its own way.
    const mayBeCard =
      byPosition || (recipe.isUpgraded && isSamePath && shown.amount === recipe.profile.amount);
    const isAsBefore = looksAsBefore(
      shown,
      mayBeCard && !shown.isHidden && !shown.isLinked ? { ...known, isAside: true } : known,
    );
    const votes = 2 * Number(isSamePath) + Number(byPath) + Number(isLabelledAlike) + 2 * Number(byPosition);
    return isAsBefore && (byPath || byPosition) ? { shown, byPath, isNear, votes, shift } : [];
  });
  const best = bestOf(located, ({ votes, shift }) => votes - shift / 1000);
  const hasTwin = located.some(
    ({ shown, votes }) => shown.amount !== best!.shown.amount && votes === best!.votes,
  );
  return best && { ...best, isAmbiguous: !best.isNear || hasTwin };
}

/**
 * The log of how well an amount fits the last price. Moves are mostly small but may be any size, as in a Cauchy
 * distribution. Data that the text does not show gains nothing by being unchanged, since it may be stale.
 */
export function scoreMove(amount: string | null, { shown }: PageEvidence, recipe: PriceRecipe): number {
  if (recipe.profile.amount === null) return 0;
  if (amount === null) return -Math.log(8);
  const isShown = shown.some((each) => each.amount === amount && each.isOwn);
  return -Math.log(Math.max(1 + measureMove(amount, recipe) ** 2, isShown ? 1 : 4));
}

/** The kinds of data that gave the last price, and give this one too. */
export function findAgreeing({ stated }: Mentions, { data }: PriceRecipe): DataLocator[] {
  return data.filter(({ source }) => stated.some((each) => each.source === source));
}

/** Says which data gave the last price, and now gives neither that nor this one. Other data may outweigh it. */
export function describeConflict(
  { stated }: PageEvidence,
  price: Mentions,
  recipe: PriceRecipe,
): string | undefined {
  if (price.shown[0] && findAgreeing(price, recipe).length > 0) return undefined;
  const disagreeing = recipe.data.filter(({ source }) => {
    const amounts = stated.flatMap((each) => (each.source === source && each.offer.amount) || []);
    return (
      amounts.length > 0 && !amounts.some((each) => each === price.amount || each === recipe.profile.amount)
    );
  });
  return disagreeing[0] && `${price.amount}, but the ${nameData(disagreeing)} gives another price.`;
}

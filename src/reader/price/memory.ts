import { type ElementPath, pathSimilarity } from '../recipe/element-path.ts';
import { bestOf } from '../statistics.ts';
import type { DataSource } from './evidence/data-offers.ts';
import { isOwn, type PageEvidence, type ShownAmount } from './evidence/evidence.ts';
import { isReplaced, readLabelling } from './evidence/labels.ts';
import { describeOther, labelOf, pathTo } from './locators.ts';
import { findBeside } from './offer.ts';
import type { Ranking } from './rank.ts';
import type { PriceRecipe, ShownLocator } from './recipe.ts';

/** An amount that some of the recipe's locators lead to, and which of them do. */
export interface LocatedAmount {
  shown: ShownAmount;
  /** It is in the price's element, or in one beside or inside that, as when a sale begins or ends. */
  byPath: boolean;
  /** It has the price's label, and stands just as far from the heading. */
  byPosition: boolean;
  /** Its path fits other amounts too, or it stands far from where the price did. */
  isAmbiguous: boolean;
}

/** What has become of the kinds of data that gave the price last time. */
export interface DataComparison {
  agreeing: DataSource[];
  /** They give a price that is neither this one nor the last. */
  disagreeing: DataSource[];
}

export const SAME_PATH = 0.9;
/** Ratings, badges and notices come and go between the name and the price. */
const USUAL_SHIFT = 12;
/** Most changes of price are by less than this factor. */
const SMALL_MOVE = 1.25;

/** The factor, 1 or more, by which an amount differs from the last price. */
export function measureMove({ amount }: { amount: string }, { profile }: PriceRecipe): number {
  const ratio = Number(amount) / Number(profile.amount);
  return Math.max(ratio, 1 / ratio);
}

export function isSmallMove(price: { amount: string }, recipe: PriceRecipe): boolean {
  return measureMove(price, recipe) < SMALL_MOVE;
}

export function isAtUsualDistance({ offset }: ShownAmount, known: ShownLocator): boolean {
  return Math.abs(offset - known.offset) <= USUAL_SHIFT + Math.abs(known.offset) / 4;
}

/** Whether an amount is neither struck through, hidden nor another product's, unless the price was so too. */
export function looksAsBefore(shown: ShownAmount, known: ShownLocator): boolean {
  return (
    (!isReplaced(shown.candidate) || known.isReplaced === true) &&
    ((isOwn(shown) && !shown.card) || known.isAside === true)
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
export function isKnownAsOther(shown: ShownAmount, { shown: known, profile }: PriceRecipe): boolean {
  const { amount, label, element } = describeOther(shown);
  const hasMovedIn = (from: string): boolean =>
    known !== undefined &&
    from !== element &&
    /[.#]/.test(known.path.join('')) &&
    isInSameBox(known.path, pathTo(shown.candidate.node));
  return profile.others.some(
    (other) =>
      (label !== '' && label === other.label && label !== known?.label && amount !== profile.amount) ||
      (amount === other.amount && !hasMovedIn(other.element)),
  );
}

/** The amount that most of the locators lead to, in a page whose layout may have changed. */
export function locateLoosely(evidence: PageEvidence, recipe: PriceRecipe): LocatedAmount | undefined {
  const known = recipe.shown;
  if (!known) return undefined;
  // A path of bare tags fits amounts all over the page.
  const isTelling = known.path.filter((step) => /[.#]/.test(step)).length > 2;
  const located = evidence.shown.flatMap((shown) => {
    const isNear = isAtUsualDistance(shown, known);
    if (!(isNear || (isTelling && isOwn(shown))) || isKnownAsOther(shown, recipe)) return [];
    const path = pathTo(shown.candidate.node);
    const { role } = readLabelling(shown.candidate);
    const [shift, isLabelledAlike] = [Math.abs(shown.offset - known.offset), labelOf(shown) === known.label];
    const isSamePath = pathSimilarity(known.path, path) >= SAME_PATH;
    const byPosition = shift === 0 && isLabelledAlike;
    // A new note above the price may read like a label.
    const hasNewRole =
      role !== undefined &&
      role !== known.role &&
      !(recipe.isUpgraded && (isSamePath || byPosition)) &&
      !(isSamePath && isLabelledAlike && isSmallMove(shown, recipe));
    // New markup may make the price's block look like a card.
    const isAsBefore =
      looksAsBefore(shown, known) ||
      (byPosition && !isReplaced(shown.candidate) && !shown.isHidden && !shown.isLinked);
    const byPath =
      (isSamePath && (isNear || isLabelledAlike)) ||
      (isNear && isLabelledAlike && isInSameBox(known.path, path) && hasSaleTurned(evidence, shown, recipe));
    const votes =
      2 * Number(isSamePath) +
      Number(byPath) +
      Number(isLabelledAlike) +
      2 * Number(byPosition) -
      shift / 1000;
    return isAsBefore && !hasNewRole && (byPath || byPosition)
      ? { shown, byPath, byPosition, isNear, votes }
      : [];
  });
  const best = bestOf(located, ({ votes }) => votes);
  const hasTwin = located.some(
    ({ shown, votes }) => shown.amount !== best!.shown.amount && votes > best!.votes - 1,
  );
  return best && { ...best, isAmbiguous: !best.isNear || hasTwin };
}

function hasSaleTurned(
  evidence: PageEvidence,
  shown: ShownAmount,
  { profile, isChosen }: PriceRecipe,
): boolean {
  const former = findBeside(evidence, { amount: shown.amount, shown: [shown], stated: [] }, 'former');
  const hasBegun = former !== undefined && (former.amount === profile.amount || former.node.isStruck);
  return (
    !isChosen &&
    !readLabelling(shown.candidate).isFormer &&
    (profile.listPrice === undefined ? hasBegun : !former)
  );
}

/**
 * A ranking in the light of the last price. Moves are mostly small but may be any size, as in a Cauchy distribution.
 * Data that the text does not show gains nothing by being unchanged, since it may be stale.
 */
export function weighByMove(ranking: Ranking, recipe: PriceRecipe): Ranking {
  if (recipe.profile.amount === null) return ranking;
  const likelihood = (move: number): number => 1 / (1 + (Math.log(move) / Math.log(SMALL_MOVE)) ** 2);
  const usual = likelihood(SMALL_MOVE) / 2;
  const weighed = ranking.amounts.map((each) => {
    const fit = Math.min(likelihood(measureMove(each, recipe)), each.shown.some(isOwn) ? 1 : usual);
    return { ...each, probability: each.probability * fit };
  });
  const noPrice = (ranking.noPrice * usual) / 2;
  const total = weighed.reduce((sum, { probability }) => sum + probability, noPrice);
  for (const each of weighed) each.probability /= total;
  return {
    ...ranking,
    amounts: weighed.sort((one, other) => other.probability - one.probability),
    noPrice: noPrice / total,
  };
}

export function compareData(
  { stated }: PageEvidence,
  amount: string,
  { data, profile }: PriceRecipe,
): DataComparison {
  const comparison: DataComparison = { agreeing: [], disagreeing: [] };
  for (const { source } of data) {
    const amounts = stated.flatMap((each) =>
      each.source === source && each.isOwn ? (each.offer.amount ?? []) : [],
    );
    if (amounts.includes(amount)) comparison.agreeing.push(source);
    else if (amounts.length > 0 && !amounts.includes(profile.amount ?? ''))
      comparison.disagreeing.push(source);
  }
  return comparison;
}

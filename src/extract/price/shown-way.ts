import { type ElementPath, pathOf, pathSimilarity, signatureOf } from '../../reader/recipe/element-path.ts';
import { fold } from '../../text/tidy.ts';
import type { PriceRecipe, ShownWay } from './recipe.ts';
import { BESIDE, distanceFrom } from './survey.ts';
import { isCalledPrice } from './shown/plain-label.ts';
import { CONVINCING, isForeign, PLAUSIBLE, type Shown } from './shown/weigh.ts';

/** `same`: the remembered place. `beside`: inside the same elements, as when a sale adds markup. */
export type Whereabouts = 'same' | 'beside' | 'elsewhere';

const SAME_PATH = 0.9;
const SHARED_SURROUNDINGS = 0.7;
const OUTER_STEPS = 5;
/** Ratings, badges and notices come and go between the name and the price. */
const USUAL_SHIFT = 12;
const SAME_PLACE = 2;
const SAME_OFFSET = 2;
const SAME_LABEL = 1;
const KNOWN_AS_OTHER = -3;
const OTHER_CURRENCY = -4;
/** Most changes of price are by less than this factor. The very same amount earns nothing: it may be stale. */
const SMALL_MOVE = 1.2;
const LIKE_LAST_PRICE = 2;

export function labelOf({ before }: Shown): string | undefined {
  return (
    fold(before)
      .replace(/[^\p{L} ]/gu, '')
      .trim() || undefined
  );
}

export function shownWayOf(shown: Shown, former: Shown | undefined): ShownWay {
  const { element, offset, role } = shown;
  const formerPrice = former && signatureOf(former.element);
  return {
    path: pathOf(element),
    offset,
    label: labelOf(shown),
    formerPrice,
    role,
    isFaint: isFaint(shown) || undefined,
    hasNote: shown.hasNote,
  };
}

function isFaint(shown: Shown): boolean {
  return isForeign(shown) || (shown.score < PLAUSIBLE && !shown.role) || shown.isHidden;
}

/** Whether an amount stands about as far from the name as the price did. */
export function isAtUsualDistance({ offset }: Shown, way: ShownWay): boolean {
  return Math.abs(offset - way.offset) <= USUAL_SHIFT + Math.abs(way.offset) / 4;
}

/** Whether an amount has the price's label and stands just as far from the name, whatever the markup. */
export function readsTheSame(shown: Shown, way: ShownWay): boolean {
  return Math.abs(shown.offset - way.offset) <= 1 && labelOf(shown) === way.label && !shown.isRoleCertain;
}

/** Whether most of the elements that stood around the price, by their names or else their tags, are in a path. */
function sharesSurroundings(path: ElementPath, way: ShownWay): boolean {
  const namesIn = (step: string): string[] => step.split(/[.#]/).slice(/[.#]/.test(step) ? 1 : 0);
  const found = new Set(path.flatMap(namesIn));
  const surroundings = way.path.slice(0, -1).slice(-OUTER_STEPS);
  const shared = surroundings.filter((step) => namesIn(step).some((name) => found.has(name)));
  return shared.length >= SHARED_SURROUNDINGS * surroundings.length;
}

export function whereaboutsOf(shown: Shown, way: ShownWay): Whereabouts {
  const hasOtherRole = shown.role !== undefined && shown.role !== way.role;
  if (hasOtherRole || (isForeign(shown) && !way.isFaint)) return 'elsewhere';
  // A path of bare tags fits amounts all over the page.
  const isTelling = way.path.filter((step) => /[.#]/.test(step)).length > 1 && !isForeign(shown);
  const isNear = isAtUsualDistance(shown, way);
  if (!isTelling && !isNear) return 'elsewhere';

  const path = pathOf(shown.element);
  const isLabelledAlike = labelOf(shown) === way.label || isCalledPrice(shown);
  const fits = shown.role === way.role && (isLabelledAlike || (isTelling && isNear));
  if (fits && (path.join() === way.path.join() || pathSimilarity(way.path, path) >= SAME_PATH)) return 'same';
  return isNear && sharesSurroundings(path, way) ? 'beside' : 'elsewhere';
}

/** How often the text around the name and the price shows each amount, the nearest first. */
export function amountsAround(amounts: Shown[], priceOffset: number): Map<string, number> {
  const distanceOf = ({ offset }: Shown): number => distanceFrom(offset, priceOffset);
  const near = amounts.filter((each) => distanceOf(each) < BESIDE);
  const counts = new Map<string, number>();
  for (const { amount } of near.sort((one, other) => distanceOf(one) - distanceOf(other))) {
    counts.set(amount, (counts.get(amount) ?? 0) + 1);
  }
  return counts;
}

/**
 * Tells the sightings of amounts that stood beside the price before. They are still not the price,
 * unless one has taken the price's place: the former price when a sale ends, or one that is now shown once more.
 */
export function knownAsOther(
  amounts: Shown[],
  { shown: way, otherAmounts, last }: PriceRecipe,
): (shown: Shown) => boolean {
  const counts = amountsAround(amounts, way?.offset ?? 0);
  return (shown) => {
    const earlierCount = otherAmounts[shown.amount];
    if (earlierCount === undefined || !way) return earlierCount !== undefined;
    if (shown.amount === last.listPrice && !shown.role) {
      const whereabouts = whereaboutsOf(shown, way);
      const hasOwnElement = signatureOf(shown.element) !== way.formerPrice && /[.#]/.test(way.path.join(''));
      return whereabouts !== 'same' && !(whereabouts === 'beside' && hasOwnElement);
    }
    const isShownOnceMore = (counts.get(shown.amount) ?? 0) > earlierCount;
    return !isShownOnceMore || (whereaboutsOf(shown, way) !== 'same' && !readsTheSame(shown, way));
  };
}

/** The factor, 1 or more, by which an amount differs from the last price. */
export function moveOf({ amount }: Shown, last: PriceRecipe['last']): number {
  const ratio = Number(amount) / Number(last.amount);
  return Math.max(ratio, 1 / ratio);
}

export function isSmallMove(shown: Shown, last: PriceRecipe['last']): boolean {
  return moveOf(shown, last) < SMALL_MOVE;
}

/** Near the name and the old place the recipe knows every amount, so one that it does not know is new. Other products cost as much. */
function looksLikeNewPrice(shown: Shown, way: ShownWay, last: PriceRecipe['last']): boolean {
  const isNear = distanceFrom(shown.offset, way.offset) < BESIDE && shown.setting !== 'tile';
  return isNear && shown.amount !== last.amount && isSmallMove(shown, last);
}

function isInOtherCurrency({ mark, currency }: Shown, last: PriceRecipe['last']): boolean {
  return mark !== undefined && last.currency !== null && currency !== last.currency;
}

/** Adds what the recipe remembers to each amount's score. */
export function favourRemembered(amounts: Shown[], recipe: PriceRecipe): void {
  const { shown: way, isChosen, last } = recipe;
  const isOther = knownAsOther(amounts, recipe);
  for (const shown of amounts) {
    if (isOther(shown)) {
      shown.score += KNOWN_AS_OTHER;
    } else if (way && (!isForeign(shown) || isChosen) && (!shown.role || shown.role === way.role)) {
      const isSamePlace = (!shown.isHidden || way.isFaint) && whereaboutsOf(shown, way) === 'same';
      const isRemembered = isSamePlace || readsTheSame(shown, way);
      if (isRemembered && (!way.isFaint || isChosen)) shown.score = Math.max(shown.score, CONVINCING);
      if (isSamePlace) shown.score += SAME_PLACE;
      else if (isInOtherCurrency(shown, last)) shown.score += OTHER_CURRENCY;
      else if (!isChosen && looksLikeNewPrice(shown, way, last)) shown.score += LIKE_LAST_PRICE;
      if (way.label && way.label === labelOf(shown)) shown.score += SAME_LABEL;
      shown.score += SAME_OFFSET / (1 + Math.abs(shown.offset - way.offset));
    }
  }
}

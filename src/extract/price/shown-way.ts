import { pathOf, pathSimilarity } from '../structure/path.ts';
import { fold } from '../text/tidy.ts';
import type { PriceRecipe, ShownWay } from './recipe.ts';
import { CONVINCING, isForeign, PLAUSIBLE, type Shown } from './shown/weigh.ts';

/** `same`: the remembered place. `beside`: inside the same elements, as when a sale adds markup. */
export type Whereabouts = 'same' | 'beside' | 'elsewhere';

const SAME_PATH = 0.9;
const SHARED_SURROUNDINGS = 0.7;
/** Ratings, badges and notices come and go between the name and the price. */
const USUAL_SHIFT = 12;
const SAME_PLACE = 2;
const SAME_OFFSET = 2;
const SAME_LABEL = 1;
const KNOWN_AS_OTHER = -3;

export function labelOf({ before }: Shown): string | undefined {
  return (
    fold(before)
      .replace(/[^\p{L} ]/gu, '')
      .trim() || undefined
  );
}

export function shownWayOf(shown: Shown, isFaint: boolean): ShownWay {
  const { element, offset, role } = shown;
  return { path: pathOf(element), offset, label: labelOf(shown), role, isFaint: isFaint || undefined };
}

export function isFaint(shown: Shown): boolean {
  return isForeign(shown) || (shown.score < PLAUSIBLE && !shown.role) || shown.isHidden;
}

/** Whether an amount stands about as far from the name as the price did. */
export function isAtUsualDistance({ offset }: Shown, way: ShownWay): boolean {
  return Math.abs(offset - way.offset) <= USUAL_SHIFT + Math.abs(way.offset) / 4;
}

export function whereaboutsOf(shown: Shown, way: ShownWay): Whereabouts {
  const hasOtherRole = shown.role !== undefined && shown.role !== way.role;
  if (hasOtherRole || (isForeign(shown) && !way.isFaint)) return 'elsewhere';
  const path = pathOf(shown.element);
  // A path of bare tags fits amounts all over the page.
  const isTelling = way.path.filter((step) => /[.#]/.test(step)).length > 1 && !isForeign(shown);
  if (!isTelling && !isAtUsualDistance(shown, way)) return 'elsewhere';
  if (shown.role === way.role && pathSimilarity(way.path, path) >= SAME_PATH) return 'same';

  const tagOrId = (step: string): string[] => step.split(/[.#]/).slice(step.search(/[.#]/) === -1 ? 0 : 1);
  const found = new Set(path.flatMap(tagOrId));
  const surroundings = way.path.slice(0, -1).slice(-path.length);
  const shared = surroundings.filter((step) => tagOrId(step).some((name) => found.has(name)));
  const isBeside =
    shared.length >= SHARED_SURROUNDINGS * surroundings.length && isAtUsualDistance(shown, way);
  return isBeside ? 'beside' : 'elsewhere';
}

/** Adds what the recipe remembers to each amount's score. */
export function favourRemembered(
  amounts: Shown[],
  { shown: way, otherAmounts, last, choice }: PriceRecipe,
): void {
  for (const shown of amounts) {
    const whereabouts = way ? whereaboutsOf(shown, way) : 'elsewhere';
    const hasGoneHidden = shown.isHidden && !way?.isFaint;
    if (whereabouts === 'same' && !hasGoneHidden && (!way?.isFaint || choice)) {
      shown.score = Math.max(shown.score, CONVINCING) + SAME_PLACE;
    }
    const isListPriceAgain = shown.amount === last.listPrice && whereabouts !== 'elsewhere';
    if (whereabouts !== 'same' && !isListPriceAgain && otherAmounts.includes(shown.amount))
      shown.score += KNOWN_AS_OTHER;
    if (!way || isForeign(shown) || (shown.role && shown.role !== way.role)) continue;
    shown.score += SAME_OFFSET / (1 + Math.abs(shown.offset - way.offset));
    if (way.label && way.label === labelOf(shown)) shown.score += SAME_LABEL;
  }
}

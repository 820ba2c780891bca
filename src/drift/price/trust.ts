import type { Appraisal } from '../../extract/price/appraise.ts';
import { type Candidate, waysOf } from '../../extract/price/candidates.ts';
import { leadOf, ownSighting } from '../../extract/price/findings.ts';
import { besidePrice, rivalOf } from '../../extract/price/offer.ts';
import type { PriceRecipe, ShownWay } from '../../extract/price/recipe.ts';
import { quoted } from '../../text/phrases.ts';
import { describeJump } from '../../reader/recipe/jump.ts';
import {
  isAtUsualDistance,
  isSmallMove,
  knownAsOther,
  labelOf,
  moveOf,
  readsTheSame,
  whereaboutsOf,
} from '../../extract/price/shown-way.ts';
import { isUnknownLabel } from '../../extract/price/shown/plain-label.ts';
import { CONVINCING, isForeign, isPlain, PLAUSIBLE, type Shown } from '../../extract/price/shown/weigh.ts';
import {
  type DataWay,
  isInformal,
  marksUpText,
  type Statement,
} from '../../extract/price/stated/statement.ts';
import { PRICE_GONE, theData } from './explain.ts';

/** Whether a price may be recorded and, unless all is as it was, what changed. */
export type Trust = { status: 'ok' } | { status: 'repaired' | 'broken'; reason: string };

/** What has become of the kinds of data that gave the price last time. */
export interface DataState {
  agreeing: DataWay[];
  /** They still give the last price, or the one that is now struck through. */
  stale: DataWay[];
  disagreeing: DataWay[];
  lost: DataWay[];
}

/** A price found anew must be this far ahead of every other amount. */
const CLEAR_LEAD = 1.5;
/** In pieces of text. */
const NEIGHBOURING = 3;

const OK: Trust = { status: 'ok' };

function broken(reason: string): Trust {
  return { status: 'broken', reason };
}

export function dataStateOf(appraisal: Appraisal, price: Candidate, recipe: PriceRecipe): DataState {
  const state: DataState = { agreeing: [], stale: [], disagreeing: [], lost: [] };
  const outdated = [recipe.last.amount, besidePrice(appraisal, 'former')?.amount];
  for (const way of recipe.data) {
    const amounts = appraisal.statements.flatMap((each) => (each.way === way && each.offer.amount) || []);
    if (amounts.length === 0) state.lost.push(way);
    else if (amounts.includes(price.amount)) state.agreeing.push(way);
    else state[amounts.some((amount) => outdated.includes(amount)) ? 'stale' : 'disagreeing'].push(way);
  }
  return state;
}

/** Whether the amount stood beside the price before, and neither the text nor the data has made it the price. */
export function isLeftOver({ shown }: Appraisal, price: Candidate, recipe: PriceRecipe): boolean {
  if (recipe.otherAmounts[price.amount] === undefined) return false;
  const isStated = price.statements.some(
    (each) => recipe.data.includes(each.way) && each.standing !== 'other' && !marksUpText(each),
  );
  const isOther = knownAsOther(shown, recipe);
  if (!isStated) return price.shown.every(isOther);
  // The upper end of a range is the data's main price once the lower end is gone.
  const wasShown = recipe.shown !== undefined && !recipe.shown.isFaint;
  const hasSaleEnded = price.amount === recipe.last.listPrice && price.shown.some(isPlain);
  return wasShown && !hasSaleEnded && price.shown.every(isOther);
}

function isInPlace(appraisal: Appraisal, price: Candidate, recipe: PriceRecipe): boolean {
  const way = recipe.shown;
  if (!way) return false;
  const places = price.shown.map((each) => whereaboutsOf(each, way));
  if (places.includes('same')) return true;
  if (!places.includes('beside')) return false;
  const former = besidePrice(appraisal, 'former');
  const hasSaleBegun = former !== undefined && (former.isRoleCertain || former.amount === recipe.last.amount);
  const hasSaleEnded = former === undefined && recipe.last.listPrice !== undefined;
  return (hasSaleBegun || hasSaleEnded) && !recipe.isChosen;
}

/** Whether an unknown amount stands beside this one, with nothing to say which of them is the price. */
function hasNewNeighbour(appraisal: Appraisal, shown: Shown, { otherAmounts, last }: PriceRecipe): boolean {
  if (shown.isNamedPrice || shown.isCalledCurrent) return false;
  return appraisal.shown
    .filter(
      (each) =>
        Math.abs(each.position - shown.position) <= NEIGHBOURING && !isForeign(each) && !each.isRoleCertain,
    )
    .filter(
      ({ amount }) => amount !== shown.amount && amount !== last.amount && otherAmounts[amount] === undefined,
    )
    .some((each) => !labelOf(each) && (each.role ?? 'former') === 'former');
}

/** Whether another plain amount, which the page did not show before as something else, is more like the last price. */
function hasLikelierRival(appraisal: Appraisal, shown: Shown, { otherAmounts, last }: PriceRecipe): boolean {
  return appraisal.shown
    .filter((each) => isPlain(each) && each.score >= PLAUSIBLE && otherAmounts[each.amount] === undefined)
    .some((each) => moveOf(each, last) < moveOf(shown, last));
}

/** Whether an amount in a changed layout is the price on the page's own evidence, and fits the memory. */
function isFoundAgain(appraisal: Appraisal, price: Candidate, shown: Shown, recipe: PriceRecipe): boolean {
  const { shown: way, isChosen, last } = recipe;
  const hasSameLabel = way?.label !== undefined && way.label === labelOf(shown);
  const isAsBefore = way !== undefined && readsTheSame(shown, way);
  const lead = leadOf(appraisal, price);
  if (isChosen) return (hasSameLabel || isAsBefore) && shown.role === way?.role && lead > 0;
  if (price.amount === last.amount) return !shown.isRoleCertain;
  if (lead < CLEAR_LEAD || (shown.role && shown.role !== way?.role)) return false;
  // With the price gone from beside it, nothing marks the former price any more.
  if (price.amount === last.listPrice) return price.statements.some(({ element }) => !element);
  if (price.statements.length > 0) return true;
  if (
    shown.setting === 'tile' ||
    hasNewNeighbour(appraisal, shown, recipe) ||
    hasLikelierRival(appraisal, shown, recipe)
  )
    return false;
  if (isAsBefore) return true;
  if (describeJump(last, shown) || (way && !hasSameLabel && isUnknownLabel(shown.before))) return false;
  const isNear = hasSameLabel || (way !== undefined && isAtUsualDistance(shown, way));
  return price.score >= (isNear ? CONVINCING - 1 : CONVINCING);
}

/** An amount that the text now shows where the price was, or as plainly as a price. */
function rivalInText(
  { shown }: Appraisal,
  price: Candidate,
  { otherAmounts }: PriceRecipe,
  way: ShownWay,
): Shown | undefined {
  return shown
    .filter(({ amount }) => amount !== price.amount && otherAmounts[amount] === undefined)
    .find((each) => whereaboutsOf(each, way) === 'same' || (isPlain(each) && each.score >= PLAUSIBLE));
}

/** Judges a price that the text used to show, and that now rests on the data. */
function trustWithoutText(appraisal: Appraisal, price: Candidate, recipe: PriceRecipe, way: ShownWay): Trust {
  const source = theData(waysOf(price));
  const isStillInText = ownSighting(price) !== undefined;
  // Data that has followed a change of price is alive; data that has not may be stale.
  const mayBeStale = price.amount === recipe.last.amount && !isStillInText;
  const rival = rivalInText(appraisal, price, recipe, way);
  if (rival && (mayBeStale || !way.isFaint)) {
    return broken(`The page shows ${rival.amount}, but the ${source} says ${price.amount}.`);
  }
  if (appraisal.availability === 'out_of_stock') return OK;
  if (mayBeStale && !way.role)
    return broken(`The price is gone from the page, and only the ${source} still has it.`);
  if (way.isFaint) return OK;
  return {
    status: 'repaired',
    reason: `The price is no longer in its place; it is now read from the ${source}.`,
  };
}

/** Judges a price that only the data speaks for. */
function trustInData(appraisal: Appraisal, price: Candidate, recipe: PriceRecipe, data: DataState): Trust {
  const ways = waysOf(price);
  const others = [...data.stale, ...data.disagreeing];
  if (others.length > 0)
    return broken(`The ${theData([...new Set([...ways, ...others])])} gives different prices.`);

  // A kind of data that never gave this price may mean something else by it.
  const isUntried = data.agreeing.length === 0 && recipe.last.amount !== null;
  const isLoose = ways.every((way) => isInformal(way) || way === 'microdata') || price.score < CONVINCING - 1;
  if (isUntried && (isLoose || recipe.isChosen)) return broken(PRICE_GONE);

  const isAddressed = price.statements.some(({ standing }) => standing === 'addressed');
  const trust = recipe.shown && !isAddressed ? trustWithoutText(appraisal, price, recipe, recipe.shown) : OK;
  if (trust.status !== 'ok' || data.lost.length === 0) return trust;
  const reason = `The ${theData(data.lost)} no longer has the price; it is now read from the ${theData(ways)}.`;
  return { status: 'repaired', reason };
}

/** Judges a price that the text shows. */
function trustInText(
  appraisal: Appraisal,
  price: Candidate,
  recipe: PriceRecipe,
  data: DataState,
  shown: Shown,
): Trust {
  if (data.agreeing.length === 0 && data.disagreeing.length > 0) {
    return broken(
      `The page shows ${price.amount}, but the ${theData(data.disagreeing)} gives another price.`,
    );
  }
  const jump = price.statements.length === 0 && recipe.data.length > 0 && describeJump(recipe.last, shown);
  if (jump) return broken(`The price ${jump}, and the ${theData(recipe.data)} does not agree.`);

  // The old price beside a new, lower amount may be a sale that only a style sheet shows.
  const isUnconfirmed = price.amount === recipe.last.amount && price.statements.every(marksUpText);
  const rival = isUnconfirmed && !recipe.hasRival && !recipe.isChosen && rivalOf(appraisal);
  if (rival) return broken(`The page now also shows ${rival.amount}, after ${quoted(rival.before)}.`);

  const way = recipe.shown;
  // With the price gone, a charge for delivery is the first amount after the name.
  const mayBeCharge = shown.hasNote && !way?.hasNote && price.statements.length === 0;
  if (mayBeCharge && recipe.last.amount !== null && !isSmallMove(shown, recipe.last))
    return broken(PRICE_GONE);

  const restsOnData = data.agreeing.length > 0 && (!way || way.isFaint);
  const isSettled = restsOnData || isInPlace(appraisal, price, recipe);
  if (!isSettled && !isFoundAgain(appraisal, price, shown, recipe)) {
    return broken(
      `The price is no longer in its place, and too little says that ${price.amount} is the price.`,
    );
  }

  const isOnSale = besidePrice(appraisal, 'former') !== undefined;
  const changes = [
    way && !isSettled && 'The layout around the price changed.',
    data.lost.length > 0 && `The ${theData(data.lost)} no longer has the price.`,
    data.stale.length > 0 && !isOnSale && `The ${theData(data.stale)} still gives the earlier price.`,
  ].filter(Boolean);
  if (changes.length === 0) return OK;
  const where = labelOf(shown) ? `after ${quoted(shown.before)}` : 'near the product’s name';
  return { status: 'repaired', reason: `${changes.join(' ')} The price was found in the text, ${where}.` };
}

/** Judges a price by the recipe's ways to it. */
export function trustIn(appraisal: Appraisal, price: Candidate, recipe: PriceRecipe): Trust {
  const isVariant = ({ standing, variant }: Statement): boolean =>
    standing === 'addressed' || variant === recipe.variant;
  const isShownPlainly = recipe.shown !== undefined && !recipe.shown.isFaint;
  if (recipe.variant !== undefined && !isShownPlainly && !price.statements.some(isVariant)) {
    return broken('The page no longer has a price for the chosen variant.');
  }
  const data = dataStateOf(appraisal, price, recipe);
  const shown = ownSighting(price);
  const speaksForItself =
    shown &&
    (price.statements.length === 0 || shown.score >= PLAUSIBLE || isInPlace(appraisal, price, recipe));
  return speaksForItself
    ? trustInText(appraisal, price, recipe, data, shown)
    : trustInData(appraisal, price, recipe, data);
}

import type { Appraisal } from '../../extract/price/appraise.ts';
import { cuesNear } from '../../extract/price/availability.ts';
import { type Candidate, waysOf } from '../../extract/price/candidates.ts';
import { leadOf, ownSighting } from '../../extract/price/findings.ts';
import { besidePrice } from '../../extract/price/offer.ts';
import type { PriceRecipe, ShownWay } from '../../extract/price/recipe.ts';
import { describeJump } from '../jump.ts';
import {
  isAtUsualDistance,
  isCalledPrice,
  knownAsOther,
  labelOf,
  readsTheSame,
  whereaboutsOf,
} from '../../extract/price/shown-way.ts';
import { CONVINCING, isPlain, PLAUSIBLE, type Shown } from '../../extract/price/shown/weigh.ts';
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

function isInPlace(appraisal: Appraisal, price: Candidate, way: ShownWay, recipe: PriceRecipe): boolean {
  const places = price.shown.map((each) => whereaboutsOf(each, way));
  if (places.includes('same')) return true;
  if (!places.includes('beside')) return false;
  const isSaleChange = besidePrice(appraisal, 'former') !== undefined || recipe.last.listPrice !== undefined;
  return isSaleChange && !recipe.isChosen;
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
  if (isAsBefore || price.statements.length > 0) return true;
  if (describeJump(last, shown) || !(hasSameLabel || isCalledPrice(shown) || !way)) return false;
  const isNear = hasSameLabel || (way !== undefined && isAtUsualDistance(shown, way));
  return price.score >= (isNear ? CONVINCING - 1 : CONVINCING);
}

/** A price that only the data gives. */
function trustInData(appraisal: Appraisal, price: Candidate, recipe: PriceRecipe, data: DataState): Trust {
  const ways = waysOf(price);
  const others = [...data.stale, ...data.disagreeing];
  if (others.length > 0 || (recipe.isChosen && data.agreeing.length === 0)) {
    return {
      status: 'broken',
      reason: `The ${theData([...new Set([...ways, ...others])])} gives different prices.`,
    };
  }
  // A kind of data that never gave this price may mean something else by it.
  const isUntried = data.agreeing.length === 0 && recipe.last.amount !== null;
  if (
    isUntried &&
    (ways.every((way) => isInformal(way) || way === 'microdata') || price.score < CONVINCING - 1)
  ) {
    return { status: 'broken', reason: PRICE_GONE };
  }
  const wasShown = recipe.shown !== undefined && !recipe.shown.isFaint;
  const isAddressed = price.statements.some(({ standing }) => standing === 'addressed');
  const way = recipe.shown;
  const rival = appraisal.shown.find((each) => {
    if (recipe.otherAmounts[each.amount] !== undefined || each.amount === price.amount || !way) return false;
    return whereaboutsOf(each, way) === 'same' || (isPlain(each) && each.score >= PLAUSIBLE);
  });
  if (rival && !isAddressed && (wasShown || price.amount === recipe.last.amount)) {
    return {
      status: 'broken',
      reason: `The page shows ${rival.amount}, but the ${theData(ways)} says ${price.amount}.`,
    };
  }
  if (wasShown && appraisal.availability !== 'out_of_stock' && !isAddressed) {
    const canBuy = cuesNear(appraisal, price).some(({ says }) => says === 'buy');
    return canBuy || price.amount !== recipe.last.amount
      ? {
          status: 'repaired',
          reason: `The price is no longer in the page’s text; it is now read from the ${theData(ways)}.`,
        }
      : {
          status: 'broken',
          reason: `The price is gone from the page, and only the ${theData(ways)} still has it.`,
        };
  }
  if (data.lost.length === 0) return { status: 'ok' };
  return {
    status: 'repaired',
    reason: `The ${theData(data.lost)} no longer has the price; it is now read from the ${theData(ways)}.`,
  };
}

/** Judges a price by the recipe's ways to it. */
export function trustIn(appraisal: Appraisal, price: Candidate, recipe: PriceRecipe): Trust {
  const data = dataStateOf(appraisal, price, recipe);
  const shown = ownSighting(price);
  const way = recipe.shown;
  const isVariant = ({ standing, variant }: Statement): boolean =>
    standing === 'addressed' || variant === recipe.variant;
  if (recipe.variant !== undefined && (!way || way.isFaint) && !price.statements.some(isVariant)) {
    return { status: 'broken', reason: 'The page no longer has a price for the chosen variant.' };
  }
  const inPlace = way !== undefined && isInPlace(appraisal, price, way, recipe);
  if (!shown || (price.statements.length > 0 && !inPlace && shown.score < PLAUSIBLE)) {
    return trustInData(appraisal, price, recipe, data);
  }

  if (data.agreeing.length === 0 && data.disagreeing.length > 0) {
    return {
      status: 'broken',
      reason: `The page shows ${price.amount}, but the ${theData(data.disagreeing)} gives another price.`,
    };
  }
  const jump = price.statements.length === 0 && recipe.data.length > 0 && describeJump(recipe.last, shown);
  if (jump)
    return { status: 'broken', reason: `The price ${jump}, and the ${theData(recipe.data)} does not agree.` };
  const isConfirmed = data.agreeing.length > 0 && (!way || way.isFaint);
  if (!inPlace && !isConfirmed && !isFoundAgain(appraisal, price, shown, recipe)) {
    return {
      status: 'broken',
      reason: `The price is no longer in its place, and too little says that ${price.amount} is the price.`,
    };
  }

  const hasMoved = way !== undefined && !inPlace && !isConfirmed;
  const isOnSale = besidePrice(appraisal, 'former') !== undefined;
  const changes = [
    hasMoved && 'The layout around the price changed.',
    data.lost.length > 0 && `The ${theData(data.lost)} no longer has the price.`,
    data.stale.length > 0 && !isOnSale && `The ${theData(data.stale)} still gives the earlier price.`,
  ].filter(Boolean);
  if (changes.length === 0) return { status: 'ok' };
  const where = shown.before ? `after “${shown.before}”` : 'near the product’s name';
  return { status: 'repaired', reason: `${changes.join(' ')} The price was found in the text, ${where}.` };
}

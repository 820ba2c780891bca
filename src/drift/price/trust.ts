import type { Appraisal } from '../../extract/price/appraise.ts';
import { cuesNear } from '../../extract/price/availability.ts';
import { type Candidate, waysOf } from '../../extract/price/candidates.ts';
import { leadOf, ownSighting } from '../../extract/price/findings.ts';
import { besidePrice } from '../../extract/price/offer.ts';
import type { PriceRecipe, ShownWay } from '../../extract/price/recipe.ts';
import { isAtUsualDistance, labelOf, whereaboutsOf } from '../../extract/price/shown-way.ts';
import { CONVINCING, isPlain, PLAUSIBLE, type Shown } from '../../extract/price/shown/weigh.ts';
import type { DataWay } from '../../extract/price/stated/statement.ts';
import { theData } from './explain.ts';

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

/** Whether the amount is one that stood near the price before, and has only been left alone. */
export function isLeftOver(price: Candidate, { otherAmounts, last, shown: way }: PriceRecipe): boolean {
  if (price.statements.length > 0 || !otherAmounts.includes(price.amount)) return false;
  const [shown] = price.shown;
  if (!shown || !way) return true;
  const whereabouts = whereaboutsOf(shown, way);
  if (price.amount === last.listPrice) return whereabouts === 'elsewhere';
  // If the price has come to equal that other amount, the page shows it twice.
  return (
    whereabouts !== 'same' ||
    (price.shown.length === 1 && (labelOf(shown) !== way.label || shown.offset !== way.offset))
  );
}

function isInPlace(appraisal: Appraisal, price: Candidate, way: ShownWay, recipe: PriceRecipe): boolean {
  const places = price.shown.map((each) => whereaboutsOf(each, way));
  if (places.includes('same')) return true;
  if (!places.includes('beside')) return false;
  const isSaleChange = besidePrice(appraisal, 'former') !== undefined || recipe.last.listPrice !== undefined;
  return isSaleChange && !recipe.choice;
}

/** Whether an amount in a changed layout is the price on the page's own evidence, and fits the memory. */
function isFoundAgain(appraisal: Appraisal, price: Candidate, shown: Shown, recipe: PriceRecipe): boolean {
  const { shown: way, choice, last } = recipe;
  const hasSameLabel = way?.label !== undefined && way.label === labelOf(shown);
  if (choice) return hasSameLabel && shown.role === way?.role && leadOf(appraisal, price) > 0;
  if (price.statements.length > 0 && isPlain(shown)) return leadOf(appraisal, price) >= CLEAR_LEAD;
  if (price.amount === last.amount) return !shown.isRoleCertain;
  const fitsMemory = hasSameLabel || (way !== undefined && isAtUsualDistance(shown, way));
  const least = fitsMemory ? CONVINCING - 1 : CONVINCING + 1;
  return (
    shown.role === (shown.role && way?.role) && price.score >= least && leadOf(appraisal, price) >= CLEAR_LEAD
  );
}

/** A price that only the data gives. */
function trustInData(appraisal: Appraisal, price: Candidate, recipe: PriceRecipe, data: DataState): Trust {
  const ways = waysOf(price);
  const others = [...data.stale, ...data.disagreeing];
  if (others.length > 0 || (recipe.choice && data.agreeing.length === 0)) {
    return {
      status: 'broken',
      reason: `The ${theData([...new Set([...ways, ...others])])} gives different prices.`,
    };
  }
  const wasShown = recipe.shown !== undefined && !recipe.shown.isFaint;
  const isAddressed = price.statements.some(({ standing }) => standing === 'addressed');
  const way = recipe.shown;
  const rival = appraisal.shown.find((each) => {
    if (recipe.otherAmounts.includes(each.amount) || !way) return false;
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

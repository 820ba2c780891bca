import type Big from 'big.js';
import { DAY } from '../time-units.ts';
import { durationOf, lastDays, lowestStep, relativeChange, type Step, usualAmount } from './series.ts';

export interface Advice {
  verdict: 'buy' | 'wait' | 'unknown';
  shape: 'no_price' | 'too_new' | 'falling' | 'false_sale' | 'flat' | 'lowest' | 'low' | 'high' | 'usual';
  reason: string;
}

const LEAST_HISTORY_DAYS = 14;
const RECENT_DAYS = 30;
const USUAL_DAYS = 90;
/** A fall is steep when it takes this share off in the recent days, in several cuts, and has not stopped. */
const STEEP_FALL = 0.08;
const LEAST_CUTS = 3;
const STILL_FALLING_DAYS = 10;
/** Prices this close count as the same. */
const NOISE = 0.02;
const NOTABLE = 0.05;

function percent(share: number): string {
  return `${Math.round(Math.abs(share) * 100)}%`;
}

/** How far the price has fallen lately, if it is still falling steeply. A single cut is a sale, not a fall. */
function steepFall(series: Step[], current: Big, now: number): number | undefined {
  const recent = lastDays(series, RECENT_DAYS, now);
  const cuts = recent.filter((step, index) => index > 0 && step.amount.lt(recent[index - 1]!.amount));
  const rises = recent.filter((step, index) => index > 0 && step.amount.gt(recent[index - 1]!.amount));
  if (cuts.length < LEAST_CUTS || cuts.length < 2 * rises.length) return undefined;
  const change = relativeChange(current, recent[0]!.amount);
  return change <= -STEEP_FALL && now - cuts.at(-1)!.from <= STILL_FALLING_DAYS * DAY ? change : undefined;
}

export function hasEnoughHistory(series: Step[]): boolean {
  return durationOf(series) >= LEAST_HISTORY_DAYS * DAY;
}

/**
 * Whether to buy now. `offer` is the best one now, and `onSale` says that its shop shows a higher former price.
 * `moves` is the series with only the changes that shops made.
 */
export function advise(
  series: Step[],
  offer: { amount: Big; onSale: boolean } | undefined,
  now: number,
  moves: Step[] = series,
): Advice {
  if (!offer) return { verdict: 'unknown', shape: 'no_price', reason: 'No shop has a current price for it.' };
  const known = lastDays(series, USUAL_DAYS, now);
  if (!hasEnoughHistory(known)) {
    const reason = `There is too little history to say; it takes ${LEAST_HISTORY_DAYS} days.`;
    return { verdict: 'unknown', shape: 'too_new', reason };
  }

  const fall = steepFall(moves, offer.amount, now);
  if (fall !== undefined) {
    const reason = `The price has fallen ${percent(fall)} in ${RECENT_DAYS} days and is still falling.`;
    return { verdict: 'wait', shape: 'falling', reason };
  }
  const overUsual = relativeChange(offer.amount, usualAmount(known)!);
  if (offer.onSale && overUsual > -NOISE) {
    return {
      verdict: 'wait',
      shape: 'false_sale',
      reason: 'The "sale" price is no lower than the usual price.',
    };
  }
  if (known.every(({ amount }) => Math.abs(relativeChange(amount, offer.amount)) <= NOISE)) {
    return {
      verdict: 'buy',
      shape: 'flat',
      reason: 'The price hardly moves, so waiting is unlikely to pay.',
    };
  }
  if (offer.amount.lte(lowestStep(series)!.amount)) {
    return { verdict: 'buy', shape: 'lowest', reason: 'This is the lowest price seen so far.' };
  }
  if (overUsual <= -NOTABLE) {
    return { verdict: 'buy', shape: 'low', reason: `It is ${percent(overUsual)} below its usual price.` };
  }
  if (overUsual >= NOTABLE) {
    return { verdict: 'wait', shape: 'high', reason: `It is ${percent(overUsual)} above its usual price.` };
  }
  const overLow = relativeChange(lowestStep(known)!.amount, offer.amount);
  return overLow <= -NOTABLE
    ? {
        verdict: 'wait',
        shape: 'usual',
        reason: `It is at its usual price, and was ${percent(overLow)} lower lately.`,
      }
    : { verdict: 'buy', shape: 'usual', reason: 'It is at its usual price, and close to its recent low.' };
}

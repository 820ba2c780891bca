// Whether a product's history holds something that a rule has not told yet.
import type Big from 'big.js';
import { DAY } from '../time-units.ts';
import { isUnknown } from '../trend/account.ts';
import { lastDays, lowestStep, type Step, usualAmount } from '../trend/series.ts';
import type { PriceChange, PriceSpan } from '../trend/spans.ts';
import type { AlertPrice } from './alert.ts';

/** Moves further apart than this are separate events, however alike. */
export const EPISODE_MS = 7 * DAY;
/** A price that climbs no higher than this over its target only wobbles. */
const CLEARLY_ABOVE = 1.05;
/** Within an episode, a new low must be this far under the last that was told. */
const CLEARLY_LOWER = 0.98;
const USUAL_PRICE_DAYS = 30;
/** Stock that comes and goes faster than this is one return. */
const STOCK_SETTLES_MS = DAY;

/** When a rule was set, and when it last told of this product. */
export interface RuleHistory {
  createdAt: number;
  toldAt: number | undefined;
}

/** The step that held at the time, or else the nearest before it, or the first. */
function stepAt(series: Step[], time: number): Step {
  return series.findLast(({ from }) => from <= time) ?? series[0]!;
}

/** In each function here, `series` is the product's lowest price over time, and ends with its price now. */
export function reachesTarget(series: Step[], target: Big, { toldAt }: RuleHistory): boolean {
  if (series.at(-1)!.amount.gt(target)) return false;
  // The price that was told may since have been excluded, or have left with its shop.
  if (toldAt === undefined || stepAt(series, toldAt).amount.gt(target)) return true;
  let withinUntil = toldAt;
  for (const { from, until, amount } of series.filter((step) => step.until > toldAt)) {
    if (amount.gt(target.times(CLEARLY_ABOVE)) || from - withinUntil >= EPISODE_MS) return true;
    if (amount.lte(target)) withinUntil = until;
  }
  return false;
}

/** Whether an offer was within a target when that was told, and at each reading since. Its return is then no news. */
export function stayedWithin(
  account: PriceSpan[],
  target: Big,
  { toldAt = -Infinity }: RuleHistory,
): boolean {
  const known = account.filter((span) => !isUnknown(span));
  const first = known.findLastIndex(({ from }) => from <= toldAt);
  return (
    first !== -1 && known.slice(first).every(({ state, amount }) => state === 'priced' && target.gte(amount!))
  );
}

/**
 * The price that it has fallen from by the percentage: that of when the rule was set or last told or, after
 * an episode, the usual one if that is higher. So the end of a short spike is no fall.
 */
export function fallenFrom(
  series: Step[],
  percent: number,
  { createdAt, toldAt }: RuleHistory,
): Big | undefined {
  const current = series.at(-1)!;
  const since = Math.max(toldAt ?? createdAt, series[0]!.from);
  const start = stepAt(series, since).amount;
  const isLater = current.from - since >= EPISODE_MS;
  const usual = isLater
    ? usualAmount(lastDays(series.slice(0, -1), USUAL_PRICE_DAYS, current.from))
    : undefined;
  const reference = usual?.gt(start) ? usual : start;
  const fall = reference.minus(current.amount);
  return fall.gt(0) && fall.times(100).gte(reference.times(percent)) ? reference : undefined;
}

/** The earlier lowest price, if a shop's last move took the price under it. */
export function beatenLow(
  series: Step[],
  moves: Step[],
  { createdAt, toldAt }: RuleHistory,
): Big | undefined {
  const current = moves.at(-1)!;
  if (moves.length === 1) return undefined;
  const low = lowestStep(series.filter(({ from }) => from < current.from))?.amount;
  if (!low?.gt(current.amount) || current.from <= (toldAt ?? createdAt)) return undefined;
  const isSameEpisode = toldAt !== undefined && current.from - toldAt < EPISODE_MS;
  return isSameEpisode && current.amount.gt(stepAt(series, toldAt).amount.times(CLEARLY_LOWER))
    ? undefined
    : low;
}

function isOnSale(change: PriceChange | undefined): boolean {
  if (!change?.listed || change.availability === 'out_of_stock') return false;
  return change.amount !== null || change.availability !== null;
}

/** Whether an offer has come back from being sold out, at a time when no other was on sale. */
export function isBackInStock(
  changes: PriceChange[],
  others: PriceChange[][],
  history: RuleHistory,
): boolean {
  const soldOut = changes.findLastIndex(({ availability }) => availability === 'out_of_stock');
  if (soldOut === -1 || !isOnSale(changes.at(-1))) return false;
  const backAt = changes.slice(soldOut).find(isOnSale)!.at;
  const earliest = history.toldAt === undefined ? history.createdAt : history.toldAt + STOCK_SETTLES_MS;
  return backAt > earliest && !others.some((other) => isOnSale(other.findLast(({ at }) => at < backAt)));
}

/**
 * An offer's price before its latest, if that is a change that the rule has not told. The times are those of its
 * source's readings: a price from before the first was imported.
 */
export function changedFrom(
  changes: PriceChange[],
  { firstAt, lastAt }: { firstAt: number; lastAt: number },
  { createdAt, toldAt }: RuleHistory,
): PriceChange | undefined {
  const latest = changes.at(-1);
  if (!latest?.listed || latest.amount === null) return undefined;
  const priced = changes.filter(({ amount }) => amount !== null);
  const index = priced.findLastIndex(
    ({ amount, currency }) =>
      amount !== latest.amount || (currency ?? latest.currency) !== (latest.currency ?? currency),
  );
  const changedAt = priced[index + 1]!.at;
  // The product's other shops may have been told of in this same moment.
  const isNews = changedAt === lastAt || changedAt > (toldAt ?? createdAt);
  return isNews && changedAt > firstAt ? priced[index] : undefined;
}

/** An offer's last price, and the other one that it had before, for the programs that read alerts. */
export function alertPrice(changes: PriceChange[], shop: string): AlertPrice {
  const { amount, currency } = changes.at(-1)!;
  const before = changes.findLast(
    (change) => change.amount !== null && !change.excluded && change.amount !== amount,
  );
  return { amount, currency, shop, previousAmount: before?.currency === currency ? before.amount : null };
}

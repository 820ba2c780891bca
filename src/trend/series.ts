import Big from 'big.js';
import { DAY } from '../time-units.ts';
import { amountText } from './amounts.ts';
import type { PriceSpan } from './spans.ts';

/** An amount that held for a while. A series is oldest first, and may have holes. */
export interface Step {
  from: number;
  until: number;
  amount: Big;
}

/** Adds a step, or lengthens the last one if it only goes on. */
function extend(series: Step[], step: Step): void {
  const last = series.at(-1);
  if (last?.until === step.from && last.amount.eq(step.amount)) last.until = step.until;
  else series.push(step);
}

function lowerOfTwo(one: Step[], other: Step[]): Step[] {
  const lower: Step[] = [];
  for (let [index, otherIndex, time] = [0, 0, -Infinity]; index < one.length || otherIndex < other.length;) {
    const [a, b] = [one[index], other[otherIndex]];
    const [aFrom, bFrom] = [Math.max(a?.from ?? Infinity, time), Math.max(b?.from ?? Infinity, time)];
    const from = Math.min(aFrom, bFrom);
    time = Math.min(aFrom > from ? aFrom : a!.until, bFrom > from ? bFrom : b!.until);
    const { amount } = bFrom > from || (aFrom === from && a!.amount.lte(b!.amount)) ? a! : b!;
    if (from < time) extend(lower, { from, until: time, amount });
    if (a && a.until <= time) index++;
    if (b && b.until <= time) otherIndex++;
  }
  return lower;
}

/** The lowest amount at each moment, over several offers' series. */
export function lowestSeries(offers: Step[][]): Step[] {
  return offers.reduce(lowerOfTwo, []);
}

function sumOfTwo(one: Step[], other: Step[]): Step[] {
  const sum: Step[] = [];
  for (let [index, otherIndex] = [0, 0]; index < one.length && otherIndex < other.length;) {
    const [a, b] = [one[index]!, other[otherIndex]!];
    const [from, until] = [Math.max(a.from, b.from), Math.min(a.until, b.until)];
    if (from < until) extend(sum, { from, until, amount: a.amount.plus(b.amount) });
    if (a.until === until) index++;
    if (b.until === until) otherIndex++;
  }
  return sum;
}

/** What several things cost together. It has a hole wherever any of them has one. */
export function totalSeries([first = [], ...others]: Step[][]): Step[] {
  return others.reduce(sumOfTwo, first);
}

export function lastDays(series: Step[], days: number, now: number): Step[] {
  const start = now - days * DAY;
  return series
    .filter(({ until }) => until > start)
    .map((step) => ({ ...step, from: Math.max(step.from, start) }));
}

export function durationOf(series: Step[]): number {
  return series.reduce((sum, { from, until }) => sum + until - from, 0);
}

/** The latest of the steps with the lowest amount. */
export function lowestStep(series: Step[]): Step | undefined {
  return series.reduce<Step | undefined>(
    (low, step) => (low?.amount.lt(step.amount) ? low : step),
    undefined,
  );
}

/** Weighted by how long each amount held. */
export function averageOf(series: Step[]): Big | undefined {
  if (series.length === 0) return undefined;
  const total = series.reduce(
    (sum, { from, until, amount }) => sum.plus(amount.times(until - from)),
    new Big(0),
  );
  return total.div(durationOf(series));
}

/** The amount that the price was at or below for half of the time. A short sale or spike does not move it. */
export function usualAmount(series: Step[]): Big | undefined {
  let remaining = durationOf(series) / 2;
  return series
    .toSorted((a, b) => a.amount.cmp(b.amount))
    .find(({ from, until }) => (remaining -= until - from) <= 0)?.amount;
}

/** How far `amount` is above (positive) or below `reference`, as a share of it. */
export function relativeChange(amount: Big, reference: Big): number {
  return reference.eq(0) ? 0 : amount.toNumber() / reference.toNumber() - 1;
}

/** A hole between two steps becomes a span without a price. */
export function spansOfSeries(series: Step[], currency: string | null): PriceSpan[] {
  return series.flatMap(({ from, until, amount }, index): PriceSpan[] => {
    const step: PriceSpan = { from, until, state: 'priced', amount: amountText(amount), currency };
    const next = series[index + 1]?.from ?? until;
    return next > until
      ? [step, { from: until, until: next, state: 'no_price', amount: null, currency }]
      : [step];
  });
}

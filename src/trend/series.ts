import Big from 'big.js';
import { DAY } from '../values/zone.ts';

/** An amount that held for a while. A series is oldest first, and may have holes. */
export interface Step {
  from: number;
  until: number;
  amount: Big;
}

/** The lowest amount at each moment, over several vendors' series. */
export function lowestSeries(vendors: Step[][]): Step[] {
  const times = [...new Set(vendors.flat().flatMap(({ from, until }) => [from, until]))].toSorted(
    (a, b) => a - b,
  );
  const cursors = vendors.map((steps) => ({ steps, index: 0 }));
  const series: Step[] = [];
  for (const [position, from] of times.slice(0, -1).entries()) {
    let lowest: Big | undefined;
    for (const cursor of cursors) {
      while ((cursor.steps[cursor.index]?.until ?? Infinity) <= from) cursor.index++;
      const step = cursor.steps[cursor.index];
      if (step && step.from <= from && (!lowest || step.amount.lt(lowest))) lowest = step.amount;
    }
    if (!lowest) continue;
    const until = times[position + 1]!;
    const last = series.at(-1);
    if (last?.until === from && last.amount.eq(lowest)) last.until = until;
    else series.push({ from, until, amount: lowest });
  }
  return series;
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

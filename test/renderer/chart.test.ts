import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { pickNear } from '../../renderer/chart/picking.ts';
import { periodOf, plotOf } from '../../renderer/chart/plot.ts';
import { type GapKind, type ChartSpan, spanAt } from '../../renderer/chart/spans.ts';
import { timeTicks, valueTicks } from '../../renderer/chart/ticks.ts';
import { clampPeriod, zoomed } from '../../renderer/chart/zoom.ts';
import { DAY, HOUR, MINUTE } from '../../src/time-units.ts';

const price = (from: number, to: number, value: number): ChartSpan => ({ from, to, value });
const gap = (from: number, to: number, kind: GapKind): ChartSpan => ({ from, to, value: null, gap: kind });
const seriesOf = (spans: ChartSpan[]) => ({ id: 'shop', label: 'Shop', colour: 'red', spans });
const traceOf = (spans: ChartSpan[], from = 0, to = 100) =>
  plotOf([seriesOf(spans)], { from, to }).traces[0]!;

describe('a trace', () => {
  test('steps from one price to the next, with a point at each', () => {
    const trace = traceOf([price(0, 40, 10), price(40, 100, 8)]);
    expect(trace.vertices).toEqual([
      { time: 0, value: 10 },
      { time: 40, value: 8 },
      { time: 100, value: 8 },
      { time: 100, value: null },
    ]);
    expect(trace.points.map(({ time }) => time)).toEqual([0, 40]);
  });

  test.each<GapKind>(['sold_out', 'not_checked', 'broken'])('draws no price through %s', (kind) => {
    const trace = traceOf([price(0, 30, 10), gap(30, 60, kind), price(60, 100, 12)]);
    expect(trace.vertices.slice(1, 4)).toEqual([
      { time: 30, value: 10 },
      { time: 30, value: null },
      { time: 60, value: 12 },
    ]);
    expect(trace.gaps).toEqual([{ from: 30, to: 60, gap: kind, level: 10 }]);
  });

  test('gains no point when the same price is seen again after a gap', () => {
    const trace = traceOf([price(0, 30, 10), gap(30, 60, 'not_checked'), price(60, 100, 10)]);
    expect(trace.points).toEqual([{ time: 0, value: 10 }]);
  });

  test('never draws the price of a sold-out item as a price', () => {
    const trace = traceOf([{ ...gap(0, 100, 'sold_out'), value: 7 }]);
    expect(trace.vertices).toEqual([]);
    expect(trace.gaps).toEqual([{ from: 0, to: 100, gap: 'sold_out', level: 7 }]);
  });

  test('enters the period at the price that held then, without a point', () => {
    const trace = traceOf([price(0, 20, 99), price(20, 70, 10), price(70, 100, 8)], 50);
    expect(trace.vertices[0]).toEqual({ time: 50, value: 10 });
    expect(trace.points).toEqual([{ time: 70, value: 8 }]);
  });

  test('shows a gap that began before the period', () => {
    const trace = traceOf([price(0, 20, 10), gap(20, 100, 'broken')], 50);
    expect(trace.gaps).toEqual([{ from: 50, to: 100, gap: 'broken', level: 10 }]);
  });

  test('shows a single check as a point', () => {
    expect(traceOf([price(100, 100, 5)]).points).toEqual([{ time: 100, value: 5 }]);
  });

  test('keeps the extremes and a short gap of five years of hourly changes', () => {
    const hours = 5 * 365 * 24;
    const spans = Array.from({ length: hours }, (_, hour) => price(hour, hour + 1, 100 + (hour % 7)));
    spans[12_345] = price(12_345, 12_346, 3);
    spans[30_001] = price(30_001, 30_002, 900);
    spans[20_000] = gap(20_000, 20_001, 'broken');
    const trace = traceOf(spans, 0, hours);

    expect(trace.vertices.length).toBeLessThan(1000);
    expect(trace.vertices).toContainEqual({ time: 12_345, value: 3 });
    expect(trace.vertices).toContainEqual({ time: 30_001, value: 900 });
    expect(trace.gaps).toMatchObject([{ from: 20_000, to: 20_001, gap: 'broken' }]);
  });
});

test('the tooltip finds the span that holds at a time', () => {
  const spans = [price(10, 20, 1), price(20, 30, 2), price(50, 60, 3)];
  const values = [5, 10, 20, 30, 40, 60, 61].map((time) => spanAt(spans, time)?.value);
  expect(values).toEqual([undefined, 1, 2, 2, undefined, 3, undefined]);
});

test('the period is the range, or the history when that is shorter', () => {
  const now = 100 * DAY;
  expect(periodOf([seriesOf([price(0, now, 1)])], 7, now)).toEqual({ from: 93 * DAY, to: now });
  expect(periodOf([seriesOf([price(0, 20 * DAY, 1)])], 7, now)).toEqual({ from: 13 * DAY, to: 20 * DAY });
  expect(periodOf([seriesOf([price(98 * DAY, now, 1)])], 7, now).from).toBe(98 * DAY);
  expect(periodOf([seriesOf([price(now, now, 1)])], Infinity, now).from).toBe(now - 10 * MINUTE);
  expect(periodOf([seriesOf([price(now - HOUR, now, 1)])], 92, now).from).toBe(now - HOUR);
});

test('value ticks are few, and hold every value between them', async () => {
  const prices = fc.array(fc.integer({ min: 1, max: 1e9 }), { minLength: 1 });
  const holds = fc.property(prices, (cents) => {
    const values = cents.map((amount) => amount / 100);
    const ticks = valueTicks(values);
    expect(ticks.length).toBeLessThanOrEqual(8);
    expect(ticks[0]).toBeGreaterThanOrEqual(0);
    expect(ticks[0]).toBeLessThan(Math.min(...values));
    expect(ticks.at(-1)).toBeGreaterThan(Math.max(...values));
  });
  await fc.assert(holds, { seed: 1 });
});

test.each([1 / 144, 1 / 24, 0.1, 0.25, 1, 7, 31, 92, 366, 1826])('%d days get a few time ticks', (days) => {
  const to = Date.UTC(2026, 5, 15, 13, 20);
  const { times } = timeTicks({ from: to - days * DAY, to });
  expect(times.length).toBeGreaterThanOrEqual(3);
  expect(times.length).toBeLessThanOrEqual(9);
});

test('minutes tick on through midnight, and through the hour that comes twice', () => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  onTestFinished(() => void vi.unstubAllEnvs());
  const ticksFrom = (start: string) => timeTicks({ from: Date.parse(start), to: Date.parse(start) + HOUR });
  const { times, format } = ticksFrom('2026-06-14T21:33Z');
  expect(new Set(times.map(format)).size).toBe(6);
  expect(ticksFrom('2026-10-25T00:33Z').times.map((time) => new Date(time).getMinutes())).toEqual([
    40, 50, 0, 10, 20, 30,
  ]);
});

test('zoom keeps its fixed time in place, and stays within the history', () => {
  const whole = { from: 0, to: 8 * DAY };
  expect(zoomed(whole, 2, 2 * DAY)).toEqual({ from: DAY, to: 5 * DAY });
  expect(clampPeriod({ from: 7 * DAY, to: 9 * DAY }, whole)).toEqual({ from: 6 * DAY, to: 8 * DAY });
  expect(clampPeriod(zoomed(whole, 0.5), whole)).toEqual(whole);
  expect(clampPeriod({ from: DAY, to: DAY + 2 }, whole)).toEqual({
    from: DAY - 5 * MINUTE + 1,
    to: DAY + 5 * MINUTE + 1,
  });
});

test('a click picks a brief spike that it is close to, and otherwise the nearest line', () => {
  const [start, end, to] = [450 * MINUTE, 451 * MINUTE, 900 * MINUTE];
  const spiked = seriesOf([price(0, start, 100), price(start, end, 5), price(end, to, 100)]);
  const plot = plotOf([spiked, { ...seriesOf([price(0, to, 200)]), id: 'other' }], { from: 0, to });
  const click = (minute: number, value: number) =>
    pickNear(plot, { time: minute * MINUTE, value }, (spot) =>
      Math.hypot(spot.time / MINUTE - minute, spot.value - value),
    );
  expect(click(454, 8)).toEqual({ seriesId: 'shop', time: start });
  expect(click(702, 170)).toEqual({ seriesId: 'other', time: 700 * MINUTE });
});

import { lastDays, type Step } from './series.ts';

const SPARKLINE_DAYS = 90;
const SPARKLINE_POINTS = 45;

/** Evenly spaced samples for drawing only. Each is the low of its stretch, so that no dip is lost. */
export function sparklineOf(series: Step[], now: number): number[] {
  const recent = lastDays(series, SPARKLINE_DAYS, now);
  if (recent.length === 0) return [];
  const start = recent[0]!.from;
  const width = (recent.at(-1)!.until - start) / SPARKLINE_POINTS;
  const lows: number[] = [];
  for (const { from, until, amount } of recent) {
    const end = Math.min(Math.ceil((until - start) / width), SPARKLINE_POINTS);
    const low = amount.toNumber();
    for (let point = Math.floor((from - start) / width); point < end; point++) {
      lows[point] = Math.min(lows[point] ?? Infinity, low);
    }
  }
  return lows.filter(Number.isFinite);
}

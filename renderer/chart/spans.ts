import type { SpanState } from '../../src/trend/spans.ts';

/** Why a stretch of time has no value. */
export type GapKind = Exclude<SpanState, 'priced'>;

/** A stretch of time in one state. Values are floats here because they only place things on the screen. */
export interface ChartSpan {
  from: number;
  to: number;
  /** Under a gap, what the page still showed, if anything. */
  value: number | null;
  gap?: GapKind;
  /** The value as a person should read it. */
  text?: string;
  /** In place of `text`, since formatting every price of a long history would take long. */
  price?: { amount: string; currency: string | null };
}

export interface ChartSeries {
  id: string;
  label: string;
  colour: string;
  /** Oldest first, and not overlapping. */
  spans: ChartSpan[];
}

export interface Period {
  from: number;
  to: number;
}

const SERIES_COLOURS = 8;

export function seriesColour(index: number): string {
  return `var(--series-${(index % SERIES_COLOURS) + 1})`;
}

export function hasValue(span: ChartSpan): span is ChartSpan & { value: number } {
  return span.gap === undefined && span.value !== null;
}

function countStartedBy(spans: ChartSpan[], time: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((spans[middle]?.from ?? Infinity) <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function lastStartedBy<Kind extends ChartSpan>(spans: Kind[], time: number): Kind | undefined {
  return spans[countStartedBy(spans, time) - 1];
}

/** The span that holds at a time; where two meet, the later one. */
export function spanAt(spans: ChartSpan[], time: number): ChartSpan | undefined {
  const span = lastStartedBy(spans, time);
  return span && time <= span.to ? span : undefined;
}

/** The parts of the spans that fall within the period. */
export function clipSpans(spans: ChartSpan[], period: Period): ChartSpan[] {
  const earlier = countStartedBy(spans, period.from - 1);
  const within = spans.slice(earlier, countStartedBy(spans, period.to));
  const entering = spans[earlier - 1];
  if (entering && entering.to > period.from) within.unshift({ ...entering, from: period.from });
  const last = within.pop();
  if (last) within.push({ ...last, to: Math.min(last.to, period.to) });
  return within;
}

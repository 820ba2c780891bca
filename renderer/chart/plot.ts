import { DAY, MINUTE } from '../../src/time-units.ts';
import {
  clipSpans,
  type GapKind,
  hasValue,
  lastStartedBy,
  type Period,
  type ChartSeries,
  type ChartSpan,
  spanAt,
} from './spans.ts';
import { thin } from './thinning.ts';
import { SHORTEST_PERIOD } from './zoom.ts';

/** A corner of a line; a null value lifts the pen. */
export interface Vertex {
  time: number;
  value: number | null;
}

/** A gap, drawn level with the nearest value so that the eye can follow the line through it. */
interface GapMark extends Period {
  gap: GapKind;
  level: number;
}

export interface Trace {
  series: ChartSeries;
  vertices: Vertex[];
  /** Where the value changed. */
  points: { time: number; value: number }[];
  gaps: GapMark[];
}

/** Everything that the step chart draws. */
export interface Plot {
  period: Period;
  traces: Trace[];
  /** The times that the pointer and the arrow keys can rest on, in order. */
  stops: number[];
}

const LONG_AGO_DAYS = 31;
const SLOTS = 200;
const EVEN_STOPS = 90;
/** More would lie closer together than a pointer can tell apart. */
const MOST_CHANGE_STOPS = 300;

/** The last `days` before `now`, or less if history is shorter; all of it when `days` is Infinity. */
export function periodOf(series: ChartSeries[], days: number, now: number): Period {
  const end = Math.max(now, ...series.map(({ spans }) => spans.at(-1)?.to ?? now));
  const lastValueAt = Math.max(...series.map(({ spans }) => spans.findLast(hasValue)?.to ?? end));
  // Prices that ended long ago, as a discontinued product's, would leave the chart empty.
  const isPast = series.length > 0 && lastValueAt <= end - Math.max(days, LONG_AGO_DAYS) * DAY;
  const to = isPast ? lastValueAt : end;
  const first = Math.min(to, ...series.map(({ spans }) => spans[0]?.from ?? to));
  return { from: Math.min(Math.max(first, to - days * DAY), to - SHORTEST_PERIOD), to };
}

function verticesOf(spans: ChartSpan[]): Vertex[] {
  return spans.flatMap((span, index): Vertex[] => {
    if (!hasValue(span)) return [];
    const start = { time: span.from, value: span.value };
    const next = spans[index + 1];
    if (next && hasValue(next) && next.from === span.to) return [start];
    return [start, { time: span.to, value: span.value }, { time: span.to, value: null }];
  });
}

function gapsOf(spans: ChartSpan[], levelBefore: number | undefined): GapMark[] {
  const marks: GapMark[] = [];
  let level = levelBefore;
  for (const { from, to, value, gap } of spans) {
    const previous = marks.at(-1);
    level = value ?? level;
    if (!gap || level === undefined) continue;
    if (previous?.gap === gap && previous.to === from) previous.to = to;
    else marks.push({ from, to, gap, level });
  }
  return marks;
}

function traceOf(series: ChartSeries, period: Period): Trace {
  const spans = thin(clipSpans(series.spans, period), period, SLOTS);
  const valued = series.spans.filter(hasValue);
  const nearest = lastStartedBy(valued, period.from) ?? valued[0];
  return {
    series,
    vertices: verticesOf(spans),
    points: spans
      .filter(hasValue)
      .filter(({ from, value }) => lastStartedBy(valued, from - 1)?.value !== value)
      .map(({ from, value }) => ({ time: from, value })),
    gaps: gapsOf(spans, nearest?.value),
  };
}

function stopsOf(traces: Trace[], period: Period): number[] {
  const step = (period.to - period.from) / EVEN_STOPS;
  // Whole minutes, so that each press of an arrow key shows another time.
  const even = Array.from({ length: EVEN_STOPS + 1 }, (_, index) =>
    Math.min(Math.ceil((period.from + index * step) / MINUTE) * MINUTE, period.to),
  );
  const changes = traces.flatMap(({ vertices, gaps }) => [
    ...vertices.map(({ time }) => time),
    ...gaps.map(({ from }) => from),
  ]);
  const slotOf = (time: number): number =>
    changes.length > MOST_CHANGE_STOPS
      ? Math.floor(((time - period.from) / (period.to - period.from)) * MOST_CHANGE_STOPS)
      : time;
  const distinct = new Map(changes.map((time) => [slotOf(time), time])).values();
  const isKnown = (time: number): boolean => traces.some(({ series }) => spanAt(series.spans, time));
  return [...new Set([...even, ...distinct])].filter(isKnown).toSorted((first, second) => first - second);
}

export function plotOf(series: ChartSeries[], period: Period): Plot {
  const traces = series.map((one) => traceOf(one, period));
  return { period, traces, stops: stopsOf(traces, period) };
}

import type { SpanState } from '../../src/trend/spans.ts';

/** Why a stretch of time has no value. */
export type Gap = Exclude<SpanState, 'priced'>;

/** A stretch of time in one state. Values are floats here because they only place things on the screen. */
export interface Span {
  from: number;
  to: number;
  /** Under a gap, what the page still showed, if anything. */
  value: number | null;
  gap?: Gap;
  /** The value as a person should read it. */
  text?: string;
  /** In place of `text`, since formatting every price of a long history would take long. */
  price?: { amount: string; currency: string | null };
}

export interface Series {
  id: string;
  label: string;
  colour: string;
  /** Oldest first, and not overlapping. */
  spans: Span[];
}

export interface Period {
  from: number;
  to: number;
}

const SERIES_COLOURS = 8;

export function seriesColour(index: number): string {
  return `var(--series-${(index % SERIES_COLOURS) + 1})`;
}

export function hasValue(span: Span): span is Span & { value: number } {
  return span.gap === undefined && span.value !== null;
}

/** The parts of the spans that fall within the period. */
export function clip(spans: Span[], period: Period): Span[] {
  return spans
    .filter((span) => (span.to > period.from || span.from >= period.from) && span.from <= period.to)
    .map((span) =>
      span.from >= period.from && span.to <= period.to
        ? span
        : { ...span, from: Math.max(span.from, period.from), to: Math.min(span.to, period.to) },
    );
}

export function lastStartedBy<Kind extends Span>(spans: Kind[], time: number): Kind | undefined {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((spans[middle]?.from ?? Infinity) <= time) low = middle + 1;
    else high = middle;
  }
  return spans[low - 1];
}

/** The span that holds at a time; where two meet, the later one. */
export function spanAt(spans: Span[], time: number): Span | undefined {
  const span = lastStartedBy(spans, time);
  return span && time <= span.to ? span : undefined;
}

/** Of spans too close together to tell apart: both ends, both extremes, and a gap of each kind with its end. */
function representatives(spans: Span[]): Span[] {
  const byValue = spans.filter(hasValue).toSorted((first, second) => first.value - second.value);
  const gapEnds = new Map(spans.flatMap(({ gap }, index) => (gap ? [[gap, index]] : [])));
  const gaps = [...gapEnds.values()].flatMap((index) => spans.slice(index, index + 2));
  const kept = new Set([spans[0], spans.at(-1), byValue[0], byValue.at(-1), ...gaps]);
  return spans.filter((span) => kept.has(span));
}

/** Leaves a few spans in each of `slots` equal parts of the period. Every extreme stays. */
export function thin(spans: Span[], period: Period, slots: number): Span[] {
  if (spans.length <= slots) return spans;
  const slotLength = (period.to - period.from) / slots;
  const bySlot = Map.groupBy(spans, (span) => Math.floor((span.from - period.from) / slotLength));
  return [...bySlot.values()].flatMap((slot) =>
    representatives(slot).map((span, index, kept) => ({ ...span, to: kept[index + 1]?.from ?? span.to })),
  );
}

import { type GapKind, hasValue, type Period, type ChartSpan } from './spans.ts';

/** Of spans too close together to tell apart: both ends, both extremes, and a gap of each kind with its end. */
function representatives(slot: ChartSpan[]): ChartSpan[] {
  let lowest: (ChartSpan & { value: number }) | undefined;
  let highest = lowest;
  const gaps: Partial<Record<GapKind, ChartSpan[]>> = {};
  slot.forEach((span, index) => {
    if (span.gap) gaps[span.gap] = slot.slice(index, index + 2);
    if (!hasValue(span)) return;
    if (!lowest || span.value < lowest.value) lowest = span;
    if (!highest || span.value >= highest.value) highest = span;
  });
  const kept = [slot[0], slot.at(-1), lowest, highest, ...Object.values(gaps).flat()];
  return slot.filter((span) => kept.includes(span));
}

/** Leaves a few spans in each of `slots` equal parts of the period. Every extreme stays. */
export function thin(spans: ChartSpan[], period: Period, slots: number): ChartSpan[] {
  if (spans.length <= slots) return spans;
  const slotLength = (period.to - period.from) / slots;
  const thinned: ChartSpan[] = [];
  for (let first = 0; first < spans.length;) {
    const slot = Math.floor((spans[first]!.from - period.from) / slotLength);
    const end = period.from + (slot + 1) * slotLength;
    let next = first + 1;
    while (next < spans.length && spans[next]!.from < end) next++;
    representatives(spans.slice(first, next)).forEach(({ from, to, value, gap }, index, kept) => {
      thinned.push({ from, to: kept[index + 1]?.from ?? to, value, gap });
    });
    first = next;
  }
  return thinned;
}

import type { RowChange } from '../../src/store/rows.ts';
import type { Gap } from '../../src/trend/spans.ts';
import type { ChartSpan } from '../chart/spans.ts';
import { formatNumber } from '../../src/text/format-number.ts';

/** One column of one row over time, broken by the source's gaps. Text in the column leaves a hole. */
export function columnSpans(changes: RowChange[], column: string, gaps: Gap[], now: number): ChartSpan[] {
  const edges = gaps.flatMap(({ from, until }) => (until === null ? [from] : [from, until]));
  const starts = [...new Set([...changes.map(({ at }) => at), ...edges])].toSorted(
    (first, second) => first - second,
  );
  const changeAt = new Map(changes.map((change) => [change.at, change]));
  const gapAt = new Map(gaps.map((gap) => [gap.from, gap]));

  const spans: ChartSpan[] = [];
  let cells: RowChange['cells'] | undefined;
  for (const [index, from] of starts.entries()) {
    if (changeAt.has(from)) cells = changeAt.get(from)?.cells;
    const to = starts[index + 1] ?? Math.max(from, now);
    const value = cells?.[column];
    const gap = cells === null ? 'unlisted' : gapAt.get(from)?.cause;
    if (gap && cells !== undefined) spans.push({ from, to, value: null, gap });
    else if (typeof value === 'number') spans.push({ from, to, value, text: formatNumber(value) });
  }
  return spans;
}

import type { HistoryEntry } from '../store/offers.ts';
import { columns } from './output.ts';

const BARS = '▁▂▃▄▅▆▇█';
const WIDTH = 40;

/** Evenly spaced values as one bar each; null leaves a gap. */
export function sparkline(values: (number | null)[]): string {
  const known = values.filter((value) => value !== null);
  const lowest = Math.min(...known);
  const range = Math.max(...known) - lowest || 1;
  return values
    .map((value) => (value === null ? '·' : BARS[Math.round(((value - lowest) / range) * (BARS.length - 1))]))
    .join('');
}

/** The lowest price in each of some equal stretches of time, and then the last price. */
function samplesOf(changes: HistoryEntry[], counts: (change: HistoryEntry) => boolean): (number | null)[] {
  const start = changes[0]!.at;
  const position = (at: number): number => ((at - start) / (changes.at(-1)!.at - start)) * (WIDTH - 1);
  const lows = Array.from({ length: WIDTH }, (): number | null => null);
  for (const [index, change] of changes.entries()) {
    if (!counts(change)) continue;
    const next = changes[index + 1];
    const end = next ? Math.ceil(position(next.at)) : WIDTH;
    for (let slot = Math.floor(position(change.at)); slot < end; slot++) {
      lows[slot] = Math.min(lows[slot] ?? Infinity, Number(change.amount));
    }
  }
  return lows;
}

/** Under a table of a source's changes: the shape of each price that has moved. */
export function withSparklines(entries: HistoryEntry[], table: string): string {
  const rows = [...Map.groupBy(entries, ({ offerId }) => offerId).values()].flatMap((changes) => {
    const isPrice = ({ amount, availability, excluded }: HistoryEntry): boolean =>
      amount !== null && availability !== 'out_of_stock' && !excluded;
    const last = changes.findLast(isPrice);
    const counts = (change: HistoryEntry): boolean => isPrice(change) && change.currency === last?.currency;
    const amounts = changes
      .filter(counts)
      .map(({ amount }) => amount!)
      .toSorted((a, b) => Number(a) - Number(b));
    if (!last || amounts[0] === amounts.at(-1)) return [];
    const shape = sparkline(samplesOf(changes, counts));
    return [[shape, amounts[0], amounts.at(-1), last.seller, last.name]];
  });
  return [table, columns(['Trend', 'Lowest', 'Highest', 'Seller', 'Name'], rows)]
    .filter(Boolean)
    .join('\n\n');
}

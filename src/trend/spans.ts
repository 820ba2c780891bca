import type { Availability } from '../values/stock.ts';

/** An offer's state from one check on. */
export interface PriceChange {
  at: number;
  /** False once the item has left its list. */
  listed: boolean;
  amount: string | null;
  currency: string | null;
  availability: Availability | null;
  listPrice: string | null;
  shipping: string | null;
  /** The user has called its amount wrong. */
  excluded?: true;
}

/** `no_rate`: it has a price, in a currency that cannot be converted to the one that is asked for. */
export type SpanState =
  | 'priced'
  | 'sold_out'
  | 'no_price'
  | 'unlisted'
  | 'excluded'
  | 'no_rate'
  | Gap['cause'];

/** A stretch of an offer's history. In a gap, `amount` and `currency` are the last that were seen. */
export interface PriceSpan {
  from: number;
  until: number;
  state: SpanState;
  amount: string | null;
  currency: string | null;
  /** As the page stated it. */
  shipping?: string;
}

function stateOf({ listed, amount, availability, excluded }: PriceChange): SpanState {
  if (!listed) return 'unlisted';
  if (availability === 'out_of_stock') return 'sold_out';
  if (excluded) return 'excluded';
  return amount === null ? 'no_price' : 'priced';
}

/** Two runs of gaps as one. Of those that overlap, the earlier gives the cause. */
export function joinGaps(some: Gap[], others: Gap[]): Gap[] {
  if (others.length === 0) return some;
  const joined: Gap[] = [];
  for (const gap of [...some, ...others].sort((one, other) => one.from - other.from)) {
    const last = joined.at(-1);
    if (!last || gap.from >= (last.until ?? Infinity)) joined.push({ ...gap });
    else last.until = last.until === null || gap.until === null ? null : Math.max(last.until, gap.until);
  }
  return joined;
}

/** Lays a source's gaps over an offer's changes. Both are oldest first, and no change falls inside a gap. */
export function spansOf(changes: PriceChange[], gaps: Gap[], now: number): PriceSpan[] {
  const spans: PriceSpan[] = [];
  let nextGap = 0;
  for (const [index, change] of changes.entries()) {
    const { amount, currency } = change;
    const shipping = change.shipping ?? undefined;
    const state = stateOf(change);
    const end = changes[index + 1]?.at ?? Infinity;
    let from = change.at;
    for (; nextGap < gaps.length && gaps[nextGap]!.from < end; nextGap++) {
      const gap = gaps[nextGap]!;
      if (gap.from < change.at || state === 'unlisted') continue;
      if (gap.from > from) spans.push({ from, until: gap.from, state, amount, currency, shipping });
      from = gap.until ?? Infinity;
      spans.push({ from: gap.from, until: from, state: gap.cause, amount, currency, shipping });
    }
    if (from < end) spans.push({ from, until: end, state, amount, currency, shipping });
  }
  const last = spans.at(-1);
  if (last) last.until = Math.max(last.from, now);
  return spans;
}

export interface Gap {
  from: number;
  /** Null while it lasts. */
  until: number | null;
  cause: 'not_checked' | 'broken';
}

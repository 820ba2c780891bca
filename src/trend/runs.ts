import type { PriceSpan } from './spans.ts';

/** Spans that follow one another in one state and currency. As JSON it takes a quarter of their room. */
export interface Run extends Pick<PriceSpan, 'state' | 'currency' | 'until'> {
  /** Each amount holds from its start to the next, and the last until the run ends. */
  starts: number[];
  amounts: PriceSpan['amount'][];
}

export function runsOf(spans: PriceSpan[]): Run[] {
  const runs: Run[] = [];
  for (const { from, until, state, amount, currency } of spans) {
    const run = runs.at(-1);
    if (run?.until === from && run.state === state && run.currency === currency) {
      run.starts.push(from);
      run.amounts.push(amount);
      run.until = until;
    } else {
      runs.push({ state, currency, until, starts: [from], amounts: [amount] });
    }
  }
  return runs;
}

export function withRuns<History extends { spans: PriceSpan[] }>({
  spans,
  ...rest
}: History): Omit<History, 'spans'> & { runs: Run[] } {
  return { ...rest, runs: runsOf(spans) };
}

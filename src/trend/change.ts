import { DAY } from '../time-units.ts';
import { amountText } from './amounts.ts';
import { relativeChange, type Step } from './series.ts';

/** Shops are checked one after another, so their moves within this time are one move of the best price. */
const ROUND = DAY;

export interface Change {
  from: string;
  share: number;
  at: number;
}

/** The latest move of `lowest`, which is the lowest of the offers' series. */
export function latestChange(lowest: Step[], offers: Step[][]): Change | null {
  const last = lowest.at(-1);
  let before = lowest.findLastIndex(({ amount }) => !amount.eq(last!.amount));
  if (!last || before === -1) return null;
  const at = lowest[before + 1]!.from;
  const moverAt = (time: number): number =>
    offers.findIndex((steps) => {
      const step = steps.findLast(({ from }) => from <= time);
      return step?.from === time || step?.until === time;
    });
  const movers = new Set([moverAt(at)]);
  for (; before > 0 && at - lowest[before]!.from < ROUND; before--) {
    const mover = moverAt(lowest[before]!.from);
    if (movers.has(mover)) break;
    movers.add(mover);
  }
  const { amount } = lowest[before]!;
  return amount.eq(last.amount)
    ? null
    : { from: amountText(amount), share: relativeChange(last.amount, amount), at };
}

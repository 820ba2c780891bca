import { likenessTo } from './names.ts';
import { isForeign, isPlain, PLAUSIBLE, type Shown } from './shown/weigh.ts';
import type { Statement } from './stated/statement.ts';

/** Data whose name is less like the page's than this, and whose price stands only in a card, is that card's. */
const UNLIKE = 0.3;
/** What the shown price is of the stated one, when that is in cents, or lacks a usual rate of VAT. */
const SLIPS = [0.01, 1.19, 1.2, 1.21, 1.22, 1.23, 1.24, 1.25, 1.27];
const ROUNDING = 0.011;
/** Keeps the time linear on a page with thousands of variants. */
const MOST_COMPARED = 50;

function isAnothers({ offer: { name, amount } }: Statement, shown: Shown[], names: string[]): boolean {
  const places = shown.filter((each) => each.amount === amount);
  return (
    name !== undefined && places.length > 0 && places.every(isForeign) && likenessTo(names)(name) < UNLIKE
  );
}

/** A statement whose amount the page does not show, in the light of the prices that it does. */
function explained(statement: Statement, prices: Shown[]): Statement {
  const stated = Number(statement.offer.amount);
  const shownAt = (factor: number): Shown | undefined =>
    prices.find(({ amount }) => Math.abs(Number(amount) - stated * factor) < ROUNDING);
  const rounded = /\.\d{3}/.test(statement.offer.amount ?? '') && shownAt(1);
  if (rounded) return { ...statement, offer: { ...statement.offer, amount: rounded.amount } };
  const isSlip = (factor: number): boolean => (shownAt(factor)?.score ?? 0) >= PLAUSIBLE;
  return statement.standing === 'main' && SLIPS.some(isSlip)
    ? { ...statement, standing: 'misleading' }
    : statement;
}

/** Holds a page's data against its text: it may be about another product, unrounded, in cents or without tax. */
export function reconcile(statements: Statement[], shown: Shown[], names: string[]): Statement[] {
  const amounts = new Set(shown.map(({ amount }) => amount));
  const prices = shown.filter((each) => isPlain(each) && each.score >= PLAUSIBLE - 1);
  return statements.flatMap((statement, position) => {
    if (position >= MOST_COMPARED) return statement;
    if (!amounts.has(statement.offer.amount ?? '')) return explained(statement, prices);
    return isAnothers(statement, shown, names) ? [] : statement;
  });
}

import type { Offer } from '../../../src/index.ts';
import { overlap } from '../../../src/text/similarity.ts';
import { words } from '../../../src/text/tidy.ts';

export interface AnswerItem {
  name: string;
  amount: string;
  /** Other amounts that are right too. */
  also?: string[];
}

export interface ListAnswer {
  items: AnswerItem[];
  currency?: string;
}

/** Sites differ on where a name ends, so most of the shorter one must be in the longer. */
const SAME_NAME = 0.7;

export function isAmountOf({ amount, also = [] }: AnswerItem, found: string | null): boolean {
  return found !== null && [amount, ...also].some((accepted) => Number(accepted) === Number(found));
}

/** The share of their words that two names have in common. */
export function nameOverlap(one: string, other: string): number {
  return overlap(new Set(words(one)), new Set(words(other)));
}

function isNameOf({ name }: AnswerItem, found: string | null | undefined): boolean {
  const [first, second] = [new Set(words(name)), new Set(words(found ?? ''))];
  return second.size > 0 && first.intersection(second).size >= SAME_NAME * Math.min(first.size, second.size);
}

/** The F1 of some offers' names and amounts. */
export function scoreOffers(offers: Offer[], { items }: ListAnswer): number {
  const left = offers.filter(({ amount }) => amount !== null);
  const total = left.length + items.length;
  const found = items.filter((item) => {
    const at = left.findIndex(
      ({ name, seller, amount }) =>
        isAmountOf(item, amount) && (isNameOf(item, name) || isNameOf(item, seller)),
    );
    return at >= 0 && left.splice(at, 1);
  });
  return (2 * found.length) / (total || 1);
}

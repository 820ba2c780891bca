import type { Variant } from '../../../src/reader/kinds.ts';
import { splitOption } from '../../../src/reader/price/variants/labels.ts';
import { share } from '../../../src/reader/statistics.ts';

export type RightVariant = Omit<Variant, 'id'>;

export interface Answer {
  name: string | null;
  amount: string | null;
  currency: string | null;
  variants?: RightVariant[];
}

/** Whether most words of the shorter text are in the longer. */
function isAlike(one: string, other: string): boolean {
  const [short, long] = [splitOption(one), splitOption(other)].sort((a, b) => a.length - b.length);
  return share(short!, (word) => long!.includes(word)) >= 0.7;
}

/** The F1 of some variants, a little lower where their stock is not the right one. */
export function scoreVariants(found: Variant[], right: RightVariant[]): number {
  const left = [...found];
  let matched = 0;
  for (const { options, amount, availability } of right) {
    const at = left.findIndex(
      (each) =>
        Number(each.amount) === Number(amount) &&
        isAlike(each.options.join(' ') || each.id, options.join(' ')),
    );
    if (at !== -1) matched += left.splice(at, 1)[0]!.availability === availability || !availability ? 1 : 0.9;
  }
  return (2 * matched) / (found.length + right.length || 1);
}

/** Whether some labels are the values of one of the right variants' options, or of all of them. */
export function areOptions(labels: (string | undefined)[], right: RightVariant[]): boolean {
  const distinct = [...new Set(labels.filter((label) => label !== undefined))];
  const dimensions = (right[0]?.options ?? []).map((_, at) => right.map(({ options }) => options[at] ?? ''));
  const isSame = (label: string, value: string): boolean =>
    isAlike(label, value) &&
    !/[_/]\w+[_/.]/.test(label) &&
    label.length * 3 > value.length &&
    label.length < 3 * value.length + 12;
  return [...dimensions, right.map(({ options }) => options.join(' '))].some(
    (values) =>
      share(distinct, (label) => values.some((value) => isSame(label, value))) >= 0.5 &&
      share(values, (value) => distinct.some((label) => isSame(label, value))) >= 0.7,
  );
}

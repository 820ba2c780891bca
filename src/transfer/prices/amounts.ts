import { TidemarkError } from '../../error.ts';
import { quoted } from '../../text/phrases.ts';
import { parseAmountDigits } from '../../values/money-digits.ts';
import { type Money, soleAmount } from '../../values/money.ts';
import type { SheetValue } from './dates.ts';

export type DecimalChoice = 'point' | 'comma';

const SEPARATORS: Record<DecimalChoice, string> = { point: '.', comma: ',' };
const LONGEST_CELL = 60;
/** "1.299" and "1,299" may each be a thousand or one. */
const EITHER_WAY = /^\D*([1-9]\d{0,2}[.,]\d{3})\D*$/;
/** Nobody who writes these signs first writes three decimals after a comma. */
const SURELY_THOUSANDS = /[$£¥] ?\d+,/;
const DECIMALS = /(?:\d([.,])(?:\d{1,2}|\d{4,})|\d[.,]\d{3}([.,])\d{3})(?![\d.,])/;

/** The decimal separator of a column, if its cells show one and the same. */
function separatorOf(cells: SheetValue[]): string | undefined {
  const shown = new Set<string>();
  for (const { text } of cells) {
    const [digits = '', decimal, last] = DECIMALS.exec(text) ?? [];
    if (decimal) shown.add(decimal);
    // "1,234,567" shows which one groups, and "1,234.567" which one does not.
    else if (last) shown.add(digits[1] === last ? (last === '.' ? ',' : '.') : last);
  }
  return shown.size === 1 ? [...shown][0] : undefined;
}

function moneyOf({ place, text }: SheetValue, separator: string | undefined): Money | undefined {
  const money = text.length > LONGEST_CELL ? undefined : soleAmount(text);
  if (!money) return undefined;
  const digits = EITHER_WAY.exec(text)?.[1];
  if (digits === undefined || (separator === undefined && SURELY_THOUSANDS.test(text))) return money;
  if (separator) return { ...money, amount: parseAmountDigits(digits, (used) => used === separator)! };
  const readings = `${digits.replace(/\D/, '')} or a number with three decimals`;
  throw new TidemarkError(
    'failed',
    `${place}: ${quoted(text)} may be ${readings}, so write it as 1299.00, or choose the decimal mark.`,
    { usage: '--decimal point or comma' },
  );
}

/** Reads cells that share one way to write numbers. One that holds anything but one amount gives undefined. */
export function amountReader(
  cells: SheetValue[],
  mark?: DecimalChoice,
): (cell: SheetValue) => Money | undefined {
  const separator = mark ? SEPARATORS[mark] : separatorOf(cells);
  return (cell) => moneyOf(cell, separator);
}

import Big from 'big.js';

const MOST_DIGITS = 30;

/** The one spelling of an amount, so that equal amounts are equal strings: at least two decimals. */
function canonical(whole: string, fraction: string): string | undefined {
  if (whole.length + fraction.length > MOST_DIGITS) return undefined;
  return `${whole.replace(/^0+(?=\d)/, '') || '0'}.${fraction.replace(/0+$/, '').padEnd(2, '0')}`;
}

/** Groups of three, or of two before the last as in India. */
function isGrouped([first = '', ...rest]: string[]): boolean {
  if (rest.length === 0) return true;
  const middle = rest.slice(0, -1);
  return (
    first.length <= 3 &&
    rest.at(-1)?.length === 3 &&
    middle.every(({ length }) => length === 2 || length === 3)
  );
}

/**
 * Reads digits and separators. Only a lone separator before three digits is ambiguous; it groups
 * thousands unless `isDecimal` says otherwise. Dates and version numbers give undefined.
 */
export function parseAmountDigits(
  digits: string,
  isDecimal: (separator: string) => boolean = () => false,
): string | undefined {
  if (digits.length > 2 * MOST_DIGITS) return undefined;
  if (!/\D/.test(digits)) return canonical(digits, '');
  const groups = digits.split(/\D+/);
  const separators = digits.match(/\D+/g)?.map((separator) => separator.trim()) ?? [];
  const last = separators.at(-1);
  const [first = ''] = groups;

  let hasFraction = last !== undefined && last !== '' && groups.at(-1)?.length !== 3;
  if (!hasFraction && (last === '.' || last === ',')) {
    hasFraction =
      separators.length > 1
        ? separators[0] !== last
        : first.length > 3 || Number(first) === 0 || isDecimal(last);
  }
  const fraction = hasFraction ? (groups.pop() ?? '') : '';
  return isGrouped(groups) ? canonical(groups.join(''), fraction) : undefined;
}

/** An amount from a number that a program wrote, without the noise of binary fractions. */
export function amountOfNumber(value: number): string | undefined {
  if (!Number.isFinite(value) || value < 0) return undefined;
  const [whole = '', fraction = ''] = new Big(value).round(4).toFixed().split('.');
  return canonical(whole, fraction);
}

/** An amount that counts in tens of thousands, with the units that follow them. */
export function amountOfMyriads(myriads: string, units: string = '0'): string {
  return new Big(myriads).times(10_000).plus(units.replace(',', '')).toFixed(2);
}

/** An amount that was given in hundredths or other minor units: 1299 and 2 give "12.99". */
export function fromMinorUnits(amount: string, decimals: number): string {
  const [whole = '', fraction = ''] = new Big(amount)
    .div(10 ** decimals)
    .toFixed()
    .split('.');
  return canonical(whole, fraction) ?? amount;
}

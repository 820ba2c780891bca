import { amountOfDigits } from '../../../values/money-digits.ts';
import type { Item } from '../listing.ts';

const AMBIGUOUS = /^\D*(\d{1,3}([.,])\d{3})\D*$/;
/** Only a decimal separator stands before one, two or four digits, or after a lone zero. */
const DECIMAL = /([.,])(?:\d{1,2}|\d{4})\D*$|^\D*0([.,])/;

/** "1,250" may be a thousand or one and a quarter. The other amounts in its column tell which. */
export function settleSeparators(items: Item[]): void {
  const prices = items.flatMap((item) => item.prices).filter(({ isColumn }) => isColumn);
  if (!prices.some(({ written }) => AMBIGUOUS.test(written))) return;
  for (const column of Map.groupBy(prices, ({ slot }) => slot).values()) {
    const decimals = new Set(
      column.flatMap(({ written }) => DECIMAL.exec(written)?.slice(1).filter(Boolean) ?? []),
    );
    for (const price of decimals.size === 1 ? column : []) {
      const [, digits, separator] = AMBIGUOUS.exec(price.written) ?? [];
      if (digits && decimals.has(separator ?? ''))
        price.amount = amountOfDigits(digits, () => true) ?? price.amount;
    }
  }
}

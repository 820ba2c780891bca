// The extension shows these too, so nothing here may need React.
import { formatMoney } from '../../src/text/format-number.ts';

export const STOCK_LABELS = { in_stock: 'In stock', out_of_stock: 'Sold out', preorder: 'Pre-order' };

export function lowestLabel({ isOfLongHistory }: { isOfLongHistory: boolean }): string {
  return isOfLongHistory ? 'Lowest ever' : 'Lowest so far';
}

export const ADVICE_HEADLINES = {
  buy: 'A good time to buy',
  wait: 'Worth waiting',
  unknown: 'No advice yet',
};

export function formatPrice({
  amount,
  currency,
}: {
  amount: string | null;
  currency: string | null;
}): string {
  return amount === null ? 'No price' : formatMoney(amount, currency);
}

export function formatShipping(amount: string, currency: string | null): string {
  return Number(amount) === 0 ? 'Free' : formatMoney(amount, currency);
}

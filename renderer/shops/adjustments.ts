import type { ShopTerms } from '../../src/trend/delivery.ts';
import { formatNumber } from '../../src/text/format-number.ts';

/** What makes a shop's prices differ from those on its pages, as in "5% discount". */
export function adjustmentsOf({
  discountPercent,
  taxPercent,
}: Pick<ShopTerms, 'discountPercent' | 'taxPercent'>): string[] {
  return [
    ...(discountPercent ? [`${formatNumber(discountPercent)}% discount`] : []),
    ...(taxPercent ? [`${formatNumber(taxPercent)}% tax`] : []),
  ];
}

import type { Programme } from '../values/programme.ts';
import type { Availability } from '../values/stock.ts';

export const KINDS = ['price', 'list', 'guide', 'table', 'value'] as const;
export type Kind = (typeof KINDS)[number];

/** One seller's item. Amounts are exact decimals such as "1299.00". */
export interface Offer {
  name: string | null;
  /** What one unit costs any shopper now; null when none is shown. */
  amount: string | null;
  /** ISO 4217. */
  currency: string | null;
  availability: Availability | null;
  /** In a list: unique in the reading, and the same when the list is reordered or repaged. */
  key?: string;
  seller?: string;
  url?: string;
  listPrice?: string;
  shipping?: string;
  condition?: 'new' | 'used' | 'refurbished';
  image?: string;
  brand?: string;
  gtin?: string;
  mpn?: string;
  /** The options of the variant that is held. They end its name too. */
  variant?: string[];
}

/** One size, colour or edition of a product. */
export interface Variant {
  /** The page's own, where it has one. */
  id: string;
  /** As a shopper reads them: `["2 TB", "Black"]`. */
  options: string[];
  amount: string | null;
  availability: Availability | null;
  gtin?: string;
  mpn?: string;
  /** The page shows one price for all its choices, which may be only that of the selected one. */
  isPriceAssumed?: boolean;
}

/** By column header. */
export type Row = Record<string, string | number | null>;

export interface RecordOf {
  price: Offer;
  list: Offer;
  guide: Programme;
  table: Row;
  value: Row;
}

/** Whether its records are offers. */
export function hasOffers(kind: Kind): boolean {
  return kind === 'price' || kind === 'list';
}

export const KINDS = ['price', 'list', 'guide', 'table', 'value'] as const;
export type Kind = (typeof KINDS)[number];

export type Availability = 'in_stock' | 'out_of_stock' | 'preorder';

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

export interface Programme {
  channel: string | null;
  /** UTC, ISO 8601. */
  start: string;
  stop: string | null;
  title: string;
  episode?: string;
  season?: number;
  episodeNumber?: number;
  episodeTitle?: string;
  /** The page marks it as a first showing. */
  isNew?: true;
  /** The page marks it as shown before. */
  isRepeat?: true;
  /** The first of `categories`, which may be left out when there is only one. */
  category?: string;
  categories?: string[];
  description?: string;
  /** Roles are those of XMLTV's credits, such as "actor", "director" and "presenter". */
  people?: { role: string; name: string }[];
  /** An absolute address, as `channelLogo` is. */
  picture?: string;
  /** When it was made. */
  year?: number;
  /** The age rating, as in "PG" or "12". */
  rating?: string;
  channelLogo?: string;
  channelNumber?: string;
  /** The programme's own link: an absolute address, or a `javascript:` call as the page wrote it. */
  url?: string;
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

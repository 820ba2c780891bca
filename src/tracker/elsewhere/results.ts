import type { Offer } from '../../reader/kinds.ts';
import type { Evidence } from '../products/matching.ts';

/** A product's page at a shop that it is not tracked at. */
export interface ShopMatch extends Pick<Offer, 'amount' | 'currency' | 'availability' | 'condition'> {
  productId: number;
  vendor: string;
  /** One of the shop's sources. The page is asked for as that one is. */
  sourceId: number;
  url: string;
  /** The id of the variant, where the page has several. */
  variant?: string;
  name: string;
  evidence: Evidence;
  /** It is the same product beyond doubt, and new. */
  isSure: boolean;
  /** False if its price would be held for a person to confirm. */
  isPriceSure: boolean;
}

export type MissCause =
  | 'no_search'
  | 'forbidden'
  | 'blocked'
  | 'failed'
  | 'no_match'
  | 'variant'
  | 'cancelled';

/** A shop that gave nothing, and why. */
export interface ShopMiss {
  vendor: string;
  cause: MissCause;
  reason: string;
  /** Where a person can look for themselves. */
  url?: string;
}

export interface ProductSearch {
  productId: number;
  name: string;
  matches: ShopMatch[];
  misses: ShopMiss[];
}

const REASONS: Record<MissCause, string> = {
  no_search: 'No search was found on its pages.',
  forbidden: 'Its robots.txt forbids it.',
  blocked: 'It blocked the search.',
  failed: 'The search failed.',
  no_match: 'No match.',
  variant: 'It may have this product, but none of the page’s variants is clearly this one.',
  cancelled: 'Not searched, as you cancelled.',
};

/** Ends the search for one product at one shop. */
export class ShopMissError extends Error {
  readonly miss: Omit<ShopMiss, 'vendor'>;

  constructor(cause: MissCause, { detail, url }: { detail?: string; url?: string } = {}) {
    super(detail ? `${REASONS[cause].slice(0, -1)}: ${detail}` : REASONS[cause]);
    this.miss = { cause, reason: this.message, url };
  }
}

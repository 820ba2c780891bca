import type { Offer } from '../../kinds.ts';
import type { PageNode, Span } from '../../page/tree.ts';

/** The standard forms in which a page states its offers for programs. */
export const SYNTAXES = ['json-ld', 'microdata', 'rdfa', 'open-graph'] as const;
export type Syntax = (typeof SYNTAXES)[number];

/** A product as one syntax describes it. Its offers, and those of its variants, share one such object. */
export interface StatedProduct {
  name?: string;
  /** The shop's own number for it. */
  sku?: string;
  /** It stands in a list, or is called related to another. */
  isAside: boolean;
}

/** What a page's standard data says about one offer. */
export interface StatedOffer {
  syntax: Syntax;
  product: StatedProduct;
  /** What it leaves out is filled in from its product. */
  offer: { [Field in keyof Offer]?: NonNullable<Offer[Field]> };
  /** What is said of this offer or its variant alone, by property: `sku`, `name`, `url`, `size`, `color`. */
  own: Map<string, string>;
  /** Its place among its product's offers, as the page has them. */
  position: number;
  /** The amount is an end of a range of prices. */
  bound?: 'low' | 'high';
  /** On the page's day the price no longer holds, or not yet. Templates leave old dates, so that is no proof. */
  isOutOfDate?: boolean;
  /** For microdata and RDFa: the element that has the amount. */
  node?: PageNode;
  /** What holds the amount in the page's source. */
  span?: Span;
}

export function parseCondition(text: string = ''): Offer['condition'] {
  if (/refurb/i.test(text)) return 'refurbished';
  if (/used|damaged/i.test(text)) return 'used';
  return /new/i.test(text) ? 'new' : undefined;
}

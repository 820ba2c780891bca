import type { Element } from '../../../markup/index.ts';
import type { Offer } from '../../../reader/kinds.ts';

/** The kinds of data that a page holds for programs. `state` is an app's own JSON, or a JSON page. */
export type DataWay = 'json-ld' | 'microdata' | 'rdfa' | 'meta' | 'state' | 'attributes';

/** These kinds follow no standard, so they are read by guessing at their keys. */
export function isInformal(way: DataWay): boolean {
  return way === 'state' || way === 'attributes';
}

/** What one kind of data says about one offer of the page's product. */
export interface Statement {
  way: DataWay;
  /**
   * `addressed`: the variant that the address names. `main`: the only offer, or the likeliest.
   * `other`: another variant or seller, or an end of a range.
   * `misleading`: this kind of data gave another price than the real one last time.
   */
  standing: 'addressed' | 'main' | 'other' | 'misleading';
  offer: { [Field in keyof Offer]?: NonNullable<Offer[Field]> };
  /** Tells this offer from the product's others. */
  variant?: string;
  /** The shop's own number for the product. */
  sku?: string;
  /** What holds the amount in the page's source. */
  place?: { start: number; end: number };
  /** For microdata and RDFa: the element that has the amount. */
  element?: Element;
}

/** The statements with the first as the main one, unless the address names one. */
export function ranked(statements: Statement[]): Statement[] {
  const [first] = statements;
  if (first && !statements.some(({ standing }) => standing === 'addressed')) first.standing = 'main';
  return statements;
}

/** Whether a statement only marks up text that the page shows, and so is no second witness to it. */
export function marksUpText({ element }: Statement): boolean {
  return element !== undefined && element.attribute('content') === undefined;
}

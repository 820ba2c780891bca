import type { Identity } from '../../extract/price/recipe.ts';
import type { DataWay } from '../../extract/price/stated/statement.ts';
import { quoted } from '../../text/phrases.ts';

const DATA_NAMES: Record<DataWay, string> = {
  'json-ld': 'JSON-LD',
  microdata: 'microdata',
  rdfa: 'RDFa',
  meta: 'OpenGraph tags',
  state: 'JSON',
  attributes: 'attributes',
};

/** "The page’s data (JSON-LD, microdata)". */
export function theData(ways: DataWay[]): string {
  return `page’s data (${ways.map((way) => DATA_NAMES[way]).join(', ')})`;
}

export function otherProduct(known: Identity, found: Identity, hasPrice: boolean): string {
  const was = known.name ? quoted(known.name) : 'the product';
  if (!found.name) return `The address no longer shows ${was}.`;
  if (found.name === known.name) return `The address now shows another product that is also called ${was}.`;
  return `The address now shows ${hasPrice ? '' : 'the page '}${quoted(found.name)} instead of ${was}.`;
}

export const PRICE_GONE = 'The price is gone from the page, and nothing says that the product is sold out.';

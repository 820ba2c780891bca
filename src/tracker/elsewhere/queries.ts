import { MODEL_WORDS } from '../../reader/lexicon/product-names.ts';
import { plainCode } from '../../reader/price/identifiers.ts';
import type { SearchResult } from '../../reader/search/results.ts';
import { coverage, similarity } from '../../text/similarity.ts';
import { type ProductDetails, type Evidence, evidenceAmong } from '../products/matching.ts';

export interface ShopQuery {
  by: Evidence;
  terms: string;
}

/** What follows these in a name describes the product, and each shop words that differently. */
const END_OF_NAME = / [-–—|] |, |[([]/;
/** Shops spell these in many ways, and leave them out where one page has every size. */
const CAPACITY = /(?<![\p{L}\d])(?:\d+ ?[x×] ?)?\d+(?:[.,]\d+)? ?[GT]B\b|[™®©"“”]/giu;
/** A short number may be only the series, as in "Core i7 14700". */
const MODEL_NUMBERS = [/^(?=.*\d).{3}/, /\d/];
const NAME_WORDS = { least: 2, usual: 3, most: 5 };
const LONGEST_TERMS = 100;
const SHORTEST_CODE = 4;
const LEAST_COVERAGE = 0.6;
/** A code that brings more results than this was not understood. */
const MOST_RESULTS_OF_CODE = 3;
const MOST_OPENED: Record<Evidence, number> = { gtin: 2, mpn: 2, name: 3 };

/** A name up to its model number. Most searches want every word, so each further one can only lose the product. */
export function shortenName(name: string): string {
  const split = (text: string): string[] =>
    text
      .replace(CAPACITY, ' ')
      .split(' ')
      .filter((word) => /[\p{L}\d]/u.test(word));
  const opening = split(name.split(END_OF_NAME)[0]!);
  const all = opening.length >= NAME_WORDS.least ? opening : split(name);
  const first = all.slice(0, NAME_WORDS.most);
  const model = MODEL_NUMBERS.map((form) => first.findIndex((word) => form.test(word))).find((at) => at >= 0);
  let count = model === undefined ? NAME_WORDS.usual : Math.max(NAME_WORDS.least, model + 1);
  if (MODEL_WORDS.has(all[count]?.toLowerCase() ?? '')) count++;
  return all.slice(0, count).join(' ');
}

/** What to search for, the surest first. */
export function queriesFor(own: ProductDetails[]): ShopQuery[] {
  const terms = {
    // Structured data pads barcodes to 14 digits, and a shop's search expects them as printed.
    gtin: own.find(({ gtin }) => gtin)?.gtin?.replace(/^0(?=\d{13}$)/, ''),
    mpn: own.find(({ mpn = '' }) => plainCode(mpn).length >= SHORTEST_CODE)?.mpn,
    name: shortenName(own[0]!.name),
  };
  return (['gtin', 'mpn', 'name'] as const).flatMap((by) =>
    terms[by] ? [{ by, terms: terms[by].slice(0, LONGEST_TERMS) }] : [],
  );
}

/** The addresses of the results that are worth opening, the likeliest first. */
export function chooseLikely(own: ProductDetails[], { by }: ShopQuery, results: SearchResult[]): string[] {
  const codes = own
    .flatMap(({ gtin, mpn }) => [gtin, mpn].map((code) => plainCode(code ?? '')))
    .filter(({ length }) => length >= SHORTEST_CODE);
  const names = [...new Set(own.map(({ name }) => name))];
  const shortNames = names.map(shortenName);
  const areFew = by !== 'name' && results.filter(({ isListed }) => isListed).length <= MOST_RESULTS_OF_CODE;
  const rated = results.flatMap((result) => {
    const { name, gtin, mpn, isListed, url } = result;
    const written = plainCode([name, gtin, mpn].join(' '));
    const hasCode = codes.some((code) => written.includes(code));
    const isAlike = shortNames.some((short) => coverage(short, name) >= LEAST_COVERAGE);
    if (!hasCode && !isAlike && !(areFew && isListed)) return [];
    const likeness = Math.max(...names.map((each) => similarity(each, name)));
    const signs = [hasCode, evidenceAmong(own, result) !== undefined, isListed].filter(Boolean).length;
    return [{ url, score: likeness + signs / 2 }];
  });
  const urls = rated.sort((one, other) => other.score - one.score).map(({ url }) => url);
  // One card links to its product, and to the reviews further down the same page.
  const pages = Map.groupBy(urls, (url) => url.replace(/#[\w-]*$/, ''));
  return [...pages.keys()].slice(0, MOST_OPENED[by]);
}

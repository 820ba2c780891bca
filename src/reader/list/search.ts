// A search is a list however few results it has, which no ranker can tell from the results themselves.
import { quoted } from '../../text/phrases.ts';
import { fold, tidy } from '../../text/tidy.ts';
import { ADDRESS_WORDS, meaningOf } from '../lexicon/addresses.ts';
import { SEARCH_ADDRESS_WORDS, SEARCH_WORDS } from '../lexicon/searches.ts';
import type { Content } from '../page/content.ts';
import { memoize } from '../page/memoize.ts';
import type { PageNode } from '../page/tree.ts';
import { findListCandidates, type ListCandidate } from './candidates.ts';
import { findDeclaredProduct, findSubject, isSubject } from './subject.ts';

const QUOTATION = /["“„«‘'「]\s*([^"“”„«»‘’'「」]*?)\s*["”“»’'」]/g;
const RECORD_TAGS = ['li', 'tr', 'article'];
const FEED_RECORDS = ['item', 'entry'];

/** What an address asks to be searched for. */
export function searchTermsOf(url: string): string[] {
  return [...(URL.parse(url)?.searchParams ?? [])].flatMap(([name, value]) =>
    value.trim() && meaningOf(name, SEARCH_ADDRESS_WORDS).length > 0 ? tidy(value) : [],
  );
}

function hasSearchFolder(url: string): boolean {
  const folders = URL.parse(url)?.pathname.split('/') ?? [];
  return folders.some((folder) => meaningOf(folder, SEARCH_ADDRESS_WORDS).includes('folder'));
}

export function isSearchAddress(url: string): boolean {
  return searchTermsOf(url).length > 0 || hasSearchFolder(url);
}

/** In its search box, or in quotation marks in its heading or title. */
function repeatsTerms(content: Content, terms: string[], headings: string[]): boolean {
  const typed = content.document.byTag('input').map((input) => input.attribute('value') ?? '');
  const quotations = headings.flatMap((text) => [...text.matchAll(QUOTATION)].map(([, inner]) => inner!));
  return [...typed, ...quotations].some((text) => terms.some((term) => fold(term) === fold(text)));
}

/** A link from a search often carries the terms on to a product's page, so they alone do not tell. */
export const isSearchPage = memoize((content: Content): boolean => {
  const { format, page, document } = content;
  if (format !== 'html') return isSearchAddress(page.url);
  const folders = URL.parse(page.url)?.pathname.split('/') ?? [];
  const terms = searchTermsOf(page.url);
  const isAsked = terms.length > 0 && hasSearchFolder(page.url);
  const headings = [findSubject(content), document.title];
  const mayBeProduct = folders.some((folder) => meaningOf(folder, ADDRESS_WORDS).includes('product'));
  const saysSo =
    isAsked ||
    headings.some((text) => SEARCH_WORDS.has(text, 'heading')) ||
    (terms.length > 0 && !mayBeProduct && repeatsTerms(content, terms, headings));
  const product = saysSo ? findDeclaredProduct(content) : undefined;
  return saysSo && !(product && isSubject(product, content));
});

/** Many sites give all their searches one title, which would leave several of them with one name. */
export function titleOfSearch(title: string | undefined, content: Content): string | undefined {
  const [terms] = searchTermsOf(content.page.url);
  if (!terms || fold(title ?? '').includes(fold(terms)) || !isSearchPage(content)) return title;
  return title ? `${quoted(terms)} – ${title}` : quoted(terms);
}

/** Whether a record stands among menus or suggestions. Its own names do not tell: a classified one is an "advert". */
export function isInRegion({ parent }: PageNode): boolean {
  return parent?.region !== undefined;
}

function leadsOn({ pieces }: PageNode): boolean {
  return pieces.some(({ node }) => node.link?.attribute('href')?.match(/^[^#]/));
}

/** A result leads to a page of its own, and the page's heading is no part of it. */
function mayBeResult(node: PageNode): boolean {
  if (node.tree.isData) return true;
  const isHeading = node.pieces.some((piece) => piece.node.heading?.tag === 'h1' && !piece.node.link);
  return leadsOn(node) && !isHeading && !isInRegion(node);
}

/** The candidates for a search's only result. None if it may have another. */
export function findLoneResult(content: Content): ListCandidate[] {
  const all = findListCandidates(content).filter(({ extent }) => extent === 'node');
  const runs = all.filter(({ nodes }) => nodes.length > 1 && nodes.every(leadsOn));
  const holdsRun = (node: PageNode): boolean =>
    runs.some(
      ({ nodes: [first, second] }) =>
        node.holds(first!) && node.holds(second!) && !first!.link?.holds(second!),
    );
  const possible = all.filter(({ nodes }) => nodes.every(mayBeResult) && !nodes.some(holdsRun));
  const innermost = possible.flatMap(({ nodes }) => nodes).sort((one, other) => other.depth - one.depth)[0];
  if (!possible.every(({ nodes: [node, other] }) => !other && node!.holds(innermost!))) return [];
  const records = possible.filter(({ nodes: [node] }) =>
    node!.tree.isData ? FEED_RECORDS.includes(node!.parent!.tag) : RECORD_TAGS.includes(node!.tag),
  );
  return records.length > 0 ? records : possible;
}

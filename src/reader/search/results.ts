import { clip } from '../../text/tidy.ts';
import type { Offer } from '../kinds.ts';
import { learnFrom } from '../learn.ts';
import { ACTION_WORDS, FORM_WORDS } from '../lexicon/search.ts';
import { findNoResultsNotice } from '../list/notices.ts';
import type { Content } from '../page/content.ts';
import { baseAddress, resolveLink } from '../page/links.ts';
import type { MarkupTree } from '../page/markup-tree.ts';
import { spellOut } from '../page/naming.ts';
import { openContent } from '../page/open.ts';
import type { Page } from '../page/page.ts';
import { regionsAround } from '../page/regions.ts';
import { joinAsName } from '../page/text.ts';
import type { Reading } from '../reading.ts';

/** A link on a search's page that may lead to a product. */
export interface SearchResult extends Pick<Offer, 'gtin' | 'mpn'> {
  url: string;
  name: string;
  /** It is an item of the page's list, and not just any link. */
  isListed: boolean;
}

export interface ResultsPage {
  reading: Reading;
  results: SearchResult[];
  /** The search went straight to a product, and `reading` is of that. */
  isProduct: boolean;
}

const MOST_LISTED = 500;
const MOST_LINKS = 3000;
const LONGEST_NAME = 300;
/** A link around more nodes than this is no product's card. */
const LARGEST_LINK = 400;
const VISIT_PARAMETER = /^(?:_pos|_sid|_ss|_psq|_fid|utm_\w+)$/;

function findLinks(content: Content): SearchResult[] {
  const { document } = content;
  const links = document.select('a[href]').slice(0, MOST_LINKS);
  const found = links.flatMap((link) => {
    const node = (content.tree as MarkupTree).nodeAt(link.index);
    const isAside = regionsAround(node).some((kind) => kind === 'navigation' || kind === 'footer');
    if (isAside || node.end - node.index > LARGEST_LINK) return [];
    const name = joinAsName(node.pieces) || link.nthTag('img', 0)?.attribute('alt');
    return name ? [{ url: link.attribute('href')!, name, isListed: false }] : [];
  });
  // Some shops show their only result at the search's own address, and give the product's as canonical.
  const canonical = document.selectFirst('link[rel=canonical i]')?.attribute('href');
  return canonical ? [...found, { url: canonical, name: document.title, isListed: false }] : found;
}

function hasTerms({ searchParams }: URL, terms: string): boolean {
  return [...searchParams.values()].includes(terms);
}

/** A result's address without what only tells of this search. Undefined if it acts, or searches again. */
function cleanAddress(link: string, base: string, searched: URL, terms: string): string | undefined {
  const address = resolveLink(link, base);
  if (!address || address.username || address.password) return undefined;
  const isHere = address.pathname === searched.pathname;
  if (isHere && (hasTerms(address, terms) || [searched.search, ''].includes(address.search)))
    return undefined;
  const said = [address.pathname, ...address.search.split('&')].map(spellOut);
  if (said.some((words) => ACTION_WORDS.conceptsIn(words, 'markup').size > 0)) return undefined;
  const passing = [...address.searchParams].filter(
    ([name, value]) => value === terms || VISIT_PARAMETER.test(name),
  );
  // The terms may also be how the address names its product: `/item?ean=…`.
  if (address.pathname.includes('-')) for (const [name] of passing) address.searchParams.delete(name);
  return address.href;
}

/** Reads what a shop answered when `terms` were sent to `askedAt`: a list, one result, none, or the product itself. */
export function readResults(page: Page, askedAt: string, terms: string): ResultsPage {
  const [searched, asked] = [new URL(page.url), new URL(askedAt)];
  const hasLeft =
    page.url !== asked.href &&
    !(searched.pathname === asked.pathname && hasTerms(searched, terms)) &&
    !FORM_WORDS.has(spellOut(searched.pathname), 'search');
  const content = openContent(page);
  const product = hasLeft ? learnFrom(content) : undefined;
  if (product?.kind === 'price' && product.status === 'ok')
    return { reading: product, results: [], isProduct: true };

  const reading = learnFrom(content, 'list');
  // "Nothing was found" is also what an error page says.
  if (reading.records.length === 0 && findNoResultsNotice(content, undefined) && reading.status !== 'empty')
    return { reading: { status: 'empty', kind: 'list', records: [] }, results: [], isProduct: false };
  const listed = (reading.records as Offer[])
    .slice(0, MOST_LISTED)
    .flatMap(({ url, name, gtin, mpn }) => (url && name ? [{ url, name, gtin, mpn, isListed: true }] : []));
  const base = baseAddress(content);
  const results = [...listed, ...(content.format === 'html' ? findLinks(content) : [])].flatMap((result) => {
    const url = cleanAddress(result.url, base, searched, terms);
    return url ? [{ ...result, url, name: clip(result.name, LONGEST_NAME) }] : [];
  });
  return { reading: { ...reading, records: [], recipe: undefined }, results, isProduct: false };
}

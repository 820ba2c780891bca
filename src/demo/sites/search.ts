// Each sample shop has a search of another sort.
import { html } from 'hono/html';
import { words } from '../../text/tidy.ts';
import type { SampleProduct } from './catalogue.ts';
import { type Markup, page, searchForm, type Site } from './layout.ts';
import type { SampleOffer } from './pricing.ts';
import { productCards } from './product-pages.ts';

export interface SampleSearch {
  path: string;
  field: string;
  head?: Markup;
  form?: Markup;
  /** What a product is found by. */
  textOf: (product: SampleProduct) => string;
  /** With one result, it redirects to the product. */
  opensOnlyResult?: boolean;
}

function withForm(
  path: string,
  field: string,
  extra?: Markup,
): Pick<SampleSearch, 'path' | 'field' | 'form'> {
  return { path, field, form: searchForm(path, field, extra) };
}

export const FORM_SEARCH: SampleSearch = {
  ...withForm('/bytebarn/search', 'q', html`<input type="hidden" name="in" value="products" />`),
  textOf: ({ name, mpn, gtin }) => `${name} ${mpn} ${gtin}`,
};

export const OPEN_SEARCH: SampleSearch = {
  path: '/partsmith/find',
  field: 'text',
  head: html`<link
    rel="search"
    type="application/opensearchdescription+xml"
    href="/partsmith/opensearch.xml"
  />`,
  textOf: ({ name, mpn }) => `${name} ${mpn}`,
};

export const NAME_SEARCH: SampleSearch = {
  ...withForm('/coppercoil/results', 'keywords'),
  textOf: ({ name }) => name,
};

export const BARCODE_SEARCH: SampleSearch = {
  ...withForm('/rigworks/s', 'term'),
  textOf: FORM_SEARCH.textOf,
  opensOnlyResult: true,
};

/** Each word of the query starts a word of the text, so "7800" also finds the 7800X. */
export function matchesQuery(query: string, text: string): boolean {
  const known = words(text);
  return words(query).every((word) => known.some((each) => each.startsWith(word)));
}

export function openSearchDescription(
  { name, search }: Site & { search: SampleSearch },
  base: string,
): string {
  const template = `${new URL(search.path, base).href}?${search.field}={searchTerms}&amp;page={startPage?}`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<OpenSearchDescription xmlns="http://a9.com/-/spec/opensearch/1.1/">
  <ShortName>${name}</ShortName>
  <Description>Search ${name}</Description>
  <Url type="text/html" template="${template}"/>
</OpenSearchDescription>`;
}

/** The frame of a search's results, of which there are `count`. */
export function searchPage(site: Site, query: string, count: number, results: Markup): Markup {
  const body =
    count === 0
      ? html`<p>No results found for “${query}”. Check the spelling, or try fewer words.</p>`
      : html`<p>${count} ${count === 1 ? 'result' : 'results'}</p>
          ${results}`;
  return page(site, {
    title: `Search: ${query}`,
    body: html`<h1>Search: ${query}</h1>
      ${body}`,
  });
}

export function resultsPage(site: Site, query: string, found: SampleOffer[]): Markup {
  return searchPage(site, query, found.length, productCards(site, found));
}

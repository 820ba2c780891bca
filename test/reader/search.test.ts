import { expect, it } from 'vitest';
import { findSearches, readOpenSearch } from '../../src/reader/search/find.ts';
import { readResults } from '../../src/reader/search/results.ts';
import { fillSearch } from '../../src/reader/search/search.ts';
import { productPage } from '../support/pages.ts';

const SHOP = 'https://shop.example';

function pageOf(markup: string, path = '/p/fan') {
  return { body: Buffer.from(markup), url: SHOP + path };
}

function requestOf(markup: string, terms = 'a b', path?: string) {
  const [search] = findSearches(pageOf(`<!doctype html>${markup}`, path)).searches;
  const request = search && fillSearch(search, terms);
  return request && [request.url.replace(SHOP, ''), request.body].filter(Boolean).join(' ');
}

function action(target: unknown) {
  const data = { '@type': 'WebSite', potentialAction: { '@type': 'SearchAction', target } };
  return `<script type="application/ld+json">${JSON.stringify(data)}</script>`;
}

it.each([
  ['<form action="/search"><input name="q"></form>', '/search?q=a%20b'],
  [
    '<form action="/" role="search"><input name="s"><input type="hidden" name="t" value="a&b"></form>',
    '/?s=a%20b&t=a%26b',
  ],
  [
    '<base href="/de/"><form action="x.php"><input name="w" placeholder="Suchbegriff"></form>',
    '/de/x.php?w=a%20b',
  ],
  [
    '<form action="/search"><select name="in"><option selected>fans</select><input name="k"></form>',
    '/search?k=a%20b',
  ],
  [
    '<form action="/index.php?route=search"><input type="search" name="w"></form>',
    '/index.php?route=search&w=a%20b',
  ],
  ['<form action="/hledani" method="post"><input name="q"></form>', '/hledani q=a%20b'],
  [
    '<form action="/stores/search"><input name="zip"></form><form action="/s"><input name="q"></form>',
    '/s?q=a%20b',
  ],
  [action(`${SHOP}/find/{search_term_string}/`), '/find/a%20b/'],
  [action({ urlTemplate: '/?s={query}' }), '/?s=a%20b'],
  ['<p itemtype="https://schema.org/SearchAction"><meta itemprop="target" content="/f?w={w}">', '/f?w=a%20b'],
])('finds the search in %s', (markup, request) => {
  expect(requestOf(markup)).toBe(request);
});

it.each([
  '<form action="/newsletter"><input name="q"></form>',
  '<form action="/cart/add"><input name="quantity"><button class="search">Add</button></form>',
  '<form action="/account" method="post" class="search"><input name="q"></form>',
  '<form action="/search/save" method="post"><input name="q"><input type="email" name="to"></form>',
  '<form action="/search"><input name="user"><input type="password" name="secret"></form>',
  '<form action="/search"><input name="q" placeholder="Search reviews"></form>',
  '<form action="/fans"><input name="search"><input name="price_min"></form>',
  '<form action="/track"><input name="number"></form>',
  '<form role="search"><input name="q"></form>',
  '<form action="javascript:search()"><input name="q"></form>',
  action('https://{host}.example/'),
  action(`${SHOP}/#search={query}`),
  action('android-app://shop/search?q={query}'),
])('takes %s for no search', (markup) => {
  expect(requestOf(markup)).toBeUndefined();
});

it('takes a form with no address on the page of a search', () => {
  expect(requestOf('<form role="search"><input name="q"></form>', 'fan', '/all?q=old')).toBe('/all?q=fan');
});

it('sends terms in the page’s encoding, and lets none add a parameter', () => {
  const form = '<form action="/search"><input name="q"></form>';
  expect(requestOf(`<meta charset="windows-1251">${form}`, 'Чай')).toBe('/search?q=%D7%E0%E9');
  expect(requestOf(form, "é&x=$'#+")).toBe('/search?q=%C3%A9%26x%3D%24%27%23%2B');
});

it.each([
  [
    '<Url type="text/html" template="/f?q={searchTerms}&amp;p={startPage?}&amp;n={count}"/>',
    ['/f?q=x&p=&n=20'],
  ],
  ['<Url type="text/html" template="/f"><Param name="q" value="{searchTerms}"/></Url>', ['/f?q=x']],
  ['<Url type="application/x-suggestions+json" template="/hints?q={searchTerms}"/>', []],
  ['<Url type="text/html" method="post" template="/f?q={searchTerms}"/>', []],
  ['<Url type="text/html" template=', []],
])('reads the OpenSearch address %s', (url, paths) => {
  const searches = readOpenSearch(pageOf(`<OpenSearchDescription>${url}</OpenSearchDescription>`));
  expect(searches.map((search) => fillSearch(search, 'x').url)).toEqual(paths.map((path) => SHOP + path));
});

it('gives no result that acts, searches again or belongs to the menus', () => {
  const links = [
    '/wren-fan?_pos=1&_sid=9&colour=red',
    '/?add-to-cart=7',
    '/cart/add/7',
    '/wishlist/7',
    '/search?q=fan&page=2',
    'javascript:show(7)',
  ].map((href) => `<a href="${href}">Wren Fan</a>`);
  const page = pageOf(
    `<nav><a href="/fans">Fans</a></nav><main><h1>Results</h1>${links.join('')}`,
    '/search?q=fan',
  );
  const { results } = readResults(page, page.url, 'fan');
  expect(results.map(({ url }) => url)).toEqual([`${SHOP}/wren-fan?colour=red`]);
});

it('takes a page for the product only where the search has led away', () => {
  const isProduct = (path: string) =>
    readResults(pageOf(productPage(), path), `${SHOP}/s?q=fan`, 'fan').isProduct;
  expect(['/p/1', '/p/1?q=fan', '/s?q=fan', '/s?q=fan&page=1', '/search/fan'].map(isProduct)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});

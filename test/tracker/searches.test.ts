import { describe, expect, test } from 'vitest';
import { learn } from '../../src/index.ts';
import { HOUR } from '../../src/time-units.ts';
import { productPage } from '../support/pages.ts';
import { adverts, SEARCH_PATH, SEARCHES } from '../support/searches.ts';
import { openWorld, startSite } from '../support/world.ts';

const { classifieds } = SEARCHES;

/** Tracks a search with no kind given, and a rule for its new listings. */
async function trackSearch(first: string, path = SEARCH_PATH) {
  const [world, site] = [await openWorld(), await startSite()];
  const serve = (page) => site.put(path, page, page[0] === '{' ? 'application/json' : 'text/html');
  const added = await world.tracker.sources.add({ url: serve(first) });
  expect(added).toMatchObject({ id: 1, kind: 'list', status: 'ok' });
  await world.tracker.alerts.addRule({ sourceId: 1, condition: { type: 'new_listing' } });
  return {
    world,
    site,
    listed: () => world.store.products.search({}).products.map(({ name }) => name),
    alertTypes: () => world.store.alerts.latest().map(({ type }) => type),
    next: async (page) => {
      serve(page);
      return (await world.advance(6 * HOUR))[0].status;
    },
  };
}

const namesOf = (ads) => ads.map(({ name }) => name).sort();

describe.each(Object.entries(SEARCHES))('a search as %s', (_, render) => {
  test.each([
    ['none', [adverts(0), adverts(0), adverts(1), adverts(20), adverts(0), adverts(3, 40), adverts(1, 41)]],
    ['one', [adverts(1), adverts(1, 1), adverts(6, 2), adverts(0), adverts(2, 2)]],
    ['a few', [adverts(6), adverts(2, 5), adverts(7, 5)]],
    ['many', [adverts(20), adverts(1, 3), adverts(0), adverts(1, 30)]],
  ])('that starts with %s fills and empties without trouble', async (_, [first, ...later]) => {
    const { world, next, listed, alertTypes } = await trackSearch(render(first));
    const seen = new Set(namesOf(first));
    for (const ads of later) {
      expect(await next(render(ads))).toBe('ok');
      expect(listed().sort()).toEqual(namesOf(ads));
      for (const name of namesOf(ads)) seen.add(name);
      expect(alertTypes()).toEqual(Array(seen.size - first.length).fill('new_listing'));
      expect(world.store.sources.get(1).isTroubled).toBe(false);
    }
    expect(world.store.gaps.of(1)).toEqual([]);
  });
});

const headed = (heading: string, rest = '') =>
  `<!doctype html><meta charset="utf-8"><title>${heading}</title><main><h1>${heading}</h1>${rest}</main>`;
const NONE = '<p>No results found.</p>';

describe.each([
  ['results', adverts(5)],
  ['none yet', adverts(0)],
])('a search that had %s is not taken for empty', (_, ads) => {
  test.each([
    [
      'behind a challenge',
      headed('Just a moment...', `<p>Checking your browser before accessing the site.</p>${NONE}`),
    ],
    ['behind a login', headed('Sign in to continue', `<form><input type="password"></form>${NONE}`)],
    [
      'when search is down',
      headed('Search results', `<p>Search is temporarily unavailable. Please try again later.</p>${NONE}`),
    ],
    ['when it says nothing', headed('Search results', '<div id="results"></div>')],
    ['when its heading counts some', headed('5 ads for “lumen pvm”', `<div class="filters">${NONE}</div>`)],
    ['when the terms are lost', headed('Search results for “”', NONE)],
    ['when the notice is hidden', headed('Search results', `<div hidden>${NONE}</div>`)],
    [
      'as a shell for scripts',
      '<title>Search</title><div id="app">0 results</div><script src="/app.js"></script>',
    ],
    ['as an error in data', '{"results":[],"error":"The index is being rebuilt"}'],
  ])('%s', async (_, page) => {
    const { next, listed, alertTypes } = await trackSearch(classifieds(ads));
    expect(await next(page)).toMatch(/blocked|broken|empty/);
    expect(listed()).toHaveLength(ads.length);
    expect(alertTypes()).toEqual([expect.stringMatching(/blocked|broken|empty/)]);
  });

  test('when it is sent to another page', async () => {
    const { site, next, listed } = await trackSearch(classifieds(ads));
    const home = site.put('/', headed('Flealist', NONE));
    expect(await next(() => Response.redirect(home))).not.toBe('ok');
    expect(listed()).toHaveLength(ads.length);
  });
});

test('a redesign that still shows the items is not empty, whatever a widget says', async () => {
  const ads = adverts(5);
  const { next, listed } = await trackSearch(classifieds(ads));
  const names = ads.map(({ name }) => `<p>${name}</p>`).join('');
  expect(await next(headed('Search results', NONE + names))).not.toBe('ok');
  expect(listed()).toHaveLength(5);
});

test('a long list that is no search does not empty without an alert', async () => {
  const shelf = (ads, note = '') => classifieds(ads).replace(/<h1>.*<\/h1>/, `<h1>Monitors</h1>${note}`);
  const { next, listed, alertTypes } = await trackSearch(shelf(adverts(20)), '/monitors');
  expect(await next(shelf([], NONE))).toBe('empty');
  expect([listed().length, alertTypes()]).toEqual([20, ['empty']]);
});

test('what a search with no results suggests instead is no result', async () => {
  const others = adverts(6).map((ad) => ({ ...ad, name: `Garden chair ${ad.id}` }));
  const page = SEARCHES['a shop with no count'](others).replace('</h1>', `</h1>${NONE}`);
  const { next, listed, alertTypes } = await trackSearch(page);
  expect(await next(page)).toBe('ok');
  expect([listed(), alertTypes()]).toEqual([[], []]);
});

test('a shop that redirects to its only result keeps that item, and a redirect elsewhere is trouble', async () => {
  const [ad] = adverts(1);
  const { world, site, next, listed, alertTypes } = await trackSearch(classifieds(adverts(3)));
  const sendTo = (path: string, name: string) => {
    const page = headed(name, '<p class="price">£190.00</p><p>In stock</p><button>Add to basket</button>');
    const address = site.put(path, page);
    return () => Response.redirect(address);
  };
  expect(await next(sendTo('/ad/0', ad.name))).toBe('ok');
  expect(listed()).toEqual([ad.name]);
  expect(world.store.offers.changesOf(1).map(({ amount }) => amount)).toEqual(['200.00', '190.00']);
  expect(await next(classifieds(adverts(3)))).toBe('ok');
  expect(alertTypes()).toEqual([]);
  expect(await next(sendTo('/ad/99', 'Garden chair'))).not.toBe('ok');
});

test('a search that had several pages may come back with one after it has emptied', async () => {
  const site = await startSite();
  const world = await openWorld();
  const paged = (ads, to: number) =>
    `${classifieds(ads)}<a rel="next" href="${SEARCH_PATH}&page=${to}">Next</a>`;
  site.put(`${SEARCH_PATH}&page=2`, paged(adverts(5, 5), 3));
  site.put(`${SEARCH_PATH}&page=3`, classifieds(adverts(5, 10)));
  await world.tracker.sources.add({ url: site.put(SEARCH_PATH, paged(adverts(5), 2)) });
  for (const ads of [[], adverts(2, 20), adverts(2, 20)]) {
    site.put(SEARCH_PATH, classifieds(ads));
    await world.advance(6 * HOUR);
    expect(world.store.sources.get(1)).toMatchObject({ status: 'ok', reason: null, recordCount: ads.length });
  }
});

test.each([
  [
    'a product that a search led to',
    productPage().replace('<main>', '<input name="q" value="drive"><main>'),
    '/item/7?q=drive',
    'price',
  ],
  ['an answer with no warnings', '{"price":12.5,"warnings":[]}', '/quote?q=gold', /price|value/],
])('%s is no search', (_, page, path, kind) => {
  expect(learn({ body: Buffer.from(page), url: `https://shop.example${path}` }).kind).toMatch(kind);
});

test('a search is named for its terms, where its title leaves them out', async () => {
  const titleOf = async (render) => (await trackSearch(render([]))).world.store.sources.get(1).title;
  expect(await titleOf(SEARCHES['a table'])).toBe('“lumen pvm” – Swap');
  expect(await titleOf(classifieds)).toBe('Lumen PVM | Flealist');
});

import { expect, test, vi } from 'vitest';
import { installedBrowser } from '../../src/fetch/browser/installed.ts';
import { learn } from '../../src/index.ts';
import { DAY } from '../../src/time-units.ts';
import { LOADERS, MODELS, putLongList } from '../support/long-lists.ts';
import { listPage } from '../support/pages.ts';
import { openWorld, startSite } from '../support/world.ts';

vi.setConfig({ testTimeout: 120_000 });

async function track(loader: string, choices = {}, settings: object = { browser: installedBrowser() }) {
  const [world, site] = [await openWorld({ settings }), await startSite()];
  const added = await world.tracker.sources.add({ url: putLongList(site, loader), ...choices });
  return { world, site, added, last: () => world.store.checks.lastGood(1) };
}

test.each([
  [LOADERS.button, true],
  [LOADERS.scroll, true],
  ['<a href="#">Mehr Produkte laden (12)</a>', true],
  ['<button>もっと見る</button>', true],
  ['<button hidden>Load more</button>', undefined],
  ['<button disabled>Load more</button>', undefined],
  ['<a href="/offers">Show more</a>', undefined],
  ['<button>Show more filters</button>', undefined],
])('a list says whether it loads more: %#', (loader, loadsMore) => {
  const body = Buffer.from(listPage().replace('</main>', loader));
  expect(learn({ url: 'https://shop.example/', body }, 'list').loadsMore).toBe(loadsMore);
});

test('"Load more" is pressed to the end, and a failure then takes no item for gone', async () => {
  const { world, site, added, last } = await track(LOADERS.button);
  expect(added).toMatchObject({ status: 'ok', recordCount: MODELS.length });
  expect(last()).toMatchObject({ complete: true });

  site.put('/more?from=12', () => new Response('', { status: 500 }));
  expect(await world.advance(DAY)).toMatchObject([
    { recordCount: 12, reason: 'The page did not load the rest of the list.' },
  ]);
  expect(last()).toMatchObject({ complete: false, limited: false });
  expect(await world.tracker.review.replay(1, { all: true })).toEqual([]);
});

test('a list is scrolled to its end, above a tall footer', async () => {
  const { last } = await track(LOADERS.scroll);
  expect(last()).toMatchObject({ recordCount: MODELS.length, complete: true });
});

test('in a browser, a list is scrolled though nothing says that it goes on', async () => {
  const { last } = await track(LOADERS.scroll.replace('infinite-scroll', 'a'), { rendered: true });
  expect(last()).toMatchObject({ recordCount: MODELS.length, complete: true });
});

test('the limit on pages holds for presses', async () => {
  const { added, last } = await track(LOADERS.button, { maxPages: 2 });
  expect(added).toMatchObject({ recordCount: 12, reason: expect.stringContaining('limit of 2 pages') });
  expect(last()).toMatchObject({ complete: false, limited: true });
});

test.each([
  ['none may be used', { rendered: false }, undefined],
  ['there is none', {}, {}],
])('where it takes a browser and %s, the list is incomplete', async (_, choices, settings) => {
  const { added, last } = await track(LOADERS.button, choices, settings);
  expect(added).toMatchObject({ status: 'ok', recordCount: 6, reason: expect.stringContaining('browser') });
  expect(last()).toMatchObject({ complete: false, limited: true });
});

test('a page that drops its first items is incomplete', async () => {
  const { added, last } = await track(
    `<button id="loader" onclick="document.querySelector('ul').replaceChildren(); more()">Load more</button>`,
  );
  expect(added.reason).toContain('drops items');
  expect(last()).toMatchObject({ complete: false });
});

test('nothing is pressed that submits, and no press leaves the page', async () => {
  const { site, last } =
    await track(`<button onclick="location = '/left'; window.open('/opened')">Load more</button>
    <form action="/submitted"><button onclick="fetch('/pressed')">Show more</button></form>
    <a href="/linked" onclick="fetch('/pressed')">View more</a><button onclick="fetch('/pressed')">Buy more</button>`);
  expect(site.requests.filter((path) => path !== '/favicon.ico')).toEqual(['/list', '/list']);
  expect(last()).toMatchObject({ recordCount: 6, complete: false });
});

test('a "Show more" that only unfolds a text leaves the list complete', async () => {
  const { last } = await track(`<p id="about" hidden>All about drives</p>
    <button onclick="about.hidden = !about.hidden">Show more</button>`);
  expect(last()).toMatchObject({ recordCount: 6, complete: true });
});

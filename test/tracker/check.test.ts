import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/time-units.ts';
import { listings, productView } from '../../src/tracker/products/views.ts';
import { CHALLENGE_PAGE, DRIVES, listPage, productPage, tablePage } from '../support/pages.ts';
import { START, trackPage } from '../support/world.ts';

describe('a product page', () => {
  test('gains a point when its price changes, and only then', async () => {
    const { world, amounts, serve } = await trackPage(productPage());
    await world.advance(6 * HOUR);
    serve(productPage({ price: '174.50' }));
    expect(await world.advance(HOUR)).toEqual([]);
    await world.advance(5 * HOUR);
    await world.restart();
    expect(amounts()).toEqual(['189.99', '174.50']);
    expect(world.store.offers.history(1)[1]).toMatchObject({ at: START + 12 * HOUR, currency: 'GBP' });
  });

  test('that loses its price raises one alert and gains no point; the alert closes when it recovers', async () => {
    const { world, amounts, next } = await trackPage(productPage());
    expect(await next(productPage({ price: null }))).toBe('broken');
    expect(await next(productPage({ price: null }))).toBe('broken');
    expect(amounts()).toEqual(['189.99']);
    expect(world.store.alerts.latest()).toMatchObject([{ sourceId: 1, type: 'broken', open: true }]);
    expect(productView(world.store, 1, world.now())).toMatchObject({ best: null, state: 'broken' });

    expect(await next(productPage())).toBe('ok');
    expect(world.store.alerts.latest()).toMatchObject([{ open: false }]);
    expect(world.store.gaps.of(1)).toEqual([
      { from: START + 6 * HOUR, until: START + 18 * HOUR, cause: 'broken' },
    ]);
  });

  test.each([
    ['a challenge page', CHALLENGE_PAGE],
    ['a refusal', () => new Response('', { status: 403 })],
  ])('behind %s is blocked, and keeps its recipe', async (_, wall) => {
    const { world, next } = await trackPage(productPage());
    const recipes = world.store.recipes.versions(1);
    expect(await next(wall)).toBe('blocked');
    expect(world.store.recipes.versions(1)).toEqual(recipes);
    expect(world.store.alerts.latest()).toMatchObject([{ type: 'blocked' }]);
  });

  test('keeps its history at a new address, and keeps its address if the new one cannot be read', async () => {
    const { world, site, amounts } = await trackPage(productPage());
    await expect(world.tracker.sources.updateSource(1, { url: site.address('/nowhere') })).rejects.toThrow(
      /404/,
    );
    expect(world.store.sources.get(1).url).toBe(site.address('/page'));
    await world.tracker.sources.updateSource(1, {
      url: site.put('/moved', productPage({ price: '150.00' })),
    });
    expect(amounts()).toEqual(['189.99', '150.00']);
  });
});

describe('an extreme jump', () => {
  const visibleOnly = (price: string) => productPage({ price, structured: false });

  test('that one part of the page shows is held however often it is read, and then dated from the first', async () => {
    const { world, amounts, next } = await trackPage(visibleOnly('189.99'));
    const jumped = visibleOnly('18999.00');
    for (const page of [jumped, jumped, `${jumped}<!-- served at 21:00 -->`])
      expect(await next(page)).toBe('held');
    expect([amounts(), world.store.alerts.latest().length]).toEqual([['189.99'], 1]);
    expect(await world.advance(HOUR)).toEqual([]);
    await world.tracker.review.acceptProposal(1);
    expect(world.store.offers.history(1)[1]).toMatchObject({ amount: '18999.00', at: START + 6 * HOUR });
  });

  test('that goes away is never recorded', async () => {
    const { world, amounts, next } = await trackPage(visibleOnly('189.99'));
    await next(visibleOnly('1.89'));
    expect(await next(visibleOnly('189.99'))).toBe('ok');
    await world.tracker.review.replay(1, { apply: true });
    expect(amounts()).toEqual(['189.99']);
  });

  test('is recorded when the user confirms it', async () => {
    const { world, amounts, next } = await trackPage(visibleOnly('189.99'));
    await next(visibleOnly('1.89'));
    expect(await world.tracker.review.acceptProposal(1)).toMatchObject({ status: 'ok' });
    expect(amounts()).toEqual(['189.99', '1.89']);
  });

  test('that several ways agree on is recorded at once', async () => {
    const { next } = await trackPage(productPage());
    expect(await next(productPage({ price: '1.89' }))).toBe('ok');
  });
});

describe('the schedule', () => {
  test('checks once after a long sleep, and leaves a gap', async () => {
    const { world, site } = await trackPage(productPage());
    await Promise.all([world.advance(30 * DAY), world.advance(0)]);
    expect(site.requests).toHaveLength(2);
    expect(world.store.gaps.of(1)).toEqual([
      { from: START + 6 * HOUR, until: START + 30 * DAY, cause: 'not_checked' },
    ]);
  });

  test('backs off from a failing site, and tells of it once, after a day', async () => {
    const { world, site } = await trackPage(productPage());
    site.remove('/page');
    const waits = [];
    while (world.now() < START + 4 * DAY) {
      waits.push((world.store.sources.get(1).dueAt - world.now()) / 60_000);
      await world.advance(waits.at(-1)! * 60_000);
    }
    for (const [index, longest] of [5, 10, 20, 40].entries()) {
      expect(waits[index + 1]).toBeLessThanOrEqual(longest);
      expect(waits[index + 1]).toBeGreaterThanOrEqual(longest * 0.8);
    }
    const alerts = world.store.alerts.latest();
    expect(alerts).toMatchObject([{ type: 'failing', message: expect.stringContaining('404') }]);
    expect(alerts[0]!.at).toBeGreaterThan(START + DAY);
  });

  test('skips paused and deleted sources; deleting can be undone', async () => {
    const { world } = await trackPage(productPage());
    await world.tracker.sources.updateSource(1, { paused: true });
    expect(await world.advance(DAY)).toEqual([]);
    await world.tracker.sources.updateSource(1, { paused: false });
    await world.tracker.sources.deleteSource(1);
    expect(await world.advance(DAY)).toEqual([]);
    expect(listings(world.store, {}, world.now()).total).toBe(0);
    await world.tracker.sources.restoreSource(1);
    expect(await world.advance(0)).toHaveLength(1);
    expect(listings(world.store, {}, world.now()).total).toBe(1);
  });

  test("leaves a living process's claim alone, and takes over a dead one's", async () => {
    const { world } = await trackPage(productPage());
    world.store.sources.setClaim(1, { processId: process.ppid, at: START + DAY });
    expect(await world.advance(DAY)).toEqual([]);
    world.store.sources.setClaim(1, {
      processId: spawnSync(process.execPath, ['--version']).pid,
      at: world.now(),
    });
    expect(await world.advance(0)).toHaveLength(1);
  });

  test('writes nothing while nothing is due', async () => {
    const { world } = await trackPage(productPage());
    await world.advance(0);
    const revision = world.store.revision();
    await world.advance(60_000);
    expect(world.store.revision()).toBe(revision);
  });
});

describe('a list', () => {
  const namesOf = ({ store, now }, query = {}) =>
    listings(store, query, now()).listings.map(({ name }) => name);

  test('keeps each history when reordered, and records items that come and go', async () => {
    const { world, next } = await trackPage(listPage());
    await next(listPage([['Kestrel Dock', '60.00'], ...DRIVES.slice(1).toReversed()]));
    expect(world.store.offers.history(1).slice(DRIVES.length)).toMatchObject([
      { name: 'Corvid NAS Drive 4TB', listed: false, amount: null },
      { name: 'Kestrel Dock', listed: true, amount: '60.00' },
    ]);
    expect(namesOf(world, { only: 'gone' })).toEqual(['Corvid NAS Drive 4TB']);
  });

  test('is followed to its next page, whose failure makes no item disappear', async () => {
    const { world, site, next } = await trackPage(listPage());
    site.put(
      '/two',
      listPage([
        ['Kestrel Dock', '60.00'],
        ['Linnet Hub', '21.00'],
      ]),
    );
    await next(listPage(DRIVES, '/two'));
    expect(namesOf(world)).toHaveLength(8);
    site.remove('/two');
    await next(listPage(DRIVES, '/two'));
    expect(namesOf(world)).toHaveLength(8);
    expect(world.store.sources.get(1).reason).toMatch(/^Page 2 of the list is missing/);
  });

  test('that shows only some of its items says so, and none of the others has left', async () => {
    const some = (items) => `${listPage(items).replace('</main>', '')}<p>Showing ${items.length} of 48</p>`;
    const { world, next } = await trackPage(some(DRIVES));
    expect(world.store.sources.get(1).reason).toContain('Only 6 of the list’s 48 items could be read.');
    expect(await next(some(DRIVES.with(5, ['Kestrel Dock', '60.00'])))).toBe('ok');
    expect(namesOf(world)).toHaveLength(7);
  });

  test('that is a search with no results yet is tracked, with no alarm, and fills up', async () => {
    const nothing = '<title>Search</title><main><h1>Storage</h1><p>No results found.</p></main>';
    const { world, next } = await trackPage(nothing, { kind: 'list' });
    expect(await next(nothing)).toBe('ok');
    expect(await next(listPage(DRIVES.slice(0, 1)))).toBe('ok');
    expect(await next(listPage())).toBe('ok');
    expect(world.store.offers.productIdsOf(1)).toHaveLength(DRIVES.length);
    expect(world.store.alerts.latest()).toEqual([]);
  });

  test('can be searched and sorted', async () => {
    const { world } = await trackPage(listPage());
    expect(namesOf(world, { text: 'héron -"2 tb"' })).toEqual(['Heron Portable SSD 1TB']);
    expect(namesOf(world, { text: 'j' })).toEqual(['Jackdaw Enclosure Two Bay']);
    expect(namesOf(world, { sort: 'price', descending: true, limit: 1 })).toEqual(['Corvid NAS Drive 8TB']);
    expect(namesOf(world, { sort: 'unitPrice' }).slice(0, 2)).toEqual([
      'Corvid NAS Drive 8TB',
      'Corvid NAS Drive 4TB',
    ]);
  });
});

test('a table is tracked by its key column', async () => {
  const { world, next } = await trackPage(tablePage(['Oslo 60 4', 'Rome 45 2', 'Bern 52 3']), {
    kind: 'table',
  });
  await next(tablePage(['Rome 47 2', 'Bern 52 3', 'Oslo 60 4']));
  expect(world.store.rows.history(1, 'Rome').map(({ cells }) => cells!.Humidity)).toEqual([45, 47]);
  expect(world.store.rows.history(1, 'Oslo')).toHaveLength(1);
});

test('adding an address again gives the same source', async () => {
  const { world, site } = await trackPage(productPage());
  expect(await world.tracker.sources.add({ url: site.address('/page') })).toMatchObject({
    id: 1,
    alreadyTracked: true,
  });
});

test('a check that the user cancels records nothing', async () => {
  const { world, serve } = await trackPage(productPage());
  const asked = Promise.withResolvers<void>();
  serve(() => (asked.resolve(), new Promise(() => {})));
  const checking = world.tracker.checks.checkNow();
  await asked.promise;
  expect(world.store.sources.claimCountOf(process.pid)).toBe(1);
  await world.tracker.checks.cancelChecks();
  expect(await checking).toMatchObject([{ reason: 'The check was cancelled.' }]);
  expect(world.store.checks.since(1, 0)).toHaveLength(1);
  expect(world.store.sources.claimCountOf(process.pid)).toBe(0);
});

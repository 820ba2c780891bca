import Sqlite from 'better-sqlite3';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { databaseFile } from '../../src/store/store.ts';
import { HOUR } from '../../src/time-units.ts';
import { Pool } from '../../src/tracker/runtime/pool.ts';
import { productPage } from '../support/pages.ts';
import { openWorld, startSite, trackPage } from '../support/world.ts';

const priceList = (count, price = 10) =>
  [
    'Product,Price',
    ...Array.from({ length: count }, (_, at) => `Steel bracket ${at},$${price + (at % 90)}.49`),
  ].join('\n');

async function until(isDone) {
  while (!isDone()) await nextTurn();
}

test('a page that exhausts its memory fails only its own check', async () => {
  const world = await openWorld({ settings: { pool: new Pool({ megabytes: 80, seconds: 100 }) } });
  const site = await startSite();
  await world.tracker.sources.addAll([
    { url: site.put('/large', priceList(20), 'text/csv') },
    { url: site.put('/small', productPage()) },
  ]);
  site.put('/large', priceList(600_000), 'text/csv');
  expect(await world.advance(6 * HOUR)).toMatchObject([
    { status: 'failed', reason: 'The page takes more memory to read than the limit of 80 MB.' },
    { status: 'ok' },
  ]);
  site.put('/large', priceList(20), 'text/csv');
  expect(await world.advance(6 * HOUR)).toMatchObject([{ status: 'ok' }, { status: 'ok' }]);
});

test('a job that outlasts its limit is stopped', async () => {
  const pool = new Pool({ megabytes: 500, seconds: 0.001 });
  const page = { body: Buffer.from(productPage()), url: 'https://shop.example/' };
  await expect(pool.run('learn', page)).rejects.toThrow(/longer to read than the limit/);
});

describe('a list of thousands of items', () => {
  async function halfAdded() {
    const { world, site } = await trackPage(productPage());
    const url = site.put('/large', priceList(6000), 'text/csv');
    const adding = world.tracker.sources.add({ url });
    await until(() => world.store.sources.find(2));
    return { world, adding };
  }

  test('lets other work in while it is stored', async () => {
    const { world, adding } = await halfAdded();
    await world.tracker.sources.updateSource(1, { title: 'Renamed' });
    expect(world.store.offers.productIdsOf(2).length).toBeLessThan(6000);
    expect(await adding).toMatchObject({ status: 'ok', reason: undefined, recordCount: 6000 });
  });

  test('stands as an incomplete check if it is stopped, and the next check completes it', async () => {
    const { world, adding } = await halfAdded();
    await Promise.all([expect(adding).rejects.toThrow(/was closed/), world.restart()]);
    expect(world.store.checks.lastFetched(2)).toMatchObject({ status: 'ok', complete: false });
    expect(await world.tracker.checks.checkNow([2])).toMatchObject([{ status: 'ok', reason: undefined }]);
    expect(world.store.products.search({ sourceId: 2 }).total).toBe(6000);
  });
});

test.each([
  ['overwritten', 'randomblob(length(data))'],
  ['cut short', 'substr(data, 1, 20)'],
])('a snapshot that is %s stops no check, and is mended when its page comes again', async (_, damaged) => {
  const served = (price) => (request) =>
    request.headers.has('if-none-match') && price === '189.99'
      ? new Response(null, { status: 304 })
      : new Response(productPage({ price }), {
          headers: { etag: `"${price}"`, 'content-type': 'text/html' },
        });
  const { world, site, next, amounts } = await trackPage(served('189.99'));
  await world.tracker.sources.add({ url: site.put('/other', productPage({ name: 'Other' })) });
  const database = new Sqlite(databaseFile(world.folder));
  database.exec(`UPDATE snapshots SET data = ${damaged}`).close();
  expect(world.store.snapshots.pagesOf(1)).toEqual([]);

  expect(await world.advance(6 * HOUR)).toMatchObject([{ status: 'ok' }, { status: 'ok' }]);
  expect([await next(served('180.00')), amounts()]).toEqual(['ok', ['189.99', '180.00']]);
  expect(world.store.snapshots.pagesOf(1)).toHaveLength(1);
});

test('an operation that closing cuts short fails as expected, and not as a fault of the database', async () => {
  const { world } = await trackPage(productPage());
  const [outcome] = await Promise.allSettled([
    world.tracker.review.replay(1, { all: true, apply: false }),
    world.tracker.close(),
  ]);
  expect(outcome).toMatchObject({
    reason: { code: 'failed', message: 'Tidemark was stopped before it could finish this.' },
  });
});

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY } from '../../src/time-units.ts';
import { exportRecipes } from '../../src/transfer/watches/recipe-file.ts';
import { importInto, workbookOf } from '../support/files.ts';
import { productPage } from '../support/pages.ts';
import { openWorld, startSite, temporaryFolder, trackPage } from '../support/world.ts';

const UNASKED = { allowLocal: undefined };

/** A world in which every name leads to this machine, once `dns.misses` look-ups have found nothing. */
async function withOwnNames() {
  const dns = { misses: 0 };
  const resolve = async () => {
    if (dns.misses-- > 0) throw Object.assign(new Error('not found'), { code: 'ENOTFOUND' });
    return [{ address: '127.0.0.1', family: 4 }];
  };
  const [world, site] = [await openWorld({ settings: { resolve } }), await startSite()];
  return { dns, world, site, url: site.put('/drive', productPage()).replace('127.0.0.1', 'shop.test') };
}

test.each<[string, (url: string) => string | Uint8Array]>([
  ['lines', (url) => url],
  ['a wish list', (url) => `Name,Address\nDrive,${url}`],
  [
    'a workbook',
    (url) =>
      workbookOf({
        A: [
          ['Name', 'Address'],
          ['Drive', url],
        ],
      }),
  ],
  ['a history of variants', (url) => `Date,Product,Price,Address\n2026-01-05,Drive – 8 TB,5,${url}`],
  ['bookmarks', (url) => `<DL><DT><A HREF="${url}">Drive</A></DL>`],
  ['urlwatch', (url) => `url: ${url}\ndata: a=1\nfilter: css:h1`],
  ['changedetection.io', (url) => JSON.stringify({ url, include_filters: ['h1'] })],
])('a local address in %s is named, and asked only with leave', async (_, fileFor) => {
  const { world, site, url } = await withOwnNames();
  for (const dryRun of [true, false]) {
    expect(await importInto(world, fileFor(url), { ...UNASKED, dryRun })).toMatchObject({
      localHosts: [new URL(url).host],
      rows: [{ outcome: 'skipped', notes: [expect.stringMatching(/local network/)] }],
    });
  }
  expect([site.requests, world.store.sources.all()]).toEqual([[], []]);
  expect(await importInto(world, fileFor(url))).toMatchObject({ added: 1 });
  expect(world.store.sources.all().map(({ options }) => options.publicOnly)).not.toContain(true);
});

test('shared sources need leave too', async () => {
  const { world: sender, site } = await trackPage(productPage());
  const [file, asked] = [exportRecipes(sender.store, sender.store.sources.all()), site.requests.length];
  expect(await importInto(await openWorld(), file, UNASKED)).toMatchObject({ skipped: 1 });
  expect(site.requests).toHaveLength(asked);
});

test('leave does not cover a name that turns local after it was looked up', async () => {
  const { dns, world, site, url } = await withOwnNames();
  dns.misses = 1;
  expect(await importInto(world, url)).toMatchObject({
    localHosts: [],
    rows: [{ notes: [expect.stringMatching(/a local address/)] }],
  });
  expect(site.requests).toEqual([]);
});

test('a whole database needs leave, sends no alerts, and is held to the public internet where it had none', async () => {
  const { world: sender, site, url } = await withOwnNames();
  await sender.tracker.sources.add({ url });
  await sender.tracker.alerts.addDestination({
    service: 'webhook',
    name: 'Theirs',
    settings: { url: site.address('/hook') },
  });
  const file = join(temporaryFolder(), 'all');
  await sender.tracker.transfer.copyWithoutSecrets(file);
  const { dns, world } = await withOwnNames();
  const importAll = (dryRun: boolean) => world.tracker.transfer.importFile(file, { name: 'all', dryRun });
  expect(await importAll(true)).toMatchObject({
    skipped: 1,
    notes: [expect.stringMatching(/turned off.*“Theirs” \(webhook\)/)],
  });
  await expect(importAll(false)).rejects.toThrow(/local network \(shop.test:\d+\)/);

  dns.misses = 1;
  await importAll(false);
  const asked = site.requests.length;
  expect(await world.advance(DAY)).toMatchObject([
    { status: 'failed', reason: expect.stringMatching(/a local address/) },
  ]);
  expect([site.requests.length, world.store.destinations.all().at(-1)!.enabled]).toEqual([asked, false]);
  await world.tracker.sources.updateSource(1, { url });
  expect(await world.tracker.checks.checkNow([1])).toMatchObject([{ status: 'ok' }]);
});

import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import {
  DRIVES,
  guidePage,
  listPage,
  productPage,
  redesignedPage,
  tablePage,
  unrecognisablePage,
  unsurePage,
} from '../support/pages.ts';
import { databaseFile } from '../../src/store/store.ts';
import { openWorld, startSite, temporaryFolder, trackPage } from '../support/world.ts';
// What Tidemark learned from these pages before recipes had a version.
import UNVERSIONED from './unversioned-recipes.json' with { type: 'json' };

const HINTS = { value: { fields: { value: { by: 'cell', table: 0, column: 'Wind', row: 'Rome' } } } };
const PAGES = {
  price: productPage(),
  list: listPage(),
  guide: guidePage(),
  table: tablePage(),
  value: tablePage(),
};

async function trackUnversioned(kind) {
  const tracked = await trackPage(PAGES[kind], { kind, timezone: 'UTC', hints: HINTS[kind] });
  const { recipes } = tracked.world.store;
  recipes.refresh(recipes.current(1).id, { recipe: UNVERSIONED[kind], leastConfidence: 0 });
  await tracked.world.restart();
  return tracked;
}

describe('a stored recipe with no version', () => {
  test.each(Object.keys(PAGES))('reads its %s as before, and gets a version with no alarm', async (kind) => {
    const { world, next } = await trackUnversioned(kind);
    const { recordCount } = world.store.sources.get(1);
    expect(await next(PAGES[kind])).toBe('ok');
    expect(world.store.sources.get(1).recordCount).toBe(recordCount);
    expect(world.store.recipes.versions(1)).toMatchObject([{ recipe: { kind, version: 2 } }]);
    expect(world.store.alerts.latest()).toEqual([]);
  });

  test('keeps each list item’s history', async () => {
    const { world, next } = await trackUnversioned('list');
    const before = world.store.offers.productIdsOf(1);
    expect(await next(listPage(DRIVES.with(0, [DRIVES[0][0], '94.00']).toReversed()))).toBe('ok');
    expect(world.store.offers.productIdsOf(1)).toEqual(before);
    expect(world.store.offers.history(1)).toHaveLength(DRIVES.length + 1);
  });

  test('sees a redesign that came before its first check', async () => {
    const { amounts, next } = await trackUnversioned('price');
    expect(await next(redesignedPage('174.50'))).toBe('repaired');
    expect(amounts()).toEqual(['189.99', '174.50']);
  });

  test('is not lost to a page that fails first', async () => {
    const { amounts, next } = await trackUnversioned('price');
    expect(await next(productPage({ price: null }))).toBe('broken');
    expect(await next(productPage({ price: '174.50' }))).toBe('ok');
    expect(amounts()).toEqual(['189.99', '174.50']);
  });
});

describe('a database of migration 4', () => {
  /** It tracks a price, an unsure price, a list and a table that each lost a record, and a page that broke. */
  async function openOld() {
    const [folder, site] = [temporaryFolder(), await startSite()];
    writeFileSync(databaseFile(folder), gunzipSync(readFileSync('test/tracker/migration-4.sqlite.gz')));
    const database = new Sqlite(databaseFile(folder));
    const { host } = new URL(site.address('/'));
    database.prepare('UPDATE offers SET key = replace(key, (SELECT host FROM sources), ?)').run(host);
    database.prepare('UPDATE sources SET url = replace(url, host, ?), host = ?').run(host, host);
    const start = database.prepare('SELECT max(at) + 1000 FROM checks').pluck().get();
    database.close();
    site.put('/price', productPage({ price: '180.00' }));
    site.put('/unsure', unsurePage());
    site.put('/list', listPage(DRIVES.slice(1)));
    site.put('/table', tablePage(['Oslo 61 4', 'Rome 45 2']));
    site.put('/broken', unrecognisablePage('171.00'));
    return { site, world: await openWorld({ folder, start }) };
  }

  test('checks as before, and its sources count as settled', async () => {
    const { world } = await openOld();
    const historyOf = () => [
      [1, 2, 3, 5].map((id) => world.store.offers.history(id)),
      world.store.rows.history(4),
    ];
    const [history, alerts] = [historyOf(), world.store.alerts.latest()];
    for (const _ of [1, 2]) {
      const statuses = (await world.tracker.checks.checkNow()).map(({ status }) => status);
      expect(statuses).toEqual(['ok', 'ok', 'ok', 'ok', 'broken']);
    }
    expect([historyOf(), world.store.alerts.latest()]).toEqual([history, alerts]);
  });

  test('knows which of its records are still on their pages', async () => {
    const { world, site } = await openOld();
    site.put('/list', listPage(DRIVES.slice(0, -1)));
    site.put('/table', tablePage(['Oslo 61 4', 'Bern 52 3']));
    await world.tracker.checks.checkNow([3, 4]);
    const changes = world.store.offers.history(3).slice(DRIVES.length + 1);
    expect(changes.map(({ name, listed }) => [name, listed])).toEqual([
      [DRIVES[0][0], true],
      [DRIVES[5][0], false],
    ]);
    expect(world.store.rows.current(4).map(({ key }) => key)).toEqual(['Oslo', 'Bern']);
  });

  test('has a proposal that can still be accepted', async () => {
    const { world } = await openOld();
    await world.tracker.review.acceptProposal(5);
    expect(world.store.offers.history(5).map(({ amount }) => amount)).toEqual(['189.99', '171.00']);
  });
});

test('an upgrade gives the pages of one shop one name', async () => {
  const folder = temporaryFolder();
  writeFileSync(databaseFile(folder), gunzipSync(readFileSync('test/tracker/migration-4.sqlite.gz')));
  const database = new Sqlite(databaseFile(folder));
  const rename = database.prepare('UPDATE sources SET host = ?, site = ? WHERE id = ?');
  rename.run('www.barn.example', 'ByteBarn.example', 1);
  rename.run('barn.example', 'Byte Barn', 2);
  rename.run('www.barn.example', 'barn.example', 3);
  rename.run('other.example', 'Byte Barn Ltd', 5);
  database.close();
  const { store } = await openWorld({ folder });
  expect([1, 2, 3, 5].map((id) => store.sources.get(id).site)).toEqual([
    'Byte Barn',
    'Byte Barn',
    'Byte Barn',
    'Byte Barn Ltd',
  ]);
});

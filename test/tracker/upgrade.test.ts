import { describe, expect, test } from 'vitest';
import { DRIVES, guidePage, listPage, productPage, redesignedPage, tablePage } from '../support/pages.ts';
import { trackPage } from '../support/world.ts';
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

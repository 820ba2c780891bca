import { expect, test } from 'vitest';
import { HOUR } from '../../src/time-units.ts';
import { LARGE, MEDIUM, SMALL, teaPage } from '../reader/price/variants/shops.ts';
import { openWorld, startSite } from '../support/world.ts';

async function trackThreeVariants() {
  const [world, site] = [await openWorld(), await startSite()];
  const url = site.put('/tea', teaPage('Shopify'));
  await world.tracker.sources.addAll([{ url, variants: ['250 g', '500 g'] }]);
  await world.advance(2 * HOUR);
  await world.tracker.sources.addAll([{ url, variants: ['1 kg'] }]);
  site.requests.length = 0;
  return {
    world,
    site,
    statuses: async (hours: number) => (await world.advance(hours * HOUR)).map(({ status }) => status),
  };
}

test('variants that were added at different times are checked by one fetch, each at its own price', async () => {
  const { world, site, statuses } = await trackThreeVariants();
  site.put('/tea', teaPage('Shopify', [SMALL, { ...MEDIUM, price: 14 }, { ...LARGE, price: 26 }]));
  expect(await statuses(4)).toEqual(['ok', 'ok', 'ok']);
  expect(await statuses(2)).toEqual([]);
  expect(site.requests).toEqual(['/tea']);
  expect([1, 2, 3].map((id) => world.store.offers.history(id).at(-1)!.amount)).toEqual([
    '8.50',
    '14.00',
    '26.00',
  ]);
});

test('they fail and recover together, and a paused one is left out', async () => {
  const { world, site, statuses } = await trackThreeVariants();
  await world.tracker.sources.updateSource(1, { paused: true });
  site.remove('/tea');
  expect(await statuses(4)).toEqual(['failed', 'failed']);
  site.put('/tea', teaPage('Shopify'));
  expect(await statuses(1)).toEqual(['ok', 'ok']);
  expect(site.requests).toHaveLength(2);
});

import { expect, test } from 'vitest';
import { buildView } from '../../src/tracker/builds/views.ts';
import { openWorld, START } from '../support/world.ts';
import { expectAccessible, expectText, launchBrowser, press, rowsOf } from './harness.ts';
import { lookAt, main, serveSampleSites, toasts } from './pages.ts';

const open = launchBrowser();

const PARTS = [
  '/bytebarn/corvid-c7-7800',
  '/coppercoil/frostline-t120',
  '/partsmith/alderway-b65',
  '/partsmith/ternwing-32gb-ddr5',
  '/rigworks/kestrel-nv3',
  '/bytebarn/halcyon-hx780',
  '/rigworks/voltara-g750',
  '/coppercoil/northgate-m40',
];

test('a new user builds a computer of eight parts from four shops, pasting each part once', async () => {
  const world = await openWorld();
  const sample = await serveSampleSites(world.now, START);
  const page = await open(await world.serve());
  await lookAt(page, ...PARTS.map(sample));
  const variants = page.getByRole('group', { name: 'Which one?' });
  await expectText(main(page), 'Track 8 pages');
  for (const size of ['1 TB', '2 TB']) await variants.locator('label', { hasText: size }).click();
  await press(page, 'Track 8 pages');
  await press(page, 'Add to a build…');
  await page.getByLabel('Name of the new build').fill('Desk computer');
  await press(page.getByRole('dialog'), 'Add');
  await expectText(rowsOf(page, 'Parts'), '2 TB');

  await press(page, 'Find it elsewhere');
  await expectText(page.getByRole('dialog'), 'Track 18 pages');
  await press(page.getByRole('dialog'), 'Track 18 pages');
  await expectText(toasts(page), 'Now tracking 18 more pages');
  await expectText(main(page), 'Cheapest order at least');

  await main(page).getByRole('link', { name: 'Shops' }).click();
  for (const shop of ['Byte Barn', 'Partsmith', 'Copper & Coil']) {
    await press(page, `Shipping and tax at ${shop}`);
    await page.getByLabel('Shipping for one order').fill('8');
    await page.getByLabel('Free shipping from').fill('300');
    await press(page.getByRole('dialog'), 'Save');
  }
  await page.goBack();
  await expectText(main(page), /Cheapest order \$[\d,.]+ from \d shops?, delivered/);
  await expectAccessible(page);

  const { parts } = buildView(world.store, 1, world.now());
  expect(parts.map(({ productId }) => world.store.offers.ofProduct(productId).length)).toEqual([
    3, 4, 3, 3, 4, 3, 3, 3,
  ]);
});

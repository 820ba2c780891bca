import { expect, test } from 'vitest';
import { HOUR } from '../../src/time-units.ts';
import { productPage } from '../support/pages.ts';
import { adverts, SEARCH_PATH, SEARCHES } from '../support/searches.ts';
import { openWorld, startSite } from '../support/world.ts';
import {
  eventually,
  expectAccessible,
  expectText,
  goTo,
  launchBrowser,
  PHONE,
  press,
  rowsOf,
} from './harness.ts';
import { lookAt, main, toasts, trackFound } from './pages.ts';

const open = launchBrowser();

async function openSearch() {
  const [world, site] = [await openWorld(), await startSite()];
  const serve = (ads) => site.put(SEARCH_PATH, SEARCHES.classifieds(ads));
  return { world, site, serve, next: (ads) => serve(ads) && world.advance(6 * HOUR) };
}

test('tracks a search with no results, is told of a cheap one, and sees it fill and empty', async () => {
  const { world, serve, next } = await openSearch();
  const page = await open(await world.serve());
  await lookAt(page, serve([]));
  await trackFound(page);
  await expectText(main(page), 'Nothing is listed now');
  await goTo(page, 'Prices');
  await page.getByRole('link', { name: 'Lumen PVM' }).click();
  await press(page, 'Alert me');
  await page.getByRole('dialog').getByLabel('Price', { exact: true }).fill('210');
  await press(page.getByRole('dialog'), 'Add rule');
  await expectText(main(page), /An item is .*210.* or less/);

  const rows = rowsOf(page, 'Listings');
  await next(adverts(1));
  await expectText(rows, 'lot 0', 'New', '£200.00');
  await next(adverts(4));
  await expectText(main(page), 'Typical price £255.50', '4 items');
  await expectText(rows.last(), 'lot 0', '22% under', '6 hours ago');
  await expectAccessible(page);
  await next([]);
  await expectText(main(page), 'Nothing is listed now');
  await page.getByRole('radio', { name: 'Gone' }).click();
  await eventually(() => rows.count()).toBe(4);
  await goTo(page, 'Overview');
  await expectText(main(page), 'nothing needs attention');
  expect(world.store.alerts.latest()).toMatchObject([{ type: 'item_below' }]);
});

test('dismisses, leaves out and filters on a phone, each with an undo', async () => {
  const { world, serve } = await openSearch();
  await world.tracker.sources.add({ url: serve(adverts(5)) });
  const page = await open(`${await world.serve()}#/prices/lists/1`, { ...PHONE, colorScheme: 'dark' });
  const [count, dialog] = [() => rowsOf(page, 'Listings').count(), page.getByRole('dialog')];
  await press(page, /^Dismiss .* lot 1$/);
  await eventually(count).toBe(4);
  await press(toasts(page), 'Undo');
  await eventually(count).toBe(5);

  await press(page, 'Leave out words…');
  await page.keyboard.type('with stand, boxed');
  await press(dialog, 'Leave out');
  await eventually(count).toBe(3);
  await expectText(main(page), 'Typical price £237.00');
  await expectAccessible(page);
  await press(toasts(page), 'Undo');
  await eventually(count).toBe(5);

  await page.getByRole('searchbox').fill('20m4 OR 14l2');
  await eventually(count).toBe(2);
  await press(page, 'Keep only…');
  await press(dialog, 'Save');
  await page.getByRole('searchbox').fill('');
  await page.getByRole('radio', { name: 'Left out' }).click();
  await eventually(count).toBe(3);
});

test('adverts do not bury the products, and can be found and taken up', async () => {
  const { world, site, serve, next } = await openSearch();
  await world.tracker.sources.add({ url: serve(adverts(30)) });
  await world.tracker.sources.add({ url: site.put('/stand', productPage({ name: 'Zenith Monitor Stand' })) });
  await next(adverts(30).map((ad) => ({ ...ad, price: '£150' })));
  const page = await open(await world.serve());
  await expectText(main(page), 'No drops yet', 'Zenith Monitor Stand', '30 items · typically £150.00');

  await goTo(page, 'Prices');
  const rows = rowsOf(page, 'Listings');
  await eventually(() => rows.count()).toBe(1);
  await page.getByRole('searchbox').fill('monitor');
  await expectText(main(page), '31 products');
  await expectText(rows.first(), 'Zenith');
  await page.getByRole('searchbox').fill('');

  await page.keyboard.press('Control+k');
  await page.keyboard.type('flealist');
  await page.getByRole('dialog').getByText('Lumen PVM | Flealist').click();
  await page.waitForURL(/#\/prices\/lists\/1$/);
  await page.getByRole('checkbox', { name: /lot 2$/ }).check();
  await press(page, 'Tag');
  await page.keyboard.type('retro\n');
  await expectText(rows, 'retro');
  await goTo(page, 'Overview');
  await eventually(() => rowsOf(page, 'Biggest drops').count()).toBe(1);
});

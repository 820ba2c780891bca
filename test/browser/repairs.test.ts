import { expect, test } from 'vitest';
import { learn } from '../../src/index.ts';
import { HOUR } from '../../src/time-units.ts';
import { DRIVES, listPage, productPage as drivePage } from '../support/pages.ts';
import { openWorld, startSite, trackPage } from '../support/world.ts';
import {
  choose,
  eventually,
  expectAccessible,
  expectText,
  goTo,
  launchBrowser,
  press,
  rowsOf,
} from './harness.ts';
import { chooseAction, doubtfulPage, lookAt, main, productPage, toasts } from './pages.ts';

const open = launchBrowser();
const MENU = /^Actions for/;
const OTHER_PRODUCT = drivePage({ name: 'Plover Steel Toaster', price: '150.00' });

async function openOtherProduct() {
  const tracked = await trackPage(drivePage());
  await tracked.next(OTHER_PRODUCT);
  return { ...tracked, page: await open(`${await tracked.world.serve()}#/sources/1/review`) };
}

test('accepting another product records nothing, until it is called the same one', async () => {
  const { page, amounts } = await openOtherProduct();
  await press(page, 'Accept');
  await expectText(page.getByRole('alert'), 'Plover Steel Toaster”, which seems to be another product');
  await expectAccessible(page);
  expect(amounts()).toEqual(['189.99']);

  await press(page, 'It is the same product');
  await expectText(main(page), 'Health OK');
  expect(amounts()).toEqual(['189.99', '150.00']);
  await press(toasts(page), 'Undo');
  await expectText(main(page), 'Health Layout broken');
  expect(amounts()).toEqual(['189.99']);
});

test('a pick on another product’s page leads to tracking it separately', async () => {
  const { page, world, amounts } = await openOtherProduct();
  await press(page, 'Pick the value');
  await press(page.getByRole('region', { name: /^Latest/ }), '£150.00');
  await press(page, 'Use my pick');
  await press(page, 'Track it separately');
  await expectText(toasts(page), 'Now tracking Plover Steel Toaster. Corvid NAS Drive 8TB is paused');
  await expectText(main(page), 'Best price £150.00');
  expect(amounts()).toEqual(['189.99']);
  expect(world.store.sources.all().map(({ paused }) => paused)).toEqual([true, false]);
});

test('the recipe editor asks about another product, and its Undo withdraws the values', async () => {
  const { page, world, amounts } = await openOtherProduct();
  const body = new TextEncoder().encode(OTHER_PRODUCT);
  const { recipe } = learn({ body, url: world.store.sources.get(1).url }, 'price');
  await page.getByRole('link', { name: 'Corvid NAS Drive' }).click();
  await page.getByRole('tab', { name: 'How it is read' }).click();
  await press(page, 'Edit recipe…');
  await page.getByRole('textbox', { name: 'Recipe' }).fill(JSON.stringify(recipe));
  await press(page, 'Use this recipe');
  await press(page.getByRole('dialog'), 'It is the same product');
  await expectText(main(page), /Changed by you.*In use/);
  expect(amounts()).toEqual(['189.99', '150.00']);

  await press(toasts(page), 'Undo');
  await expectText(main(page), /Changed by you.*Undone.*Learned from the page.*In use/);
  expect(amounts()).toEqual(['189.99']);
});

test('a new address that shows another product is tracked beside the old, or taken and undone', async () => {
  const { world, site, amounts } = await trackPage(productPage('$40.00'));
  const page = await open(`${await world.serve()}#/sources/1`);
  const move = async (path: string, name: string, answer: string) => {
    await chooseAction(page, MENU, 'Change address');
    await page
      .getByRole('textbox', { name: 'Address' })
      .fill(site.put(path, productPage('$25.00', { name })));
    await press(page, 'Save');
    await expectText(page.getByRole('dialog').getByRole('alert'), name, 'another product');
    await press(page, answer);
  };

  await move('/renamed', 'Stove Boiler', 'It is the same product');
  await expectText(main(page), '/renamed', '$25.00');
  await press(toasts(page), 'Undo');
  await expectText(main(page), '/page', '$40.00');
  expect(amounts()).toEqual(['40.00']);

  await move('/renamed', 'Stove Boiler', 'It is the same product');
  await page.getByRole('tab', { name: 'How it is read' }).click();
  await press(page, 'Undo change');
  await expectText(page.getByRole('dialog'), '/page', 'deleted with their values');
  expect(amounts()).toEqual(['40.00', '25.00']);
  await press(page, 'Go back');
  await eventually(async () => amounts()).toEqual(['40.00']);

  await move('/toaster', 'Plover Toaster', 'Track it separately');
  await expectText(main(page), 'Plover Toaster', 'Best price $25.00');
  expect(world.store.sources.get(1)).toMatchObject({ url: site.address('/page'), paused: false });
  expect(amounts()).toEqual(['40.00']);
});

test('a pick is made on an earlier snapshot, made again, and undone only once', async () => {
  const { world, next, amounts } = await trackPage(productPage('$40.00'));
  await next(doubtfulPage('Fieldfare Kettle', ['$30.00', '$34.00']));
  await next(doubtfulPage('Fieldfare Kettle', ['$31.00', '$35.00']));
  const page = await open(`${await world.serve()}#/sources/1/review`);
  const pick = async (amount: string) => {
    await press(page, amount);
    await press(page, 'Use my pick');
    await expectText(main(page), 'Health OK');
  };

  await choose(page, 'Snapshot to pick on', 'Jun 10, 2026, 3:00 PM');
  await press(page, 'Pick the value');
  await pick('$34.00');
  expect(amounts()).toEqual(['40.00', '34.00', '35.00']);
  await chooseAction(page, MENU, 'Pick the value');
  await expectText(main(page), 'The latest page was read well');
  await expectAccessible(page);
  await pick('$31.00');
  expect(amounts()).toEqual(['40.00', '30.00', '31.00']);

  await page.getByRole('tab', { name: 'How it is read' }).click();
  await press(page, 'Undo change');
  await expectText(toasts(page), 'The change is undone');
  expect(amounts()).toEqual(['40.00', '34.00', '35.00']);
  await page.keyboard.press('Control+z');
  await expectText(toasts(page), 'nothing was undone');
  expect(amounts()).toEqual(['40.00', '34.00', '35.00']);
});

test('a deleted source is brought back from Sources, or by adding it again', async () => {
  const { world, site, next, amounts } = await trackPage(productPage('$40.00'));
  await next(productPage('$38.00'));
  await world.tracker.sources.deleteSource(1);
  const page = await open(`${await world.serve()}#/sources`);
  await expectText(rowsOf(page, 'Deleted'), 'Fieldfare Kettle', 'just now');
  await expectAccessible(page);
  await press(page, 'Bring back Fieldfare Kettle');
  await expectText(rowsOf(page, 'Sources'), 'Fieldfare Kettle');
  await eventually(() => rowsOf(page, 'Deleted').count()).toBe(0);

  await world.tracker.sources.deleteSource(1);
  await lookAt(page, site.address('/page?utm_source=mail'));
  await press(page, /^Track( anyway)?$/);
  await expectText(toasts(page), 'had been deleted, and is back with its history');
  await expectText(main(page), 'Best price $38.00');
  expect(amounts()).toEqual(['40.00', '38.00']);
});

test('a list that loses a page or meets its limit says so, and what was not seen is not checked', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const serveSecond = () => site.put('/second', listPage(DRIVES.slice(3)));
  await world.tracker.sources.add({ url: site.put('/first', listPage(DRIVES.slice(0, 3), serveSecond())) });
  const page = await open(`${await world.serve()}#/sources/1`);
  const unchecked = () => rowsOf(page, 'Listings').filter({ hasText: 'Not checked' }).count();
  const limitTo = async (pages: string) => {
    await press(page, 'Advanced…');
    await expectText(page.getByRole('dialog'), 'up to 100 pages');
    await page.getByLabel('Most pages').fill(pages);
    await press(page, 'Save');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await world.advance(6 * HOUR);
  };

  site.remove('/second');
  await world.advance(6 * HOUR);
  await expectText(main(page), 'Partly read', 'Page 2 of the list is missing', '6 items');
  await eventually(unchecked).toBe(3);
  await page.getByRole('link', { name: 'Ibis Memory Kit' }).click();
  await expectText(rowsOf(page, 'Shops'), 'was £88.25', 'Not checked', '6 hours ago');
  await page.goBack();

  serveSecond();
  await limitTo('1');
  await expectText(main(page), 'past the limit of 1 page', '6 items');
  expect(await unchecked()).toBe(3);
  await goTo(page, 'Overview');
  await expectText(main(page), 'nothing needs attention', '6 items');
  expect(await main(page).innerText()).not.toContain('Partly read');
  await page.goBack();
  await limitTo('');
  await expectText(main(page), 'Health OK');
  await eventually(unchecked).toBe(0);
});

import { expect, test } from 'vitest';
import { hostilePage, KETTLE, PIXEL } from '../support/workbench-pages.ts';
import { openWorld, startSite, trackPage } from '../support/world.ts';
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

const open = launchBrowser();

const view = (page, name: string) => page.getByRole('tab', { name }).click();
const pickOf = (page) => page.getByRole('region', { name: 'Pick' });
const previewOf = (page) => page.frameLocator('iframe');
const marked = (page) => page.getByRole('listbox', { name: 'Source' }).locator('mark');

function drop(place, name: string, text: string) {
  return place.evaluate(
    (element, [name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      const target = element.contentDocument?.body ?? element;
      target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );
}

async function openKettle(options = {}) {
  const [world, site] = [await openWorld(), await startSite()];
  site.put('/site.css', 'h1 { color: rgb(0, 100, 0) }', 'text/css');
  site.put('/kettle.png', PIXEL, 'image/png');
  const url = site.put('/kettle?name=a%26b', KETTLE);
  const page = await open(`${await world.serve()}#/workbench?${new URLSearchParams({ url })}`, options);
  return { world, site, page };
}

test('a page shows with its styles, and a pick is the same in every view and is tracked in one click', async () => {
  const { world, page } = await openKettle();
  const preview = previewOf(page);
  const colour = () => preview.locator('h1').evaluate((h1) => getComputedStyle(h1).color);
  await eventually(colour).toBe('rgb(0, 100, 0)');
  await eventually(() => preview.getByRole('img').getAttribute('src')).toMatch(/^data:image\/png/);
  await preview.getByText('Add to basket').click();
  await expectText(pickOf(page), 'Add to basket');
  await page.keyboard.press('ArrowLeft');
  await expectText(pickOf(page), '£40.00', 'span.price');
  await expectAccessible(page);
  await page.getByText('Styles and pictures').click();
  await eventually(colour).toBe('rgb(0, 0, 0)');

  await view(page, 'Tree');
  await expectText(page.getByRole('treeitem', { selected: true }), '<span class="price">');
  await expectText(marked(page), '<span class="price">');
  await expectAccessible(page);

  await press(page, 'Track price');
  await press(page, 'Tracked: show it');
  await expectText(page.getByRole('main'), 'Fieldfare Kettle', '£40.00');
  expect(world.store.offers.history(1)).toMatchObject([{ amount: '40.00', currency: 'GBP' }]);
});

test('tables, search, links, metadata, the report and SQL work on a phone, in the dark', async () => {
  const { world, page } = await openKettle({ ...PHONE, colorScheme: 'dark' });
  await view(page, 'Tables');
  await expectText(page.getByRole('grid', { name: 'Table 0' }), 'Model 1×2', 'Measures 2×1');
  await page.getByRole('gridcell', { name: 'Heron' }).click();
  await page.keyboard.press('ArrowRight');
  await expectText(page.getByRole('main'), 'column 1, row 3');
  await expectText(pickOf(page), '1.7');
  await expectAccessible(page);
  await press(page, 'Track this table');
  await page.getByRole('button', { name: 'Tracked: show it' }).waitFor();
  expect(world.store.sources.get(1).kind).toBe('table');

  await view(page, 'Search');
  await page.getByRole('searchbox').fill('[');
  await expectText(page.getByRole('tabpanel'), 'Nothing matches');
  await page.getByRole('radio', { name: 'Pattern' }).click();
  await expectText(page.getByRole('tabpanel'), 'is not valid');
  await page.getByRole('searchbox').fill('^\\d{4}$');
  await page.getByRole('listbox', { name: '2 results' }).press('End');
  await expectText(pickOf(page), '3000');
  await expectAccessible(page);

  await view(page, 'Links');
  await expectText(page.getByRole('option'), /Add to basket http:.*\/basket\?add=1/);
  await view(page, 'Metadata');
  await expectText(page.getByRole('option'), 'description Boils in a minute');
  await view(page, 'Report');
  await page.getByRole('option', { name: 'has no open element to close' }).click();
  await view(page, 'Tree');
  await expectText(page.getByRole('option', { selected: true }), '10 </i>');

  await view(page, 'SQL');
  await page.getByLabel('Query', { exact: true }).fill('SELECT Model FROM table_0');
  await page.keyboard.press('Control+Enter');
  await expectText(rowsOf(page, 'Result'), '0 Wren 1 Heron');
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'My data' }).click();
  await page.getByLabel('Query', { exact: true }).fill('DELETE FROM sources');
  await press(page, 'Run');
  await expectText(page.getByRole('alert'), 'Only a query that reads');
});

test('a hostile snapshot runs nothing and asks for nothing', async () => {
  const trap = await startSite();
  const { world } = await trackPage(hostilePage(trap.address('/')), { kind: 'price' });
  const page = await open(`${await world.serve()}#/workbench?check=1`);
  for (const text of ['Fieldfare Kettle', 'Script link', 'Plain link', 'Send']) {
    await previewOf(page).getByText(text).click();
    await expectText(pickOf(page), text);
  }
  await expectText(page.getByRole('main'), 'Snapshot of');
  expect(await page.title()).toBe('Workbench · Tidemark');
  expect(trap.requests).toEqual([]);
});

test('a large file is drawn in part and walked by keyboard; a dropped one replaces it', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const page = await open(await world.serve());
  await goTo(page, 'Workbench');
  await expectText(page.getByRole('main'), 'Look inside any page');
  await expectAccessible(page);
  await page.getByLabel('Address').fill(site.address('/missing'));
  await page.keyboard.press('Enter');
  await expectText(page.getByRole('main'), '404', 'Try again');

  const items = Array.from({ length: 30_000 }, (_, number) => `<item><name>Item ${number}</name></item>`);
  const buffer = Buffer.from(`<?xml version="1.0"?><stock>${items.join('')}</stock>`);
  await page.locator('input[type=file]').setInputFiles({ name: 'stock.xml', mimeType: 'text/xml', buffer });
  const tree = page.getByRole('tree');
  await tree.press('End');
  await expectText(page.getByRole('treeitem', { selected: true }), 'Item 29999');
  await expectText(marked(page), '29999');
  expect(await page.getByRole('treeitem').or(page.getByRole('option')).count()).toBeLessThan(120);
  for (const key of ['Home', 'ArrowDown', 'ArrowLeft']) await tree.press(key);
  await eventually(() => page.getByRole('treeitem').count()).toBe(2);

  const csv = 'Port,Height\nNess,4.2\nHolm,3.9\n';
  await drop(tree, 'kettle.html', KETTLE);
  await previewOf(page).getByRole('heading').click();
  await expectText(pickOf(page), 'Fieldfare Kettle');
  await drop(page.locator('iframe'), 'tides.csv', csv);
  await page.getByText('Holm,3.9').click({ position: { x: 48, y: 8 } });
  await expectText(pickOf(page), '3.9', 'column Height, row Holm');
  await press(page, 'Track value');
  await page.getByLabel('Address of the page').fill(site.put('/tides.csv', csv, 'text/csv'));
  await page.keyboard.press('Enter');
  await press(page, 'Tracked: show it');
  await expectText(page.getByRole('main'), '3.9');
});

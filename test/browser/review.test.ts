import { expect, test } from 'vitest';
import { HOUR } from '../../src/time-units.ts';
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
import { chartPoints, chooseAction, doubtfulPage, lookAt, main, productPage, trackFound } from './pages.ts';

const open = launchBrowser();

const WITH_OTHER_AMOUNTS = productPage('$40.00', {
  extra: '<p>With the filter pack: <b id="bundle">$52.00</b></p><p>Gift wrap <i id="wrap">$3.50</i></p>',
});

async function openBreak() {
  const tracked = await trackPage(productPage('$40.00'));
  tracked.serve(doubtfulPage());
  await tracked.world.advance(6 * HOUR);
  await tracked.world.advance(6 * HOUR);
  const page = await open(await tracked.world.serve());
  await page.getByRole('link', { name: 'Review' }).click();
  await expectText(page.getByRole('region', { name: /^Last read/ }).locator('mark'), '$40.00');
  return { ...tracked, page };
}

test('a price is corrected by a runner-up, by pointing and by hand, and the correction is tracked', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const page = await open(await world.serve());
  const found = page.getByRole('region', { name: /^Found/ });
  await lookAt(page, site.put('/kettle', WITH_OTHER_AMOUNTS));
  await expectText(found, '$40.00');

  await press(page, 'Use 52.00');
  await expectText(found, '$52.00');
  await press(page, 'Undo my corrections');
  await expectText(found, '$40.00');

  await press(page, 'Pick the value');
  await expectAccessible(page);
  await press(page, '$3.50');
  await expectText(found, '$3.50');

  await press(page, 'Pick the value');
  await press(page, 'Set by hand…');
  await choose(page, 'Find it by', 'A CSS selector');
  await page.getByRole('textbox', { name: 'Selector' }).fill('#nothing');
  await press(page, 'Use this');
  await expectText(page.getByRole('dialog').getByRole('alert'), '#nothing');
  await page.getByRole('textbox', { name: 'Selector' }).fill('#bundle');
  await press(page, 'Use this');
  await expectText(found, '$52.00');

  await trackFound(page);
  await expectText(main(page), 'Best price $52.00');
});

test('an unsure reading says so, and is left out when many pages are tracked at once', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const page = await open(await world.serve());
  await lookAt(page, site.put('/vague', doubtfulPage('Teapot')), site.put('/kettle', productPage('$40.00')));
  await expectText(main(page), 'Unsure', 'Track 1 page');

  await page.getByRole('listitem').getByRole('button', { name: 'Preview' }).first().click();
  await expectText(page.getByRole('dialog'), 'Tidemark is unsure about this', 'Track anyway');
  await press(page, 'Track anyway');
  await expectText(main(page), 'Teapot', 'Tracked');
  expect(world.store.sources.all()).toMatchObject([{ title: 'Teapot', status: 'ok' }]);
});

test('picking the value after a break heals the history', async () => {
  const { page, amounts } = await openBreak();
  await expectAccessible(page);
  await press(page, 'Pick the value');
  await press(page, '$35.00');
  await expectText(main(page), 'Price: $35.00');
  expect(amounts()).toEqual(['40.00']);

  await press(page, 'Use my pick');
  await expectText(page.getByRole('alertdialog'), '2 checks filled in');
  await expectText(main(page), 'Health OK', '$35.00');
  expect(amounts()).toEqual(['40.00', '35.00']);
});

test('accepting the best guess records it', async () => {
  const { page, amounts } = await openBreak();
  const guess = await page.getByRole('region', { name: /^Best guess/ }).innerText();
  await press(page, 'Accept');
  await expectText(main(page), 'Health OK');
  expect(amounts()).toEqual(['40.00', /\$([\d.]+)/.exec(guess)![1]]);
});

test('ignoring a break records nothing, and leaves the warning on its source', async () => {
  const { page, amounts } = await openBreak();
  await press(page, 'Ignore');
  await expectText(main(page), 'Health Layout broken');
  await goTo(page, 'Alerts');
  await expectText(main(page), 'No new alerts', 'can no longer be read');
  expect(amounts()).toEqual(['40.00']);
});

test('a value is picked, tracked and charted', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const weather = (humidity: number) =>
    site.put('/now', `<title>Weather</title><p>Wind: 12 km/h</p><p>Humidity: ${humidity}%</p>`);
  const page = await open(await world.serve());
  await lookAt(page, weather(61));
  await choose(page, 'Kind', 'Single value');
  await press(page, 'Pick the value');
  await press(page, '61%');
  await expectText(page.getByRole('region', { name: /^Found/ }), 'Humidity 61');
  await trackFound(page);

  weather(74);
  await world.advance(HOUR);
  await expectText(main(page), 'Humidity 74');
  await eventually(() => chartPoints(page)).toBe(2);
  await expectAccessible(page);
});

test('a table shows its rows, and a chart of the chosen one', async () => {
  const rivers = (level: number) => `<title>Rivers</title><table><tr><th>River<th>Level<th>Flow
    <tr><td>Alder<td>1.2<td>30<tr><td>Birch<td>${level}<td>41<tr><td>Cedar<td>0.8<td>12</table>`;
  const { world, serve } = await trackPage(rivers(2.4), { kind: 'table' });
  serve(rivers(2.9));
  await world.advance(6 * HOUR);
  const page = await open(`${await world.serve()}#/sources/1`);

  await expectText(rowsOf(page, 'Rows'), 'Birch 2.9 41');
  await eventually(() => chartPoints(page)).toBe(1);
  await page.getByRole('combobox', { name: 'Row' }).click();
  await page.getByRole('option', { name: 'Birch' }).click();
  await eventually(() => chartPoints(page)).toBe(2);
  await choose(page, 'Column', 'Flow');
  await eventually(() => chartPoints(page)).toBe(1);
  await expectAccessible(page);
});

test('shops in two currencies are compared only at a rate that the user set, in their locale', async () => {
  const name = 'Fieldfare Copper Stove Kettle';
  const { world, site } = await trackPage(productPage('$1,040.00', { name }));
  await world.tracker.sources.add({ url: site.put('/euro', productPage('€900.00', { name })) });
  const page = await open(`${await world.serve()}#/prices/1`, { locale: 'de-DE' });

  await expectText(main(page), 'Is this the same product?');
  await press(page, /^Merge with/);
  await expectText(main(page), '2 shops', 'Best price 1.040,00 $', 'Prices in EUR are not compared');
  await eventually(() => page.getByRole('figure').count()).toBe(2);

  await press(page, 'Set rates');
  await page.getByLabel('1 EUR in USD').fill('1,1');
  await press(page, 'Save');
  await expectText(main(page), 'Best price 990,00 $', 'at the rate that you set');
  await eventually(() => page.getByRole('figure').count()).toBe(1);
  await eventually(() => chartPoints(page)).toBe(2);
  await goTo(page, 'Settings');
  await expectText(main(page), '1 EUR = 1,1 USD');
});

test('markup in a name stays text, also when it is renamed', async () => {
  const { world } = await trackPage(productPage('$40.00', { name: 'Kettle &lt;b&gt;bold&lt;/b&gt;' }));
  const page = await open(`${await world.serve()}#/prices/1`);
  await expectText(page.getByRole('heading', { level: 1 }), 'Kettle <b>bold</b>');

  await chooseAction(page, 'Product actions', 'Rename');
  await page.getByRole('textbox', { name: 'Name' }).fill('<i>Tea</i> kettle');
  await page.keyboard.press('Enter');
  await expectText(page.getByRole('heading', { level: 1 }), '<i>Tea</i> kettle');
});

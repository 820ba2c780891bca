import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { createApp } from '../../src/api/app.ts';
import { serveApp } from '../../src/api/server.ts';
import { openSample } from '../../src/demo/sample.ts';
import { learn } from '../../src/reader/learn.ts';
import { HOUR } from '../../src/time-units.ts';
import { openWorld, START, startSite, trackPage } from '../support/world.ts';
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
import { lookAt, main, productPage, trackFound } from './pages.ts';

const open = launchBrowser();

function heading(page: Page) {
  return page.getByRole('heading', { level: 1 });
}

/** Opens the palette, types, and takes the option that is then under the cursor. */
async function command(page: Page, text: string, option: string) {
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('dialog', { name: 'Command palette' }).waitFor();
  await page.keyboard.type(text);
  await expectText(page.locator('[role="option"][data-focused]'), option);
  await page.keyboard.press('Enter');
}

async function tabTo(page: Page, name: string) {
  const target = page.getByRole('button', { name, exact: true });
  await target.waitFor();
  for (let presses = 0; presses < 40; presses++) {
    if ((await target.and(page.locator(':focus')).count()) > 0) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`The Tab key does not reach ${name}.`);
}

/** Drags from outside the window, as the desktop would. */
async function drop(page: Page, dropped: { link: string } | { name: string; content: string }) {
  const dataTransfer = await page.evaluateHandle(`{
    const { link, name, content } = ${JSON.stringify(dropped)};
    const data = new DataTransfer();
    if (link) data.setData('text/uri-list', link);
    else data.items.add(new File([content], name));
    data;
  }`);
  await main(page).dispatchEvent('dragover', { dataTransfer });
  await page.getByText('Drop it anywhere').waitFor();
  await main(page).dispatchEvent('drop', { dataTransfer });
}

/** An answer that does not come until it is released. */
function heldPage(markup: string) {
  const { promise, resolve } = Promise.withResolvers<void>();
  const answer = () => promise.then(() => new Response(markup, { headers: { 'content-type': 'text/html' } }));
  return { answer, release: () => resolve() };
}

test('a price is tracked, given a target, found again and deleted by keyboard alone', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const page = await open(await world.serve());
  const { keyboard } = page;
  await expectText(main(page), 'Paste an address');
  await keyboard.insertText(site.put('/kettle', productPage('$40.00')));
  await keyboard.press('Enter');
  await tabTo(page, 'Track');
  await keyboard.press('Enter');
  await expectText(main(page), 'Best price $40.00');

  await tabTo(page, 'Add rule');
  await keyboard.press('Enter');
  await page.getByRole('dialog').locator('input:focus').waitFor();
  await keyboard.press('ControlOrMeta+a');
  await keyboard.type('35\n');
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  site.put('/kettle', productPage('$34.00'));
  await command(page, 'check all', 'Check all sources now');
  await page.getByText('Checked Fieldfare Kettle.').waitFor();
  await keyboard.type('go');
  await expectText(page.getByRole('region', { name: 'Targets hit' }), 'Fieldfare Kettle', '34');
  await command(page, 'kettle', '$34.00');
  await expectText(main(page), 'Best price $34.00');

  await keyboard.type('gs');
  await tabTo(page, 'Actions for Fieldfare Kettle');
  await keyboard.press('ArrowUp');
  await page.getByRole('menuitem', { name: 'Delete' }).and(page.locator(':focus')).waitFor();
  await keyboard.press('Enter');
  await expectText(main(page), 'No sources yet');
  await keyboard.press('ControlOrMeta+z');
  await expectText(rowsOf(page, 'Sources'), 'Fieldfare Kettle');
});

test('the palette finds programmes and sources, and what is followed is on the overview', async () => {
  const { world } = await trackPage(
    `<tv><channel id="one.example"><display-name>Harbour One</display-name></channel>
    <programme channel="one.example" start="20260610120000 +0000" stop="20260613130000 +0000"><title>Tide Tables</title></programme></tv>`,
    { title: 'Coast listings' },
  );
  const page = await open(await world.serve());
  await expectText(heading(page), 'Overview');
  await command(page, 'tide tab', 'Harbour One');
  await press(page, 'Follow');
  await press(page.getByRole('dialog'), 'All showings');
  await expectText(rowsOf(page, 'Matching programmes'), 'Tide Tables');
  await goTo(page, 'Overview');
  await expectText(page.getByRole('region', { name: 'Coming up' }), 'Tide Tables', 'in 3 hours');

  await command(page, 'coast', 'Coast listings');
  await expectText(heading(page), 'Coast listings');
  await press(page, 'Search');
  await expectText(page.getByRole('listbox'), 'Workbench', 'Add a page');
  await expectAccessible(page);
  await page.keyboard.type('zebra');
  await expectText(page.getByRole('dialog'), 'Nothing matches');
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.keyboard.press('?');
  await expectText(page.getByRole('dialog'), 'Keyboard shortcuts', 'Prices G P');
  await expectAccessible(page);
});

test('Back restores the view of that time, and a restart the latest view and theme', async () => {
  const rows = Array.from(
    { length: 80 },
    (_, index) => `<tr><td>Hinge model ${1000 + index}<td>$${index + 1}.50`,
  );
  const { world } = await trackPage(
    `<title>Hinges</title><table><tr><th>Item<th>Price${rows.join('')}</table>`,
  );
  const home = await world.serve();
  const page = await open(`${home}#/prices`);
  const search = page.getByRole('searchbox');
  await search.fill('hinge');
  await expectText(main(page), '80 products');
  await page.evaluate('new Promise((done) => { onscroll = done; scrollTo(0, 900); }).then(() => {})');

  await goTo(page, 'Alerts');
  await expectText(heading(page), 'Alerts');
  await goTo(page, 'Prices');
  await search.fill('1007');
  await expectText(main(page), '1 product');
  await page.goBack();
  await page.goBack();
  await eventually(() => search.inputValue()).toBe('hinge');
  await eventually(() => page.evaluate('scrollY')).toBe(900);

  await command(page, 'dark', 'Use the dark theme');
  await page.goto('about:blank');
  await page.goto(home);
  await expectText(main(page), 'Prices', '1 product', 'Hinge model 1007');
  expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe('rgb(21, 23, 27)');
  await goTo(page, 'Settings');
  await page.getByRole('radio', { name: 'System' }).click();
  expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe('rgb(255, 255, 255)');
});

test('a dropped link is previewed, a page opens in the workbench, and other files are imported', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const link = site.put('/kettle', productPage('$40.00'));
  const page = await open(`${await world.serve()}#/alerts`);

  await drop(page, { link });
  await expectText(main(page), 'Found 1 price', '$40.00');
  await drop(page, { name: 'saved.html', content: productPage('$12.00', { name: 'Saved Teapot' }) });
  await expectText(main(page), 'Workbench', 'Saved Teapot');
  await goTo(page, 'Alerts');
  await drop(page, {
    name: 'marks.html',
    content: `<!DOCTYPE NETSCAPE-Bookmark-file-1><DT><A HREF="${link}">Kettle</A>`,
  });
  await expectText(page.getByRole('dialog'), 'marks.html', 'Kettle');
  await press(page, 'Cancel');
  await drop(page, { name: 'feed.json', content: '{"tide": 4}' });
  await press(page, 'Open in the workbench');
  await expectText(main(page), 'Workbench', 'JSON');
});

test('checks and a batch of addresses show their progress, and can be cancelled', async () => {
  const { world, site, serve, amounts } = await trackPage(productPage('$40.00'));
  await world.tracker.sources.add({
    url: (await startSite()).put('/quick', productPage('$9.00', { name: 'Mug' })),
  });
  const held = heldPage(productPage('$38.00'));
  serve(held.answer);
  const page = await open(`${await world.serve()}#/sources`);

  await press(page, 'Check all');
  await page.getByRole('progressbar', { name: 'Checked 1 of 2…' }).waitFor();
  await expectAccessible(page);
  await press(page, 'Cancel');
  await page.getByText('Cancelled. The checks that had finished are kept.').waitFor();
  expect(amounts()).toEqual(['40.00']);

  await lookAt(page, ...['a', 'b', 'c', 'd', 'e'].map((name) => site.put(`/kettle-${name}`, held.answer)));
  await page.getByRole('progressbar', { name: 'Read 0 of 5…' }).waitFor();
  await press(page, 'Cancel');
  held.release();
  await expectText(main(page), 'Track 3 pages', 'Not read yet');
  expect(site.requests).not.toContain('/kettle-d');
  await press(page, 'Read the rest');
  await expectText(main(page), 'Track 5 pages');
});

test('making the sample data shows its progress, and can be cancelled', async () => {
  const world = await openWorld();
  const app = createApp(world, openSample);
  const { url, close } = await serveApp(app, world, { port: 0 });
  onTestFinished(() => app.close().then(close));
  const page = await open(url);
  await press(page, 'Try sample data');
  await page.locator('[role="progressbar"][aria-valuenow]').waitFor();
  await press(page, 'Cancel');
  await expectText(main(page), 'Just looking?');
  expect((await fetch(`${url}sample/`, { redirect: 'manual' })).status).toBe(303);
});

test('being offline and a disk fault each have a banner for as long as they last', async () => {
  const { world } = await trackPage(productPage('$40.00'));
  const page = await open(await world.serve());
  world.store.settings.set('offlineSince', START - HOUR);
  Object.assign(world, { fault: 'The disk is full, so checks cannot be stored.' });
  await expectText(main(page), 'offline since Jun 10, 2026, 8:00 AM', '$40.00');
  await expectText(page.getByRole('alert'), 'The disk is full');
  await expectAccessible(page);

  world.store.settings.set('offlineSince', null);
  Object.assign(world, { fault: undefined });
  await eventually(() => page.locator('.banner').count()).toBe(0);
});

test('another table of a page is chosen, and another column to tell its rows apart', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const tides = ['Dover', 'Leith', 'Oban', 'Wick', 'Hull'].map(
    (port, index) => `<tr><td>${port}<td>${index + 4}<td>${index + 1}`,
  );
  const markup = `<title>Coast</title><table><tr><th>Port<th>High<th>Low${tides.join('')}</table>
    <table><tr><th>Buoy<th>Code<th>Swell<tr><td>North<td>NB<td>2<tr><td>South<td>SB<td>3</table>`;
  const page = await open(await world.serve());
  await lookAt(page, site.put('/coast', markup));
  await expectText(main(page), 'Found 5 rows');
  await choose(page, 'Table', 'Buoy, Code, Swell (2 rows)');
  await expectText(main(page), 'Found 2 rows');
  await choose(page, 'Tell rows apart by', 'Code');
  await expectText(main(page), 'Tell rows apart by Code');
  await trackFound(page);
  expect(world.store.recipes.current(1).recipe).toMatchObject({
    keyColumn: 'Code',
    profile: { rowCount: 2 },
  });
});

test('an edited recipe is refused or used, and past snapshots are corrected after a preview', async () => {
  const prices = (price: string, member: string) =>
    productPage(price, { extra: `<p>Members: <b id="member">${member}</b></p>` });
  const { world, next, amounts } = await trackPage(prices('$40.00', '$36.00'));
  await next(prices('$39.00', '$35.00'));
  const page = await open(`${await world.serve()}#/sources/1`);
  await page.getByRole('tab', { name: 'How it is read' }).click();
  await press(page, 'Edit recipe…');
  const editor = page.getByRole('textbox', { name: 'Recipe' });
  await editor.fill('{"kind": ');
  await press(page, 'Use this recipe');
  await expectText(page.getByRole('alert'), 'not JSON');
  await expectAccessible(page);

  const body = new TextEncoder().encode(prices('$39.00', '$35.00'));
  const hints = { fields: { amount: { by: 'css', selector: '#member' } } } as const;
  await editor.fill(
    JSON.stringify(learn({ body, url: world.store.sources.get(1).url }, 'price', hints).recipe),
  );
  await press(page, 'Use this recipe');
  await expectText(main(page), /Changed by you.*In use/);

  await press(page, 'Read past snapshots again…');
  await expectText(page.getByRole('dialog'), 'Nothing new');
  await page.getByText('Also the checks that gave values').click();
  await expectText(rowsOf(page, 'Changes'), '$36.00');
  await expectAccessible(page);
  expect(amounts()).toEqual(['40.00', '35.00']);
  await press(page, 'Correct the history');
  await eventually(async () => amounts()).toEqual(['36.00', '35.00']);
});

import { expect, test } from 'vitest';
import { PRICE_LOST_DAY } from '../../src/demo/sites/shops.ts';
import { listenOnLoopback } from '../../src/listen.ts';
import { DAY, HOUR } from '../../src/time-units.ts';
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
import {
  chartPoints,
  chooseAction,
  lookAt,
  main,
  productPage,
  serveSampleSites,
  trackFound,
} from './pages.ts';

const open = launchBrowser();

/** What a sample shop asks now, straight from its markup. */
async function askedAt(address: string) {
  const markup = await (await fetch(address)).text();
  return `$${/itemprop="price" content="([\d.]+)"/.exec(markup)![1]}`;
}

test('a product, a list and a guide are tracked through a new price, a break and a restart', async () => {
  const daysBeforeBreak = 14;
  const world = await openWorld();
  const sample = await serveSampleSites(world.now, START + (daysBeforeBreak - PRICE_LOST_DAY) * DAY);
  const monitor = sample('/partsmith/lumora-27q');
  const page = await open(await world.serve());

  await expectText(main(page), 'Paste an address to start tracking');
  await expectAccessible(page);
  await page.getByLabel('Addresses').fill(monitor);
  await press(page, 'Preview');
  const firstPrice = await askedAt(monitor);
  await expectText(
    page.getByRole('region', { name: 'Found 1 price at Partsmith' }),
    'Lumora 27Q',
    firstPrice,
  );
  await expectText(page.locator('mark[data-field="amount"]'), firstPrice);
  await expectAccessible(page);
  await trackFound(page);
  await expectText(main(page), `Best price ${firstPrice}`, 'too little history');
  await eventually(() => chartPoints(page)).toBe(1);
  const productAddress = page.url();

  await lookAt(page, sample('/diskdepot'));
  await expectText(main(page), 'Found 10 items on the first page');
  await trackFound(page);
  await eventually(() => rowsOf(page, 'Listings').count()).toBeGreaterThan(10);

  await lookAt(page, sample('/tellyguide'));
  await expectText(main(page), /Found \d+ programmes/, 'Harbour One', 'names no time zone');
  await page.getByRole('combobox', { name: 'Time zone' }).fill('New York');
  await page.getByRole('option', { name: 'America/New York' }).click();
  await expectText(rowsOf(page, 'Found').first(), 'Jun 10, 4:00 AM');
  await expectAccessible(page);
  await trackFound(page);
  await expectText(main(page), 'Harbour One', 'Wild Earth');

  await page.goto(productAddress);
  while ((await askedAt(monitor)) === firstPrice) await world.advance(DAY);
  await expectText(main(page), `Best price ${await askedAt(monitor)}`);
  await eventually(() => chartPoints(page)).toBe(2);

  await world.advance(START + (daysBeforeBreak - 1) * DAY - world.now());
  const lastPrice = await askedAt(monitor);
  await expectText(rowsOf(page, 'Shops'), lastPrice, 'just now');
  const changes = world.store.offers.history(1).length;
  await eventually(() => chartPoints(page)).toBe(changes);
  await world.advance(DAY);
  await world.advance(6 * HOUR);

  const expectBreakShown = async () => {
    await expectText(page.getByRole('alert'), 'Layout broken: Partsmith', 'The price is gone');
    await expectText(page.getByRole('list', { name: 'Legend' }), 'Layout broken');
    await expectText(rowsOf(page, 'Shops'), `was ${lastPrice}`);
    expect(await chartPoints(page)).toBe(changes);
  };
  await expectBreakShown();

  await world.restart();
  await page.reload();
  await expectBreakShown();
  await goTo(page, 'Sources');
  await expectText(rowsOf(page, 'Sources').first(), 'Lumora 27Q', 'Layout broken');
  await expectText(main(page), '3 sources', 'Disk Depot', 'Telly Guide');
  await goTo(page, 'Guide');
  await expectText(main(page), 'Harbour One');
});

test('a bad address gets one plain sentence, and is not tracked', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const deadHost = await listenOnLoopback(() => new Response());
  await deadHost.close();
  const cases = [
    ['shop kettle', /is not a web address/],
    [deadHost.url, /refused|reach/],
    [site.address('/missing'), /404/],
    [site.put('/manual.pdf', '%PDF-1.7\n', 'application/pdf'), /PDF/],
    [site.put('/about', '<title>About</title><p>We like kettles.</p>'), /no|nothing/i],
  ] as const;
  const page = await open(await world.serve());

  for (const [address, cause] of cases) {
    await lookAt(page, address);
    await expectText(page.getByRole('alert'), cause);
    expect(await page.getByRole('alert').innerText()).toMatch(/^(?!.*\. [A-Z]).*\.$/);
    expect(await page.getByRole('button', { name: 'Track', disabled: false }).count()).toBe(0);
  }
  await expectAccessible(page);
});

test('many addresses are tracked in one press, and a bad one holds up no other', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const names = ['Kettle', 'Toaster', 'Blender', 'Juicer', 'Grinder'];
  const addresses = names.map((name, index) =>
    site.put(`/${name}`, productPage(`$${index + 20}.00`, { name })),
  );
  const page = await open(await world.serve());

  await lookAt(page, site.address('/missing'), ...addresses, addresses[0]!);
  await expectText(main(page), '404', 'Kettle · $20.00', 'Grinder · $24.00');
  await expectAccessible(page);
  await press(page, 'Track 5 pages');
  await eventually(() => page.getByText('Tracked', { exact: true }).count()).toBe(5);
  await goTo(page, 'Prices');
  await expectText(main(page), '5 products');
});

test('a source is checked, paused, rescheduled, moved, deleted and restored', async () => {
  const { world, site, serve, amounts } = await trackPage(productPage('$40.00'));
  const page = await open(`${await world.serve()}#/sources/1`);
  const menu = 'Actions for Fieldfare Kettle';

  serve(productPage('$38.00'));
  await press(page, 'Check now');
  await expectText(rowsOf(page, 'Listings'), '$38.00');

  await choose(page, 'Check', 'Every 3 hours');
  await expectText(main(page), 'Next check in 3 hours');
  await press(page, 'Advanced…');
  await page.getByLabel('Check at these times of day').fill('8:00, 20:30');
  await page.getByLabel('Headers').fill('Accept-Language: de');
  await expectAccessible(page);
  await press(page, 'Save');
  await expectText(main(page), 'At 08:00, 20:30');
  await press(page, 'Advanced…');
  await expectText(page.getByRole('dialog'), /Keep sending Accept-Language/i);
  await page.keyboard.press('Escape');

  await chooseAction(page, menu, 'Pause');
  await expectText(main(page), 'Next check paused');
  expect(await world.advance(DAY)).toEqual([]);

  await chooseAction(page, menu, 'Change address');
  await page.getByRole('textbox', { name: 'Address' }).fill(site.address('/missing'));
  await press(page, 'Save');
  await expectText(page.getByRole('dialog').getByRole('alert'), '404');
  await page.getByRole('textbox', { name: 'Address' }).fill(site.put('/moved', productPage('$36.00')));
  await press(page, 'Save');
  await expectText(main(page), '/moved', '$36.00');

  await chooseAction(page, menu, 'Delete');
  await expectText(main(page), 'No sources yet');
  await press(page.getByRole('alertdialog', { name: 'Deleted' }), 'Undo');
  await expectText(rowsOf(page, 'Sources'), 'Fieldfare Kettle');
  expect(amounts()).toEqual(['40.00', '38.00', '36.00']);
});

test('the screens keep what they show, and say so, when the tracker stops answering', async () => {
  const { world } = await trackPage(productPage('$40.00'));
  const page = await open(`${await world.serve()}#/prices`);
  await expectText(rowsOf(page, 'Listings'), '$40.00');

  await page.route('**/api/**', (route) => route.abort());
  await expectText(main(page), 'Tidemark is not answering', '$40.00');
  await page.unrouteAll();
  await page.getByRole('alert').waitFor({ state: 'detached' });
});

test('a long list is drawn only where the user is, and fetched as they scroll', async () => {
  const rows = Array.from(
    { length: 450 },
    (_, index) => `<tr><td>Hinge model ${1000 + index}<td>$${index + 1}.50`,
  );
  const { world } = await trackPage(
    `<title>Hinges</title><table><tr><th>Item<th>Price${rows.join('')}</table>`,
  );
  const page = await open(`${await world.serve()}#/prices/lists/1`);
  await expectText(main(page), '450 items', 'Hinge model 1000');

  await eventually(async () => {
    await page.keyboard.press('End');
    return rowsOf(page, 'Listings').last().innerText();
  }).toContain('Hinge model 1449');
  expect(await rowsOf(page, 'Listings').count()).toBeLessThan(80);
});

test('settings keep a proxy without showing its password, and restore a backup with undo', async () => {
  const { world, site, serve, amounts } = await trackPage(productPage('$40.00'));
  const page = await open(`${await world.serve()}#/settings`);
  await press(page, 'Back up now');
  await expectText(main(page), 'Your backup');
  serve(productPage('$38.00'));
  await world.advance(6 * HOUR);

  await press(page, /^Restore the data/);
  await expectText(main(page), /Before a restore .* 2 prices, 2 checks .* Your backup .* 1 price, 1 check /);
  expect(amounts()).toEqual(['40.00']);
  await press(page, 'Undo');
  await eventually(async () => amounts()).toEqual(['40.00', '38.00']);

  const { host } = new URL(site.address('/'));
  await press(page, 'Set proxy');
  await page.getByRole('textbox', { name: 'Address' }).fill(`http://ann:secret@${host}`);
  await press(page, 'Save');
  await expectText(main(page), `Proxy http://${host}`);
  await press(page, 'Remove proxy');
  await expectText(main(page), 'None is set here');
});

import { expect, test } from 'vitest';
import { HOUR } from '../../src/time-units.ts';
import { fileOf } from '../support/files.ts';
import { dollarPage, DRIVES, guidePage, listPage } from '../support/pages.ts';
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
import { doubtfulPage, lookAt, main, productPage, toasts } from './pages.ts';

const open = launchBrowser();
const NAMES = ['Kettle', 'Toaster', 'Blender', 'Juicer'];

async function holdSources(names = NAMES) {
  const [world, site] = [await openWorld(), await startSite()];
  await world.tracker.sources.addAll(
    names.map((name, index) => ({ url: site.put(`/${index}`, doubtfulPage(name)), kind: 'price' })),
  );
  /** For each source: its recorded prices, or that it is deleted. */
  const recorded = async () =>
    names.map((_, index) =>
      world.store.sources.find(index + 1)
        ? world.store.offers
            .history(index + 1)
            .map(({ amount }) => amount)
            .join()
        : 'deleted',
    );
  return { world, site, recorded, queue: `${await world.serve()}#/sources/held` };
}

test('each held source is settled by one press, and each is undone', async () => {
  const { world, recorded } = await holdSources();
  const page = await open(await world.serve());
  await expectText(main(page), '4 sources need confirming');
  await page.getByRole('link', { name: 'Confirm them' }).click();
  const rows = rowsOf(page, 'To confirm');
  await expectText(rows.first(), 'Kettle', '$35.00', 'Use 31.00', 'Tidemark is unsure');
  await expectAccessible(page);

  await press(page, 'Accept Kettle');
  await press(rows.nth(1), 'Use 31.00');
  await press(page, 'Delete Blender');
  await expectText(main(page), '1 source to confirm', 'Accepted', 'Used 31.00', 'Deleted');
  expect(await recorded()).toEqual(['35.00', '31.00', 'deleted', '']);
  await expectAccessible(page);

  for (const name of NAMES.slice(0, 3)) await press(page, `Undo for ${name}`);
  await expectText(main(page), '4 sources to confirm');
  expect(await recorded()).toEqual(['', '', '', '']);
  await page.reload();
  await expectText(main(page), '4 sources to confirm');

  await rows.last().getByRole('link', { name: 'Review' }).click();
  await press(page, 'Pick the value');
  await press(page, '$31.00');
  await press(page, 'Use my pick');
  await expectText(main(page), '3 sources to confirm');
  expect(await recorded()).toEqual(['', '', '', '31.00']);
});

test('the queue is reached and worked through by keyboard alone', async () => {
  const { world, recorded } = await holdSources();
  const page = await open(await world.serve());
  await expectText(main(page), 'need confirming');
  await page.keyboard.press('Control+k');
  await page.getByRole('dialog').locator('input:focus').waitFor();
  await page.keyboard.type('confirm');
  await expectText(page.locator('[role="option"][data-focused]'), 'Confirm 4 unsure sources');
  await page.keyboard.press('Enter');
  const focused = page.locator('tr:focus-within');
  await expectText(focused, 'Kettle');

  // The second is the key's repeat.
  await page.keyboard.down('a');
  await page.keyboard.down('a');
  await page.keyboard.up('a');
  await page.keyboard.press('1');
  await page.keyboard.press('Delete');
  await expectText(main(page), '1 source to confirm');
  expect(await recorded()).toEqual(['35.00', '31.00', 'deleted', '']);
  await expectText(focused, 'Juicer');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('u');
  await expectText(main(page), '2 sources to confirm');
  await page.keyboard.press('a');
  await expectText(toasts(page), 'Accepted Blender');
  await page.keyboard.press('Control+z');
  await expectText(main(page), '2 sources to confirm');

  await page.keyboard.press('r');
  await expectText(main(page), 'Juicer at', 'Best guess');
  await page.goBack();
  await expectText(focused, 'Blender');
  await page.keyboard.type('ga');
  await expectText(page.getByRole('heading', { level: 1 }), 'Alerts');
  expect(await recorded()).toEqual(['35.00', '31.00', '', '']);
});

test('several or all are accepted at once on a phone, and one Undo takes them back', async () => {
  const { queue, recorded } = await holdSources();
  const page = await open(queue, PHONE);
  await page.getByRole('checkbox', { name: 'Select Kettle' }).check();
  await page.getByRole('checkbox', { name: 'Select Blender' }).check();
  await expectAccessible(page);
  await press(page.getByRole('group', { name: 'Selected sources' }), 'Accept');
  await expectText(toasts(page), 'Accepted 2 sources.');
  expect(await recorded()).toEqual(['35.00', '', '35.00', '']);

  await press(page, 'Accept all 2');
  await expectText(main(page), 'All done');
  await eventually(() => page.getByRole('progressbar').count()).toBe(0);
  expect(await recorded()).toEqual(['35.00', '35.00', '35.00', '35.00']);
  await press(toasts(page), 'Undo');
  await eventually(recorded).toEqual(['35.00', '', '35.00', '']);
});

test('of 500 only those in view are drawn, and accepting them all can be cancelled', async () => {
  const { world, queue } = await holdSources(
    Array.from({ length: 500 }, (_, index) => `Hinge ${1000 + index}`),
  );
  const page = await open(queue);
  await expectText(main(page), '500 sources to confirm');
  await eventually(async () => {
    await page.keyboard.press('End');
    return rowsOf(page, 'To confirm').last().innerText();
  }).toContain('Hinge 1499');
  expect(await rowsOf(page, 'To confirm').count()).toBeLessThan(60);

  const gate = Promise.withResolvers<void>();
  await page.route('**/accept*', (route) => gate.promise.then(() => route.continue()));
  await press(page, 'Accept all 500');
  await expectText(main(page), 'Accepted 0 of 500');
  await press(page, 'Cancel');
  gate.resolve();
  await expectText(toasts(page), 'Accepted 3 sources');
  await expectText(main(page), 'Accept all 497');
  expect(world.store.checks.heldSourceIds()).toHaveLength(497);
});

test('unsure pages that nobody saw, of an import or of many addresses, wait in the queue', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const [kettle, toaster] = NAMES.map((name) => site.put(`/${name}`, doubtfulPage(name)));
  const page = await open(await world.serve());
  await page.locator('input[type=file]').setInputFiles(fileOf(kettle!, 'list.txt'));
  await page.getByRole('dialog').getByText('Allow these addresses').click();
  await press(page.getByRole('dialog'), 'Import');
  await page.getByRole('dialog').getByRole('link', { name: 'Confirm it' }).click();
  await expectText(main(page), '1 source to confirm');

  await lookAt(page, toaster!, site.put('/sure', productPage('$40.00')));
  await press(page, 'Add 1 unsure, to confirm later');
  await expectText(main(page), 'Needs confirming', '2 sources need confirming');

  await goTo(page, 'Sources');
  await page.getByRole('link', { name: 'Toaster' }).click();
  await expectText(main(page), 'Nothing is recorded yet');
  await lookAt(page, toaster!);
  await press(page, 'Track anyway');
  await expectText(toasts(page), 'Toaster is tracked already');
  await page.waitForURL(/#\/(sources\/2\/review|prices\/2)/);
});

test('a list that holds one price shows the rest, and that price is accepted and undone', async () => {
  const { world, serve } = await trackPage(listPage());
  serve(listPage(DRIVES.with(0, [DRIVES[0]![0], '0.99']).with(1, [DRIVES[1]![0], '179.99'])));
  await world.advance(6 * HOUR);
  const page = await open(`${await world.serve()}#/sources/held`);
  await expectText(rowsOf(page, 'To confirm'), '£0.99 Corvid NAS Drive 4TB', 'held until it is confirmed');

  await goTo(page, 'Sources');
  await page.getByRole('link', { name: 'Storage' }).click();
  const drive = rowsOf(page, 'Listings').filter({ hasText: 'Drive 4TB' });
  await expectText(main(page), 'Health Needs confirming', '£179.99');
  await expectText(drive, 'Not checked');
  await page.getByRole('link', { name: 'Review' }).click();
  await expectText(page.getByRole('region', { name: /^Held: 1 item/ }), '£0.99');
  await expectAccessible(page);
  await press(page, 'Accept');
  await expectText(main(page), 'Health OK');
  await expectText(drive, '£0.99');

  await press(toasts(page), 'Undo');
  await expectText(main(page), 'Health Needs confirming', '£179.99');
  await expectText(drive, 'Not checked');
});

test('a guide that is held is accepted and undone, and is settled by its time zone', async () => {
  const { world } = await trackPage(guidePage());
  const page = await open(`${await world.serve()}#/sources/held`);
  await expectText(rowsOf(page, 'To confirm'), 'TV guide', 'Harbour News', 'and 2 more');
  await press(page, /^Accept Harbour/);
  await expectText(main(page), 'All done');
  expect(world.store.sources.get(1)).toMatchObject({ status: 'ok', recordCount: 5 });
  await page.keyboard.press('u');
  await expectText(main(page), '1 source to confirm');
  expect(world.store.sources.get(1).status).toBe('held');

  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByRole('combobox', { name: 'Time zone' }).fill('New York');
  await page.getByRole('option', { name: 'America/New York' }).click();
  await expectText(main(page), 'The latest page was read well');
});

test('accepting all goes on past a refusal, which is asked about in its row', async () => {
  const { world, site, queue, recorded } = await holdSources(['Kettle', 'Toaster']);
  await world.tracker.review.acceptProposal(1);
  site.put('/0', doubtfulPage('Kettle', ['$31.00', '$0.35']));
  await world.advance(6 * HOUR);
  const page = await open(queue);
  await page.route(/sources\/1\/accept\?checkId=\d+$/, (route) =>
    route.fulfill({ status: 409, json: { error: 'The page shows another product.' } }),
  );
  await press(page, 'Accept all 2');
  await expectText(toasts(page), 'Accepted 1 source');
  await expectText(rowsOf(page, 'To confirm').first(), 'another product', 'Track it separately');
  expect(await recorded()).toEqual(['35.00', '35.00']);
  await press(page, 'It is the same product');
  await expectText(main(page), 'All done');
  expect(await recorded()).toEqual(['35.00,0.35', '35.00']);
});

test('a reading that came after the one on screen is not accepted unseen', async () => {
  const { world, site, queue, recorded } = await holdSources(['Kettle']);
  const page = await open(queue);
  await page.route('**/accept*', async (route) => {
    site.put('/0', doubtfulPage('Kettle', ['$31.00', '$36.00']));
    await world.advance(6 * HOUR);
    await route.continue();
  });
  await press(page, 'Accept Kettle');
  await page.getByRole('alert').waitFor();
  await expectText(main(page), '1 source to confirm', '$36.00');
  expect(await recorded()).toEqual(['']);
});

test('a price that is held for its currency is accepted in the one that is chosen', async () => {
  const { world } = await trackPage(dollarPage(), { kind: 'price' });
  const page = await open(`${await world.serve()}#/sources/held`);
  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByRole('combobox', { name: 'Currency' }).fill('mexican');
  await page.getByRole('option', { name: 'MXN · Mexican Peso' }).click();
  await expectAccessible(page);
  await press(page, 'Accept in MXN');
  await expectText(main(page), 'Nothing to confirm');
  expect(world.store.offers.history(1)).toMatchObject([{ amount: '48.00', currency: 'MXN' }]);
});

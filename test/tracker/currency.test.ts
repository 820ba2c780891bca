import { describe, expect, test } from 'vitest';
import { HOUR } from '../../src/time-units.ts';
import { exportRecipes } from '../../src/transfer/watches/recipe-file.ts';
import { pricedSizesPage } from '../support/extension.ts';
import { importInto } from '../support/files.ts';
import { DRIVES, dollarPage, guidePage, listPage, productPage } from '../support/pages.ts';
import { openWorld, trackPage } from '../support/world.ts';

const dollarList = (price: string, language = 'es') =>
  listPage([['Orla Kettle', price], ...DRIVES])
    .replace('en-GB', language)
    .replaceAll('£', () => '$');

describe.each([
  ['price', dollarPage],
  ['list', dollarList],
])('a %s with a bare "$"', (kind, pageAt) => {
  async function track(language?: string) {
    const tracked = await trackPage(pageAt('48.00', language), { kind });
    const prices = () =>
      tracked.world.store.offers
        .history(1)
        .filter(({ name }) => name === 'Orla Kettle')
        .map(({ amount, currency }) => `${amount} ${currency}`);
    return { ...tracked, prices, review: tracked.world.tracker.review };
  }

  test('is held until its currency is given, which fills in the past and outlasts a restart and a redesign', async () => {
    const { world, next, prices, review } = await track();
    expect(await next(pageAt('45.00'))).toBe('held');
    expect(await review.acceptProposal(1, { currency: 'mxn' })).toMatchObject({ status: 'ok' });
    await world.restart();
    expect(await next(pageAt('44.00'))).toBe('ok');
    expect(
      await next(
        pageAt('44.00').replaceAll('class="price"', 'class="cost"').replaceAll('<main>', '<main><div>'),
      ),
    ).toMatch(/ok|repaired/);
    await world.tracker.review.teach(1, {});
    expect(await next(pageAt('43.00'))).toMatch(/ok|repaired/);
    expect(prices()).toEqual(['48.00 MXN', '45.00 MXN', '44.00 MXN', '43.00 MXN']);
  });

  test('keeps its currency at a new address of its site, and for whoever it is shared with', async () => {
    const { world, site, prices, review } = await track('en');
    await review.acceptProposal(1, { currency: 'CAD' });
    await world.tracker.sources.updateSource(1, { url: site.put('/new', pageAt('45.00', 'en')) });
    expect(prices()).toEqual(['48.00 CAD', '45.00 CAD']);
    const other = await openWorld();
    await importInto(other, exportRecipes(world.store, world.store.sources.all()));
    expect(other.store.offers.history(1)[0]).toMatchObject({ amount: '45.00', currency: 'CAD' });
  });

  test('can be given another currency after an undo, and none that its sign cannot mean', async () => {
    const { world, prices, review } = await track();
    await expect(review.acceptProposal(1, { currency: 'pesos' })).rejects.toThrow(/not a currency/);
    await expect(review.acceptProposal(1, { currency: 'EUR' })).rejects.toThrow(/cannot be in EUR/);
    expect([world.store.recipes.versions(1).length, prices()]).toEqual([1, []]);
    await review.acceptProposal(1, { currency: 'MXN' });
    expect([(await review.undoRepair(1)).status, prices()]).toEqual(['held', []]);
    await review.acceptProposal(1, { currency: 'ARS' });
    expect(prices()).toEqual(['48.00 ARS']);
  });

  test('that was taken for US dollars is corrected, and so is all of its history by one replay', async () => {
    const { world, next, prices, review } = await track('en');
    const amounts = ['48.00', '36.00', '47.00', '30.00', '41.00'];
    for (const amount of amounts.slice(1)) await next(pageAt(amount, 'en'));
    await review.acceptProposal(1, { currency: 'CAD' });
    expect(await review.replay(1, { all: true })).toHaveLength(4);
    await review.replay(1, { all: true, apply: true });
    expect(await world.advance(6 * HOUR)).toMatchObject([{ status: 'ok' }]);
    expect(prices()).toEqual(amounts.map((amount) => `${amount} CAD`));
    await review.undoRepair(1);
    expect(prices()).toEqual(amounts.map((amount) => `${amount} USD`));
  });
});

test('a page that names its currency, and a guide, take no other', async () => {
  const [shop, guide] = [await trackPage(productPage()), await trackPage(guidePage(), { timezone: 'UTC' })];
  await expect(shop.world.tracker.review.acceptProposal(1, { currency: 'USD' })).rejects.toThrow(/in GBP/);
  await expect(guide.world.tracker.review.acceptProposal(1, { currency: 'USD' })).rejects.toThrow(
    /no currency/,
  );
});

test('a target that came with a held page is in the currency that the page turns out to have', async () => {
  const { world, next } = await trackPage(dollarPage('48.00'), { kind: 'price', target: '40' });
  await world.tracker.review.acceptProposal(1, { currency: 'ARS' });
  await world.tracker.review.undoRepair(1);
  await world.tracker.review.acceptProposal(1, { currency: 'MXN' });
  await next(dollarPage('45.00'));
  await next(dollarPage('39.00'));
  expect(world.store.alerts.latest().filter(({ type }) => type !== 'held')).toMatchObject([
    { type: 'below', price: { amount: '39.00', currency: 'MXN' } },
  ]);
});

test('a variant of a page takes the currency too', async () => {
  const page = (price: string) =>
    pricedSizesPage(price)
      .replace('en-GB', 'es')
      .replaceAll('£', () => '$');
  const { world, next } = await trackPage(page('129.99'), { hints: { variant: '2 TB' } });
  await world.tracker.review.acceptProposal(1, { currency: 'MXN' });
  expect(await next(page('119.99'))).toBe('ok');
  expect(world.store.offers.history(1).map(({ amount, currency }) => `${amount} ${currency}`)).toEqual([
    '129.99 MXN',
    '119.99 MXN',
  ]);
});

import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/time-units.ts';
import { alertViews } from '../../src/tracker/alerts/targets.ts';
import { listItems, listSummaries, listView } from '../../src/tracker/lists/views.ts';
import { productPage } from '../support/pages.ts';
import { SEARCH_PATH, SEARCHES } from '../support/searches.ts';
import { openWorld, START, startSite } from '../support/world.ts';

type Prices = Record<string, number | string>;

/** Tracks a search, whose adverts are given as prices by name. Each name keeps its address. */
async function trackAdverts(first: Prices) {
  const [world, site] = [await openWorld(), await startSite()];
  const ids = new Map<string, number>();
  const serve = (prices: Prices) => {
    const ads = Object.entries(prices).map(([name, price]) => {
      if (!ids.has(name)) ids.set(name, ids.size);
      return { id: ids.get(name), name: name.trim(), price: typeof price === 'number' ? `£${price}` : price };
    });
    return site.put(SEARCH_PATH, SEARCHES.classifieds(ads));
  };
  await world.tracker.sources.add({ url: serve(first), isConfirmed: true });
  const items = (query = {}) => listItems(world.store, 1, query, world.now()).items;
  let told = 0;
  return {
    world,
    site,
    items,
    names: (query = {}) => items(query).map(({ name }) => name),
    find: (name: string) => items({ text: name })[0],
    view: () => listView(world.store, 1, world.now()),
    addRule: (condition) => world.tracker.alerts.addRule({ sourceId: 1, condition }),
    /** Checks the search with these adverts, and gives the messages of the alerts that this raised. */
    next: async (prices: Prices, after = 6 * HOUR) => {
      serve(prices);
      await world.advance(after);
      const all = world.store.alerts.latest().toReversed();
      return all.slice(told, (told = all.length)).map(({ message }) => message);
    },
  };
}

const MONITORS = {
  'Lumen PVM alder': 300,
  'Lumen PVM birch': 260,
  'Lumen BVM cedar': 400,
  'Lumen PVM dogwood': 280,
};

describe('the view of a list', () => {
  test('has the newest first, with when they were first seen, and the rest in the order of the page', async () => {
    const { next, items, view } = await trackAdverts(MONITORS);
    await next({ ...MONITORS, 'Lumen PVM birch': 250, 'Lumen PVM elm': 150 });
    expect(items().map(({ name, firstSeenAt, isNew }) => [name, firstSeenAt, isNew])).toEqual([
      ['Lumen PVM elm', START + 6 * HOUR, true],
      ...Object.keys(MONITORS).map((name) => [name, START, false]),
    ]);
    expect(view()).toMatchObject({ count: 5, newCount: 1, typical: [{ amount: '280.00', count: 5 }] });
    expect(items({ sort: 'price', limit: 2 }).map(({ distance }) => distance.toFixed(2))).toEqual([
      '-0.46',
      '-0.11',
    ]);
    expect(items({ sort: 'change', limit: 1 })).toMatchObject([
      { name: 'Lumen PVM birch', change: { from: '260.00' } },
    ]);
  });

  test('keeps what an item last asked once it has gone, and is searched with OR', async () => {
    const { next, items, names } = await trackAdverts(MONITORS);
    const { 'Lumen PVM alder': _, ...rest } = MONITORS;
    await next(rest);
    expect(items({ status: 'gone' })).toMatchObject([{ state: 'unlisted', amount: '300.00' }]);
    expect(names({ text: 'lumen bvm OR dog', sort: 'name', descending: true })).toEqual([
      'Lumen PVM dogwood',
      'Lumen BVM cedar',
    ]);
  });

  test('goes with its source, and comes back with what was dismissed and left out', async () => {
    const { world, names, find } = await trackAdverts(MONITORS);
    await world.tracker.lists.setDismissed(1, [find('alder').offerId], true);
    await world.tracker.lists.setFilter(1, { words: 'pvm', leaveOut: ['birch'] });
    await world.tracker.sources.deleteSource(1);
    expect(listSummaries(world.store, world.now())).toEqual([]);
    await world.tracker.sources.restoreSource(1);
    await world.restart();
    expect([names(), names({ status: 'left_out' }), names({ status: 'dismissed' })]).toEqual([
      ['Lumen PVM dogwood'],
      ['Lumen PVM birch', 'Lumen BVM cedar'],
      ['Lumen PVM alder'],
    ]);
  });

  test('refuses what is no list, no item of it, or no word', async () => {
    const { world, site } = await trackAdverts(MONITORS);
    await world.tracker.sources.add({ url: site.put('/drive', productPage()) });
    const { setFilter, setDismissed } = world.tracker.lists;
    await expect(setFilter(2, {})).rejects.toThrow('Source 2 is not a list.');
    await expect(setDismissed(1, [1, 5], true)).rejects.toThrow('List 1 has no item 5.');
    await expect(setFilter(1, { leaveOut: ['!'] })).rejects.toThrow('needs a letter or a digit');
    await expect(setFilter(1, { words: 'a'.repeat(501) })).rejects.toThrow('at most 500');
    expect(world.store.listItems.count(1, 'listed')).toBe(4);
  });
});

describe('the typical price', () => {
  test('is not moved by placeholders, accessories or another currency', async () => {
    const junk = { 'Lumen wanted': 1, 'Lumen cable': 8, 'Lumen manual': 12, 'Lumen swap': 99999 };
    const abroad = {
      'Lumen Lyon': '€900',
      'Lumen Bonn': '€950',
      'Lumen Graz': '€1000',
      'Lumen Osaka': '¥40000',
    };
    const { view, find } = await trackAdverts({ ...MONITORS, ...junk, ...abroad });
    expect(view().typical).toMatchObject([
      { amount: '290.00', currency: 'GBP', count: 4 },
      { amount: '950.00', currency: 'EUR', count: 3 },
    ]);
    expect([find('bonn').distance, find('osaka').distance]).toEqual([0, null]);
  });

  test('of a rare thing takes in those that left in the last 90 days', async () => {
    const { next, view } = await trackAdverts({ 'Lumen alder': 300 });
    await next({ 'Lumen birch': 260 });
    expect(view().typical).toEqual([]);
    await next({ 'Lumen cedar': 400 });
    expect(view().typical).toMatchObject([{ amount: '300.00', count: 3, goneCount: 2 }]);
    await next({ 'Lumen cedar': 400 }, 91 * DAY);
    expect(view().typical).toEqual([]);
  });

  test('is the median of the items that are shown, whatever is dismissed or left out', async () => {
    const prices = Object.fromEntries(
      Array.from({ length: 24 }, (_, at) => [
        `Lumen ${['red', 'green', 'blue'][at % 3]} lot ${at}`,
        100 + ((at * 53) % 170),
      ]),
    );
    const { world, items, view } = await trackAdverts(prices);
    const all = items().map(({ offerId }) => offerId);
    const choices = fc.tuple(
      fc.subarray(all, { maxLength: 3 }),
      fc.subarray(['red', 'green'], { maxLength: 2 }),
    );
    const property = fc.asyncProperty(choices, async ([dismissed, leaveOut]) => {
      await world.tracker.lists.setDismissed(1, all, false);
      await world.tracker.lists.setDismissed(1, dismissed, true);
      await world.tracker.lists.setFilter(1, { leaveOut });
      const kept = Object.entries(prices)
        .filter(([name], at) => !dismissed.includes(all[at]) && !leaveOut.some((word) => name.includes(word)))
        .map(([, price]) => price)
        .sort((one, other) => one - other);
      expect(items({ sort: 'price' }).map(({ amount }) => Number(amount))).toEqual(kept);
      expect(Number(view().typical[0].amount)).toBe(
        (kept[(kept.length - 1) >> 1] + kept[kept.length >> 1]) / 2,
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

describe('a price rule', () => {
  test('tells once of each item that appears at the price or falls to it', async () => {
    const { next, addRule, world } = await trackAdverts(MONITORS);
    expect(await addRule({ type: 'below', amount: '260' })).toMatchObject({
      sourceId: 1,
      condition: { type: 'item_below', currency: 'GBP' },
    });
    await addRule({ type: 'new_listing', words: 'elm OR fir' });
    expect(await next(MONITORS)).toEqual([]);
    const later = {
      ...MONITORS,
      'Lumen PVM alder': 260,
      'Lumen elm': 200,
      'Lumen fir': 261,
      'Lumen gum': 500,
      'Lumen Lyon': '€90',
    };
    expect(await next(later)).toEqual([
      expect.stringMatching(/alder is £260.00 at Flealist: down from £300.00; within your target of £260.00/),
      expect.stringMatching(/elm is £200.00 at Flealist: newly listed; within/),
      expect.stringMatching(/fir is new at Flealist/),
    ]);
    expect(await next({ ...later, 'Lumen elm': 190 })).toEqual([]);
    expect(await next(MONITORS)).toEqual([]);
    expect(alertViews(world.store, world.now()).map(({ isOver }) => isOver)).toEqual([false, true, true]);
    expect(await next(later)).toEqual([expect.stringContaining('alder')]);
    expect(alertViews(world.store, world.now()).map(({ isOver }) => isOver)).toEqual([
      false,
      false,
      false,
      false,
    ]);
  });

  test('that is set on an empty search tells of its first results', async () => {
    const { next, addRule } = await trackAdverts({});
    await addRule({ type: 'below', amount: '270' });
    expect(await next({ ...MONITORS, 'Lumen Lyon': '€90' })).toEqual([
      expect.stringContaining('birch is £260.00'),
    ]);
  });

  test('tells of an advert that is put up again only if it has come within the price', async () => {
    const { next, addRule } = await trackAdverts(MONITORS);
    await addRule({ type: 'item_below', amount: '270' });
    const { 'Lumen PVM alder': _, 'Lumen PVM birch': __, ...rest } = MONITORS;
    const again = { 'Lumen PVM alder ': 250, 'Lumen PVM birch ': 260 };
    expect(await next({ ...rest, ...again })).toEqual([expect.stringContaining('alder is £250.00')]);
  });
});

test('dismissed and left-out items raise no alert of any type', async () => {
  const { world, next, addRule, find } = await trackAdverts(MONITORS);
  const rules = [
    { type: 'item_below', amount: '200' },
    { type: 'drop', percent: 5 },
    { type: 'lowest' },
    { type: 'new_listing' },
  ];
  for (const condition of rules) await addRule(condition);
  const { offerId, productId } = find('alder');
  await world.tracker.alerts.addRule({ productId, condition: { type: 'below', amount: '200' } });
  await world.tracker.lists.setDismissed(1, [offerId], true);
  await world.tracker.lists.setFilter(1, { words: 'pvm OR tm', leaveOut: ['for parts'] });
  const junk = {
    'Lumen PVM alder': 150,
    'Lumen BVM cedar': 1,
    'Lumen PVM (FOR PARTS)': 90,
    'Lumen remote': 20,
  };
  expect(await next({ ...MONITORS, ...junk })).toEqual([]);
  expect(await next({ ...MONITORS, ...junk, 'Lumen TM, parts for free': 350 })).toEqual([
    expect.stringContaining('TM'),
  ]);
});

test('the chosen products are those of product pages, and the items that the user has taken up', async () => {
  const { world, site, find } = await trackAdverts({ ...MONITORS, 'Lumen elm': 200, 'Lumen fir': 210 });
  const { tracker, store } = world;
  await tracker.sources.add({ url: site.put('/zoom', productPage({ name: 'Zenith Lumen Stand' })) });
  const names = (query) => store.products.search(query).products.map(({ name }) => name);
  expect([names({ chosen: 'only' }), names({}).length]).toEqual([['Zenith Lumen Stand'], 7]);
  expect(names({ chosen: 'first', text: 'lumen', limit: 2 })).toEqual([
    'Zenith Lumen Stand',
    'Lumen BVM cedar',
  ]);

  const [alder, birch, cedar, dogwood, elm] = ['alder', 'birch', 'cedar', 'dogwood', 'elm'].map(
    (name) => find(name).productId,
  );
  await tracker.products.tagProducts([alder], 'retro');
  const build = await tracker.builds.createBuild('Desk', [{ productId: birch, quantity: 1 }]);
  const rule = await tracker.alerts.addRule({ productId: cedar, condition: { type: 'lowest' } });
  await tracker.products.mergeProducts(dogwood, [elm]);
  expect(names({ chosen: 'only' })).toEqual([...Object.keys(MONITORS).sort(), 'Zenith Lumen Stand']);
  expect(find('elm').productId).toBe(dogwood);

  await tracker.products.untagProducts([alder], 'retro');
  await tracker.builds.setBuildDeleted(build, true);
  await tracker.alerts.removeRule(rule.id);
  await tracker.products.splitOffer(dogwood, store.offers.ofProduct(dogwood)[1].id);
  expect(names({ chosen: 'only' })).toEqual(['Zenith Lumen Stand']);
});

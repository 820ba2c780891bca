import * as fc from 'fast-check';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { databaseFile } from '../../src/store/store.ts';
import { HOUR } from '../../src/time-units.ts';
import { productView } from '../../src/tracker/products/views.ts';
import { OfferFinder } from '../../src/tracker/transfer/offer-finder.ts';
import { DRIVES, productPage } from '../support/pages.ts';
import { trackPage } from '../support/world.ts';

type Item = [name: string, price: string];
type World = Awaited<ReturnType<typeof trackPage>>['world'];

const SMALL = 'Marlow Vault Drive 12TB';
const LARGE = 'Marlow Vault Drive 16TB';

/** Each item keeps its link, whatever it is called. */
function shelf(first: Item, rest: Item[] = DRIVES, more = '') {
  const cards = [first, ...rest].map(
    ([name, price], index) =>
      `<li class="item"><a href="/item/${100 + index}">${name}</a> <span class="price">£${price}</span></li>`,
  );
  return `<!doctype html><html lang="en-GB"><title>Storage</title><main><h1>Storage</h1>
    <ul class="results">${cards.join('')}</ul>${more}</main>`;
}

/** The product's name, and then its offers' prices: null from when one left its page. */
const historyOf = ({ store }: World, id: number) => [
  store.products.nameOf(id),
  ...store.offers
    .ofProduct(id)
    .flatMap((offer) => store.offers.changesOf(offer.id).map(({ amount }) => amount)),
];
const alertsOf = ({ store }: World) => store.alerts.latest().map(({ type }) => type);
const productCount = ({ store }: World) => store.products.allIds().length;

/** The first item is product 1, and the next new product is 8. */
async function watchShelf(price = '240.00') {
  const tracked = await trackPage(shelf([SMALL, price]));
  const { alerts } = tracked.world.tracker;
  await alerts.addRule({ condition: { type: 'drop', percent: 5 } });
  await alerts.addRule({ condition: { type: 'lowest' } });
  await alerts.addRule({ productId: 1, condition: { type: 'below', amount: '200' } });
  return tracked;
}

describe('an item of a list', () => {
  test.each<Item>([
    [LARGE, '150.00'],
    [LARGE, '240.00'],
    ['Marlow Vault Drive Pro 12TB', '190.00'],
    ['Marlow Scout Drive 12TB', '150.00'],
    ['Cable tidy', '2.00'],
  ])('that becomes %s at %s ends, and a new one begins, with no alert', async (name, price) => {
    const { world, next } = await watchShelf();
    for (let round = 0; round < 2; round++) expect(await next(shelf([name, price]))).toBe('ok');
    expect([historyOf(world, 1), historyOf(world, 8)]).toEqual([
      [SMALL, '240.00', null],
      [name, price],
    ]);
    expect(alertsOf(world)).toEqual([]);
    expect(await world.tracker.review.replay(1, { all: true, apply: true })).toEqual([]);
    const point = await world.tracker.products.pointSource({ offerId: 8, at: world.now() });
    expect(point.snapshot?.isMarked).toBe(true);
  });

  test('is told from the one that had its link by name, when prices are imported', async () => {
    const { world, next, site } = await watchShelf();
    await next(shelf([LARGE, '300.00']));
    const finder = new OfferFinder(world.store.transfers.namedOffers());
    const find = (name: string) => finder.find({ name, address: site.address('/item/100'), seller: '' });
    expect([find(SMALL), find(LARGE)]).toMatchObject([{ id: 1 }, { id: 8 }]);
  });

  test('that comes back goes on with its own history and target', async () => {
    const { world, next } = await watchShelf();
    await next(shelf([LARGE, '300.00']));
    await world.restart();
    await next(shelf(['Marlow 12 TB Vault Drive', '195.00']));
    expect([historyOf(world, 1), historyOf(world, 8)]).toEqual([
      ['Marlow 12 TB Vault Drive', '240.00', null, '195.00'],
      [LARGE, '300.00', null],
    ]);
    expect(alertsOf(world)).toEqual(['below']);
  });

  test('that is reworded keeps its history, and its product follows unless the user has named it', async () => {
    const { world, next } = await watchShelf();
    await next(shelf(['Marlow Vault 12 TB NAS Hard Drive', '238.00']));
    expect(historyOf(world, 1)).toEqual(['Marlow Vault 12 TB NAS Hard Drive', '240.00', '238.00']);
    await world.tracker.products.renameProduct(1, 'Backup disk');
    await next(shelf([SMALL, '238.00']));
    expect([historyOf(world, 1), productCount(world)]).toEqual([['Backup disk', '240.00', '238.00'], 7]);
  });

  test('that is reworded while merged comes back under its new name', async () => {
    const { world, next } = await watchShelf();
    await world.tracker.products.mergeProducts(2, [1]);
    await next(shelf([`${SMALL} (NAS)`, '240.00']));
    await world.tracker.products.unmergeProducts(2);
    expect([1, 2].map((id) => world.store.products.nameOf(id))).toEqual([`${SMALL} (NAS)`, DRIVES[0]![0]]);
  });

  test('does not change its size by way of a name that has none', async () => {
    const { world, next } = await watchShelf();
    await next(shelf(['Marlow Vault Drive', '240.00']));
    await next(shelf([LARGE, '150.00']));
    expect([historyOf(world, 8), alertsOf(world)]).toEqual([[LARGE, '150.00'], []]);
  });

  test('ends even when the rest of its list cannot be read', async () => {
    const { world, next, site } = await watchShelf();
    site.put('/second', () => new Response('', { status: 500 }));
    await next(shelf([LARGE, '300.00'], DRIVES, '<a rel="next" href="/second">Next</a>'));
    expect(world.store.checks.lastGood(1)!.complete).toBe(false);
    expect(historyOf(world, 1)).toEqual([SMALL, '240.00', null]);
  });

  test('has its jumps judged against its own prices', async () => {
    const { world, next } = await watchShelf();
    await next(shelf([LARGE, '3000.00']));
    await next(shelf([LARGE, '300.00']));
    expect(historyOf(world, 8)).toEqual([LARGE, '3000.00']);
    await world.tracker.review.acceptProposal(1);
    expect([historyOf(world, 1), historyOf(world, 8)]).toEqual([
      [SMALL, '240.00', null],
      [LARGE, '3000.00', '300.00'],
    ]);
  });

  test('keeps its history when the whole list turns to another language', async () => {
    const { world, next } = await watchShelf();
    const names = [
      'Жесткий диск',
      'Сетевой диск',
      'Малый накопитель',
      'Большой накопитель',
      'Память',
      'Корпус',
    ];
    const page = shelf(
      ['Диск для архива', '239.00'],
      DRIVES.map(([, price], index) => [names[index]!, price]),
    );
    expect(await next(page)).toBe('ok');
    expect([historyOf(world, 1), productCount(world)]).toEqual([['Диск для архива', '240.00', '239.00'], 7]);
  });

  test('whose two products were recorded as one is parted by a replay', async () => {
    const { world, next } = await watchShelf();
    await next(shelf([LARGE, '300.00']));
    const database = new Sqlite(databaseFile(world.folder));
    database.exec(`DELETE FROM offers WHERE id = 8; DELETE FROM products WHERE id = 8;
      UPDATE offers SET name = '${LARGE}' WHERE id = 1;
      UPDATE prices SET listed = 1, amount = '300.00', currency = 'GBP' WHERE NOT listed;
      UPDATE offer_extents SET present = 1`);
    database.close();
    expect(historyOf(world, 1)).toEqual([SMALL, '240.00', '300.00']);

    await world.tracker.review.replay(1, { all: true, apply: true });
    await next(shelf([LARGE, '300.00']));
    expect([historyOf(world, 1), historyOf(world, 9), alertsOf(world)]).toEqual([
      [SMALL, '240.00', null],
      [LARGE, '300.00'],
      [],
    ]);
  });

  test('has only its own prices, however often sizes and wordings take turns', async () => {
    const wordings = [
      'Marlow Vault Drive #TB',
      'Marlow Vault # TB NAS drive',
      'Vault Drive by Marlow, #000 GB',
    ];
    const turn = fc.tuple(fc.constantFrom(12, 16, 20), fc.constantFrom(...wordings), fc.nat(3));
    await fc.assert(
      fc.asyncProperty(fc.array(turn, { minLength: 4, maxLength: 8 }), async (turns) => {
        const { world, next } = await trackPage(shelf([SMALL, '120.00']));
        for (const [size, wording, pounds] of turns) {
          await next(shelf([wording.replace('#', String(size)), `${size}${pounds}.00`]));
        }
        const drives = world.store.products
          .allIds()
          .map((id) => historyOf(world, id))
          .filter(([name]) => name!.includes('Marlow'));
        const sizesIn = (history: (string | null)[]) =>
          new Set(history.flatMap((text) => text?.match(/\d\d/)![0] ?? []));
        expect(drives.map((history) => sizesIn(history).size)).toEqual(
          [...new Set([12, ...turns.map(([size]) => size)])].fill(1),
        );
        expect(await world.tracker.review.replay(1, { all: true })).toEqual([]);
      }),
      { seed: 14, numRuns: 12 },
    );
  });
});

describe("a product's page", () => {
  /** It keeps its address and its article number. */
  const page = (name: string, price: string) =>
    productPage({ name, price })
      .replace('"offers":{', '"sku":"A1","offers":{"sku":"A1",')
      .replace('<title>', '<link rel="canonical" href="/page"><title>');

  test('that is reworded renames its product', async () => {
    const { world, next } = await trackPage(page(SMALL, '240.00'));
    expect(await next(page('Marlow Vault 12 TB NAS Drive', '238.00'))).toBe('ok');
    expect(historyOf(world, 1)).toEqual(['Marlow Vault 12 TB NAS Drive', '240.00', '238.00']);
  });

  test('leaves the name that another shop still uses', async () => {
    const { world, site, next } = await trackPage(page(SMALL, '240.00'));
    await world.tracker.sources.add({
      url: site.put('/other', page(SMALL, '250.00')),
      everySeconds: (6 * HOUR) / 1000,
    });
    await world.tracker.products.mergeProducts(1, [2]);
    await next(page(`${SMALL}, NAS`, '240.00'));
    expect(productView(world.store, 1, world.now()).name).toBe(SMALL);
  });
});

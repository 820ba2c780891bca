import { describe, expect, test } from 'vitest';
import { HOUR } from '../../src/time-units.ts';
import { productView } from '../../src/tracker/products/views.ts';
import {
  type Form,
  FORMS,
  LARGE,
  MEDIUM,
  NAME,
  SIZES,
  SMALL,
  teaPage,
} from '../reader/price/variants/shops.ts';
import { listPage, productPage, unsurePage } from '../support/pages.ts';
import { openWorld, startSite, trackPage } from '../support/world.ts';

async function openTeaShop(form: Form = 'Shopify') {
  const [world, site] = [await openWorld(), await startSite()];
  return { world, site, url: site.put('/tea', teaPage(form)), ...world.tracker.sources };
}

const mediumTea = (gtin?: string) => productPage({ name: `${NAME} 500 g`, price: '16.00', gtin });

describe('variants', () => {
  test.each(Object.keys(FORMS) as Form[])(
    'all of them are added from one fetch, as %s has them',
    async (form) => {
      const { world, site, url, addAll } = await openTeaShop(form);
      const added = await addAll([{ url, variants: 'all', isConfirmed: true }]);
      expect(added).toMatchObject(
        SIZES.map(({ label }, at) => ({ productId: at + 1, title: `${NAME} – ${label}` })),
      );
      expect([1, 2, 3].map((id) => world.store.offers.history(id)[0]?.amount)).toEqual([
        '8.50',
        '15.25',
        '27.75',
      ]);
      expect(site.requests.length).toBeLessThanOrEqual(2);
    },
  );

  test('one that the page lacks does not stop the others', async () => {
    const { site, url, addAll } = await openTeaShop();
    expect(await addAll([{ url, variants: ['2 kg', '1 kg'], title: 'Tea' }])).toMatchObject([
      { id: null, reason: expect.stringContaining('No variant is called “2 kg”') },
      { id: 1, title: 'Tea – 1 kg' },
    ]);
    expect(site.requests).toEqual(['/tea']);
  });

  test('with none named, the one that is shown is held', async () => {
    const { world, site, url, add } = await openTeaShop('WooCommerce');
    expect(await add({ url })).toMatchObject({
      title: `${NAME} – 250 g`,
      variant: '250 g',
      otherVariants: ['500 g', '1 kg'],
    });
    site.put('/tea', teaPage('WooCommerce', [MEDIUM, SMALL, LARGE]));
    expect(await world.advance(6 * HOUR)).toMatchObject([{ status: 'ok' }]);
    expect(world.store.offers.history(1)).toMatchObject([{ amount: '8.50' }]);
  });

  test('none is held where they all cost the same', async () => {
    const { site, add } = await openTeaShop();
    const url = site.put(
      '/tea',
      teaPage(
        'Shopify',
        SIZES.map((size) => ({ ...size, price: 8.5 })),
      ),
    );
    expect(await add({ url })).toMatchObject({
      title: NAME,
      variant: undefined,
      otherVariants: { length: 3 },
    });
  });

  test('nor where the list is a guess, and may be of something else', async () => {
    const { site, add, preview } = await openTeaShop();
    const boxes = SIZES.map((size, at) => ({ ...size, label: ['Black', 'Green', 'White'][at]! }));
    const url = site.put('/tea', teaPage('a menu', boxes));
    expect((await preview({ url })).product).toMatchObject({ variants: { length: 3 }, suggested: undefined });
    expect(await add({ url })).toMatchObject({ title: NAME, variant: undefined });
  });

  test('one is tracked once, however it was chosen', async () => {
    const { url, add, addAll } = await openTeaShop();
    await add({ url });
    await add({ url: `${url}?variant=${LARGE.id}` });
    expect(await addAll([{ url, variants: ['250g', '1 kg', '500 g', String(MEDIUM.id)] }])).toMatchObject([
      { id: 1, alreadyTracked: true },
      { id: 2, alreadyTracked: true },
      { id: 3, alreadyTracked: false },
      { id: 3, alreadyTracked: true },
    ]);
  });

  test('too many are refused before any fetch', async () => {
    const { site, url, addAll } = await openTeaShop();
    const variants = Array.from({ length: 101 }, (_, at) => String(at));
    await expect(addAll([{ url, variants }])).rejects.toThrow('At most 100 variants');
    await expect(addAll([{ url, variants: 'all', productId: 1 }])).rejects.toThrow('Only one variant');
    expect(site.requests).toEqual([]);
  });
});

describe('a target', () => {
  test('is said to be met or not, for a new source and a tracked one', async () => {
    const [{ tracker, store }, site] = [await openWorld(), await startSite()];
    const url = site.put('/drive', productPage());
    expect(await tracker.sources.add({ url, target: '189,98' })).toMatchObject({
      target: { amount: '189.98', currency: 'GBP', price: '189.99', isMet: false },
    });
    expect(await tracker.sources.add({ url, target: '189.99' })).toMatchObject({
      alreadyTracked: true,
      target: { isMet: true },
    });
    expect(store.rules.coveringProduct(1)).toHaveLength(2);
  });

  test('is not met by a price that is sold out', async () => {
    const [{ tracker }, site] = [await openWorld(), await startSite()];
    const url = site.put('/drive', productPage({ soldOut: true }));
    expect(await tracker.sources.add({ url, target: '200' })).toMatchObject({
      target: { price: null, isMet: false },
    });
  });

  test('waits with a held source, and tells once that is settled and falls', async () => {
    const { world, next } = await trackPage(unsurePage(), { kind: 'price', target: '150' });
    expect(world.store.sources.get(1).status).toBe('held');
    await world.tracker.review.acceptProposal(1);
    expect(world.store.rules.coveringProduct(1)).toMatchObject([
      { condition: { amount: '150', currency: 'GBP' } },
    ]);
    await next(unsurePage('140.00').replace('189.99', '145.00'));
    expect(world.store.alerts.latest().map(({ type }) => type)).toContain('below');
  });

  test('is refused when mistyped, and for a list', async () => {
    const [{ tracker, store }, site] = [await openWorld(), await startSite()];
    const url = site.put('/all', listPage());
    await expect(tracker.sources.add({ url, target: 'cheap' })).rejects.toThrow('is an amount, such as');
    expect(await tracker.sources.add({ url, target: '50' })).toMatchObject({ id: null });
    expect(store.sources.all()).toEqual([]);
  });
});

describe('joining', () => {
  test('a page joins the product that is named, a list does not, and it can be undone', async () => {
    const [{ world }, shop] = [await trackPage(productPage()), await startSite()];
    const { add } = world.tracker.sources;
    const url = shop.put('/drive', productPage({ price: '179.00' }));
    await expect(add({ url, productId: 9 })).rejects.toThrow('There is no product 9.');
    expect(shop.requests).toEqual([]);
    expect(await add({ url, productId: 1, target: '180' })).toMatchObject({
      productId: 1,
      joined: { id: 1, formerId: 2 },
      mismatch: undefined,
      target: { isMet: true },
    });
    expect(await add({ url: shop.put('/all', listPage()), productId: 1 })).toMatchObject({ id: null });
    expect(world.store.offers.ofProduct(1)).toHaveLength(2);
    expect(world.store.sources.get(2).options).toEqual({ language: expect.any(String) });
    await world.restart();
    await world.tracker.products.unmergeProducts(1);
    expect(world.store.offers.ofProduct(2)).toMatchObject([{ sourceId: 2 }]);
  });

  test.each([
    ['held', unsurePage(), { status: 'held', mismatch: undefined }],
    ['of another size', productPage({ name: 'Corvid NAS Drive 4TB' }), { mismatch: 'variant' }],
    ['of another product', productPage({ name: 'Fieldfare Kettle' }), { mismatch: 'product' }],
  ])('so does a page that is %s', async (_, page, expected) => {
    const [{ world }, shop] = [await trackPage(productPage()), await startSite()];
    const added = await world.tracker.sources.add({
      url: shop.put('/other', page),
      kind: 'price',
      productId: 1,
    });
    expect(added).toMatchObject({ productId: 1, ...expected });
    expect(productView(world.store, 1, world.now()).unpriced).toHaveLength(Number(added.status === 'held'));
  });

  test.each([
    ['its barcode', productPage({ name: 'Rooibos', gtin: MEDIUM.gtin })],
    ['its name', mediumTea()],
  ])('the variant that joins is told by %s, though another is tracked already', async (_, page) => {
    const [{ world }, shop] = [await trackPage(page), await startSite()];
    const { add, preview } = world.tracker.sources;
    const url = shop.put('/tea', teaPage('Shopify'));
    await add({ url });
    expect((await preview({ url, productId: 1 })).product?.suggested).toBe('500 g');
    expect(await add({ url, productId: 1 })).toMatchObject({
      id: 3,
      variant: '500 g',
      productId: 1,
      mismatch: undefined,
    });
  });

  test('none joins where that cannot be told', async () => {
    const [{ world }, shop] = [await trackPage(productPage({ name: NAME })), await startSite()];
    expect(
      await world.tracker.sources.add({ url: shop.put('/tea', teaPage('Shopify')), productId: 1 }),
    ).toMatchObject({
      id: null,
      reason: expect.stringContaining('“250 g”, “500 g”, “1 kg”'),
    });
  });

  test('pages with one barcode are one product only if asked, and never two of one shop', async () => {
    const { url, addAll } = await openTeaShop();
    const [one, other] = [await startSite(), await startSite()];
    const page = mediumTea(MEDIUM.gtin);
    const added = await addAll([
      { url: one.put('/a', page), joinsByBarcode: true },
      { url: one.put('/b', page), joinsByBarcode: true },
      { url, variants: 'all', joinsByBarcode: true },
      { url: other.put('/c', page) },
    ]);
    expect(added).toMatchObject([
      { productId: 1 },
      { productId: 2 },
      { variant: '250 g' },
      { productId: 1 },
      { variant: '1 kg' },
      { sameBarcode: { id: 1 } },
    ]);
    expect(new Set(added.map((result) => result.id && result.productId)).size).toBe(5);
  });
});

import { describe, expect, test } from 'vitest';
import { productPage, sellersPage } from '../support/pages.ts';
import { trackPage } from '../support/world.ts';

const SMALL = 'Marlow Vault Drive 12TB';
const LARGE = 'Marlow Vault Drive 16TB';

/** It keeps its address and its article number, whatever it shows. */
const numberedPage = (name: string, price: number) =>
  productPage({ name, price: price.toFixed(2) })
    .replace('"offers":{', '"sku":"A1","offers":{"sku":"A1",')
    .replace('<title>', '<link rel="canonical" href="/page"><title>');

describe.each([
  ['price', numberedPage],
  ['list', (name: string, price: number, sellers = 4) => sellersPage(name, sellers, price)],
] as const)(
  'a page about one product, read as a %s,',
  (kind, page: (name: string, price: number, sellers?: number) => string) => {
    async function watch() {
      const tracked = await trackPage(page(SMALL, 240), { kind });
      const { store, tracker } = tracked.world;
      await tracker.alerts.addRule({ productId: 1, condition: { type: 'below', amount: '200' } });
      const names = () => store.products.search({}).products.map(({ name }) => name);
      const prices = () => store.offers.changesOf(1).map(({ amount }) => Number(amount));
      return { ...tracked, store, review: tracker.review, names, prices };
    }

    test.each([
      [LARGE, 190],
      [LARGE, 240],
      ['Marlow Vault Drive Pro 12TB', 190],
    ])('records nothing of %s at %i, and goes on when its own is back', async (name, price) => {
      const { store, next, review, names, prices } = await watch();
      expect(await next(page(name, price))).toBe('broken');
      await expect(review.acceptProposal(1)).rejects.toMatchObject({ code: 'other_product' });
      expect(await next(page(SMALL, 230))).toBe('ok');
      await review.replay(1, { all: true, apply: true });
      expect([names(), prices()]).toEqual([[SMALL], [240, 230]]);
      expect(store.alerts.latest().map(({ type }) => type)).toEqual(['broken']);
    });

    test('can have the other product tracked beside it', async () => {
      const { next, review, names, prices } = await watch();
      await next(page(LARGE, 190));
      await review.trackSeparately(1);
      expect([names(), prices()]).toEqual([[SMALL, LARGE], [240]]);
    });

    test('keeps its history under the new name if the user says that it is the same', async () => {
      const { next, review, names, prices } = await watch();
      await next(page(LARGE, 250, 5));
      await review.acceptProposal(1, { isSameProduct: true });
      expect(await next(page(LARGE, 255, 5))).toBe('ok');
      expect([names(), prices()]).toEqual([[LARGE], [240, 250, 255]]);
    });
  },
);

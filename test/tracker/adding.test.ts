import { expect, test } from 'vitest';
import { listPage, productPage } from '../support/pages.ts';
import { startSite, trackPage } from '../support/world.ts';

test('a page joins the product that is named, and a list does not', async () => {
  const [{ world }, shop] = [await trackPage(productPage()), await startSite()];
  const { add } = world.tracker.sources;
  const url = shop.put('/drive', productPage({ price: '179.00' }));
  await expect(add({ url, productId: 9 })).rejects.toThrow('There is no product 9.');
  expect(shop.requests).toEqual([]);
  expect(await add({ url, productId: 1 })).toMatchObject({ id: 2, productId: 1 });
  expect(await add({ url: shop.put('/all', listPage()), productId: 1 })).toMatchObject({ id: null });
  expect(world.store.offers.ofProduct(1)).toHaveLength(2);
  expect(world.store.sources.get(2).options).toEqual({});
});

import { Hono } from 'hono';
import { z } from 'zod';
import { mergedProducts } from '../tracker/products/merging.ts';
import { type ApiEnv, chosenProducts, idOf, input } from './request.ts';

export const mergeRoutes = new Hono<ApiEnv>()
  .get('/:id/merged', (c) => c.json(mergedProducts(c.env.store, idOf(c))))
  .post('/:id/merge', input('json', chosenProducts), async (c) => {
    const { productIds } = c.req.valid('json');
    return c.json({ productIds: await c.env.tracker.products.mergeProducts(idOf(c), productIds) });
  })
  .post('/:id/unmerge', input('json', chosenProducts.partial()), async (c) => {
    const { productIds } = c.req.valid('json');
    return c.json({ productIds: await c.env.tracker.products.unmergeProducts(idOf(c), productIds) });
  })
  .post('/:id/split', input('json', z.object({ offerId: z.int() })), async (c) => {
    const { store, tracker } = c.env;
    const { offerId } = c.req.valid('json');
    const other = store.offers.ofProduct(store.merges.currentId(idOf(c))).find(({ id }) => id !== offerId);
    const productId = await tracker.products.splitOffer(idOf(c), offerId);
    return c.json({ productId, restId: other ? store.offers.get(other.id).productId : null });
  });

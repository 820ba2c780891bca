import { Hono } from 'hono';
import { z } from 'zod';
import { PRODUCT_SORTS } from '../store/products.ts';
import { RATES_SETTING } from '../tracker/products/histories.ts';
import { ratesInput } from '../tracker/products/operations.ts';
import { listings, productView } from '../tracker/products/views.ts';
import type { ExchangeRates } from '../trend/exchange-rates.ts';
import { type ApiEnv, idOf, input, wholeNumber } from './request.ts';

const MOST_LISTINGS = 500;

const productQuery = z.object({
  text: z.string().optional(),
  sourceId: wholeNumber.optional(),
  only: z.enum(['in_stock', 'dropped', 'gone']).optional(),
  sort: z.enum(PRODUCT_SORTS).optional(),
  descending: z.stringbool().optional(),
  offset: wholeNumber.optional(),
  limit: wholeNumber.max(MOST_LISTINGS).default(100),
});

export const productRoutes = new Hono<ApiEnv>()
  .get('/', input('query', productQuery), (c) =>
    c.json(listings(c.env.store, c.req.valid('query'), c.env.now())),
  )
  .get('/rates', (c) => c.json(c.env.store.settings.get<ExchangeRates>(RATES_SETTING) ?? null))
  .put('/rates', input('json', ratesInput), async (c) => {
    await c.env.tracker.setRates(c.req.valid('json'));
    return c.json({});
  })
  .get('/:id', (c) => c.json(productView(c.env.store, idOf(c), c.env.now())))
  .patch('/:id', input('json', z.object({ name: z.string().trim().min(1).max(500) })), async (c) => {
    await c.env.tracker.renameProduct(idOf(c), c.req.valid('json').name);
    return c.json({});
  })
  .post('/:id/merge', input('json', z.object({ productIds: z.int().array() })), async (c) => {
    await c.env.tracker.mergeProducts(idOf(c), c.req.valid('json').productIds);
    return c.json({});
  })
  .post('/:id/split', input('json', z.object({ offerId: z.int() })), async (c) =>
    c.json({ productId: await c.env.tracker.splitOffer(idOf(c), c.req.valid('json').offerId) }),
  );

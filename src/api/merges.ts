import { Hono } from 'hono';
import { z } from 'zod';
import { type ApiEnv, idOf, input } from './request.ts';

export const mergeRoutes = new Hono<ApiEnv>()
  .post('/:id/merge', input('json', z.object({ productIds: z.int().array() })), async (c) => {
    await c.env.tracker.products.mergeProducts(idOf(c), c.req.valid('json').productIds);
    return c.json({});
  })
  .post('/:id/split', input('json', z.object({ offerId: z.int() })), async (c) =>
    c.json({ productId: await c.env.tracker.products.splitOffer(idOf(c), c.req.valid('json').offerId) }),
  );

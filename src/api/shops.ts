import { Hono } from 'hono';
import { z } from 'zod';
import { termsInput } from '../tracker/shops/operations.ts';
import { type ApiEnv, input } from './request.ts';

// A shop's name comes from a page and may hold anything, so it is never part of a path.
const named = z.object({ vendor: z.string() });

export const shopRoutes = new Hono<ApiEnv>()
  .get('/', (c) => c.json(c.env.store.shops.all()))
  .get('/terms', input('query', named), (c) => c.json(c.env.store.shops.get(c.req.valid('query').vendor)))
  .patch('/terms', input('json', named.extend({ terms: termsInput })), async (c) => {
    const { vendor, terms } = c.req.valid('json');
    return c.json(await c.env.tracker.shops.setTerms(vendor, terms));
  });

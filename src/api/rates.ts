import { Hono } from 'hono';
import { ratesInput } from '../tracker/rates/operations.ts';
import { RATES_SETTING } from '../tracker/rates/rates.ts';
import type { TypedRates } from '../trend/rates.ts';
import { type ApiEnv, input } from './request.ts';

export const rateRoutes = new Hono<ApiEnv>()
  .get('/', (c) => c.json(c.env.store.settings.get<TypedRates>(RATES_SETTING) ?? null))
  .put('/', input('json', ratesInput), async (c) => {
    await c.env.tracker.rates.setRates(c.req.valid('json'));
    return c.json({});
  });

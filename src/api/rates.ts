import { Hono } from 'hono';
import { dailyInput, ratesInput } from '../tracker/rates/operations.ts';
import { dailyStatusOf, typedRatesOf } from '../tracker/rates/rates.ts';
import { type ApiEnv, done, input } from './request.ts';

export const rateRoutes = new Hono<ApiEnv>()
  .get('/', (c) => c.json(typedRatesOf(c.env.store) ?? null))
  .put('/', input('json', ratesInput), (c) => done(c, c.env.tracker.rates.setRates(c.req.valid('json'))))
  .get('/daily', (c) => c.json(dailyStatusOf(c.env.store, c.env.now())))
  .put('/daily', input('json', dailyInput), async (c) => {
    await c.env.tracker.rates.setDailyRates(c.req.valid('json'));
    return c.json(dailyStatusOf(c.env.store, c.env.now()));
  });

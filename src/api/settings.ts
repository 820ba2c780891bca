import { Hono } from 'hono';
import { z } from 'zod';
import { networkSummary, proxyInput } from '../tracker/network.ts';
import { type ApiEnv, input } from './request.ts';

export const settingsRoutes = new Hono<ApiEnv>()
  .get('/network', (c) => c.json(networkSummary(c.env.store)))
  .put('/proxy', input('json', z.object({ proxy: proxyInput })), async (c) => {
    await c.env.tracker.setProxy(c.req.valid('json').proxy);
    return c.json({});
  })
  .delete('/cookies', async (c) => {
    await c.env.tracker.clearCookies();
    return c.json({});
  });

import { Hono } from 'hono';
import { z } from 'zod';
import { type ApiEnv, input } from './request.ts';

const SHOWN_ALERTS = 500;

export const alertRoutes = new Hono<ApiEnv>()
  .get('/', (c) => c.json(c.env.store.alerts.latest(SHOWN_ALERTS)))
  .post('/seen', input('json', z.object({ ids: z.int().array() })), async (c) => {
    await c.env.tracker.markAlertsSeen(c.req.valid('json').ids);
    return c.json({});
  });

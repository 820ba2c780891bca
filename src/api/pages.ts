import { Hono } from 'hono';
import { sourceInput } from '../tracker/source-input.ts';
import { type ApiEnv, input } from './request.ts';

export const pageRoutes = new Hono<ApiEnv>().post('/preview', input('json', sourceInput), async (c) =>
  c.json(await c.env.tracker.preview(c.req.valid('json'))),
);

import { Hono } from 'hono';
import { z } from 'zod';
import { pageChoice } from '../tracker/sources/outlines.ts';
import { previewInput } from '../tracker/sources/input.ts';
import { type ApiEnv, done, input } from './request.ts';

export const pageRoutes = new Hono<ApiEnv>()
  .post('/preview', input('json', previewInput), async (c) =>
    c.json(await c.env.tracker.sources.preview(c.req.valid('json'))),
  )
  .post('/outline', input('json', pageChoice), async (c) =>
    c.json(await c.env.tracker.sources.outline(c.req.valid('json'))),
  )
  .post('/hint', input('json', pageChoice.and(z.object({ offset: z.int().min(0) }))), async (c) => {
    const choice = c.req.valid('json');
    return c.json(await c.env.tracker.sources.pointAt(choice, choice.offset));
  })
  .post('/log-in', input('json', z.object({ url: z.string() })), (c) =>
    done(c, c.env.tracker.settings.logIn(c.req.valid('json').url)),
  );

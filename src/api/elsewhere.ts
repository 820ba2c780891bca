import { Hono } from 'hono';
import { z } from 'zod';
import { findInput } from '../tracker/elsewhere/find.ts';
import { matchesInput } from '../tracker/elsewhere/track.ts';
import { type ApiEnv, input } from './request.ts';
import { followed, namedWork } from './work.ts';

export const elsewhereRoutes = new Hono<ApiEnv>()
  .post('/search', input('query', namedWork), input('json', findInput), async (c) =>
    c.json(
      await followed(c.req.valid('query').work, (progress) =>
        c.env.tracker.elsewhere.findElsewhere(c.req.valid('json'), progress),
      ),
    ),
  )
  .post('/track', input('json', z.object({ matches: matchesInput })), async (c) =>
    c.json(await c.env.tracker.elsewhere.trackMatches(c.req.valid('json').matches)),
  );

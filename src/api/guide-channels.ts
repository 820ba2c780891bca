import { Hono } from 'hono';
import { z } from 'zod';
import { channelChanges, channelOrder } from '../tracker/guide/channels.ts';
import { fileName } from '../tracker/guide/same-guide.ts';
import { playlistName, readPlaylist } from '../transfer/m3u.ts';
import { type ApiEnv, bodyOf, done, idOf, input } from './request.ts';

export const channelRoutes = new Hono<ApiEnv>()
  .put('/order', input('json', channelOrder), (c) =>
    done(c, c.env.tracker.channels.order(c.req.valid('json'))),
  )
  .patch('/:id', input('json', channelChanges), (c) =>
    done(c, c.env.tracker.channels.change(idOf(c), c.req.valid('json'))),
  );

export const playlistRoutes = new Hono<ApiEnv>()
  .get('/', (c) => c.json(c.env.store.guide.playlists.all()))
  .post('/', input('query', z.object({ name: fileName })), async (c) => {
    // Read here, and not from a temporary file as other uploads are, so that its passwords never reach the disk.
    const name = playlistName(c.req.valid('query').name);
    const file = await readPlaylist(bodyOf(c.req.raw), name);
    return c.json(await c.env.tracker.channels.addPlaylist(name, file));
  })
  .get('/:id/entries', (c) => c.json(c.env.store.guide.playlists.entries(idOf(c))))
  .patch('/entries/:id', input('json', z.object({ channelId: z.int().nullable() })), async (c) =>
    c.json(await c.env.tracker.channels.matchEntry(idOf(c), c.req.valid('json').channelId)),
  )
  .delete('/:id', (c) => done(c, c.env.tracker.channels.removePlaylist(idOf(c))));

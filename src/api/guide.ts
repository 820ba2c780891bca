import { Hono } from 'hono';
import { z } from 'zod';
import { followInput, searchChanges, searchInput } from '../tracker/guide/operations.ts';
import { guideQuery } from '../tracker/guide/query.ts';
import { followList, guideOverview, MOST_HITS, searchGuide } from '../tracker/guide/views.ts';
import { DAY } from '../values/zone.ts';
import { channelRoutes, playlistRoutes } from './guide-channels.ts';
import { guideFileRoutes } from './guide-files.ts';
import { type ApiEnv, idOf, input } from './request.ts';

const MOST_GRID_CHANNELS = 200;
const LONGEST_GRID_MS = 2 * DAY;

const gridInput = z
  .object({ channelIds: z.array(z.int()).max(MOST_GRID_CHANNELS), from: z.int(), until: z.int() })
  .refine(({ from, until }) => until - from <= LONGEST_GRID_MS, 'The grid shows two days at most.');
const hitsInput = z.object({ query: guideQuery, limit: z.int().min(1).max(MOST_HITS).default(100) });

const searchRoutes = new Hono<ApiEnv>()
  .get('/', (c) => c.json(c.env.store.guide.savedSearches.all()))
  .post('/', input('json', searchInput), async (c) =>
    c.json(await c.env.tracker.guide.saveSearch(c.req.valid('json'))),
  )
  .patch('/:id', input('json', searchChanges), async (c) =>
    c.json(await c.env.tracker.guide.changeSearch(idOf(c), c.req.valid('json'))),
  )
  .delete('/:id', async (c) => {
    await c.env.tracker.guide.removeSearch(idOf(c));
    return c.json({});
  });

const followRoutes = new Hono<ApiEnv>()
  .get('/', (c) => c.json(followList(c.env.store, c.env.now())))
  .post('/', input('json', followInput), async (c) =>
    c.json(await c.env.tracker.guide.followProgramme(c.req.valid('json'))),
  )
  .delete('/:id', async (c) => {
    await c.env.tracker.guide.unfollowProgramme(idOf(c));
    return c.json({});
  });

const lineupRoutes = new Hono<ApiEnv>()
  .put('/priority', input('json', z.object({ ids: z.array(z.int()) })), async (c) => {
    await c.env.tracker.guide.prioritiseLineups(c.req.valid('json').ids);
    return c.json({});
  })
  .get('/:id/stations', (c) => c.json(c.env.store.guide.channels.stationsOf(idOf(c))))
  .patch('/:id', input('json', z.object({ deleted: z.boolean() })), async (c) => {
    await c.env.tracker.guide.setGuideFileDeleted(idOf(c), c.req.valid('json').deleted);
    return c.json({});
  });

/** The grid and the search only read. They are POSTs because their arguments hold lists. */
export const guideRoutes = new Hono<ApiEnv>()
  .get('/', (c) => c.json(guideOverview(c.env.store, c.env.now())))
  .post('/grid', input('json', gridInput), (c) => {
    const { channelIds, ...span } = c.req.valid('json');
    return c.json(c.env.store.guide.schedule.during(channelIds, span));
  })
  .post('/search', input('json', hitsInput), (c) => {
    const { query, limit } = c.req.valid('json');
    return c.json(searchGuide(c.env.store, query, c.env.now(), limit));
  })
  .patch('/stations/:id', input('json', z.object({ channelId: z.int().nullable() })), async (c) => {
    await c.env.tracker.guide.moveStation(idOf(c), c.req.valid('json').channelId);
    return c.json({});
  })
  .route('/channels', channelRoutes)
  .route('/playlists', playlistRoutes)
  .route('/searches', searchRoutes)
  .route('/follows', followRoutes)
  .route('/lineups', lineupRoutes)
  .route('/', guideFileRoutes);

import { Hono } from 'hono';
import { z } from 'zod';
import { guideQuery } from '../store/guide/query.ts';
import { DAY } from '../time-units.ts';
import { digestInput, digestTimeOf } from '../tracker/guide/digest.ts';
import {
  followChanges,
  followInput,
  searchChanges,
  searchInput,
  seriesInput,
} from '../tracker/guide/operations.ts';
import {
  currentProgramme,
  followList,
  guideOverview,
  MOST_HITS,
  searchGuide,
  seriesList,
} from '../tracker/guide/views.ts';
import { channelRoutes, playlistRoutes } from './guide-channels.ts';
import { guideFileRoutes } from './guide-files.ts';
import { type ApiEnv, done, idOf, input } from './request.ts';

const MOST_GRID_CHANNELS = 200;
const LONGEST_GRID_MS = 2 * DAY;

const gridInput = z
  .object({ channelIds: z.array(z.int()).max(MOST_GRID_CHANNELS), from: z.int(), until: z.int() })
  .refine(({ from, until }) => until - from <= LONGEST_GRID_MS, 'The grid shows two days at most.');
const hitsInput = z.object({ query: guideQuery, limit: z.int().min(1).max(MOST_HITS).default(100) });
const [text, count] = [z.string().nullable(), z.int().nullable()];
const instant = z.int().min(Date.UTC(1900, 0)).max(Date.UTC(10_000, 0));
const earlierProgramme = z.object({
  since: instant,
  programme: z.object({
    id: z.int(),
    channelId: z.int(),
    start: instant,
    ends: instant,
    title: z.string(),
    episode: text,
    season: count,
    episodeNumber: count,
    episodeTitle: text,
    episodeId: text,
    category: text,
    year: count,
    airing: z.enum(['new', 'repeat']).nullable(),
  }),
});

const searchRoutes = new Hono<ApiEnv>()
  .get('/', (c) => c.json(c.env.store.guide.savedSearches.all()))
  .post('/', input('json', searchInput), async (c) =>
    c.json(await c.env.tracker.guide.saveSearch(c.req.valid('json'))),
  )
  .patch('/:id', input('json', searchChanges), async (c) =>
    c.json(await c.env.tracker.guide.changeSearch(idOf(c), c.req.valid('json'))),
  )
  .delete('/:id', (c) => done(c, c.env.tracker.guide.removeSearch(idOf(c))));

const followRoutes = new Hono<ApiEnv>()
  .get('/', (c) => c.json(followList(c.env.store, c.env.now())))
  .post('/', input('json', followInput), async (c) =>
    c.json(await c.env.tracker.guide.followProgramme(c.req.valid('json'))),
  )
  .patch('/:id', input('json', followChanges), async (c) =>
    c.json(await c.env.tracker.guide.changeFollow(idOf(c), c.req.valid('json'))),
  )
  .delete('/:id', (c) => done(c, c.env.tracker.guide.unfollowProgramme(idOf(c))));

/** A followed series is a saved search, and is changed and removed as one. */
const seriesRoutes = new Hono<ApiEnv>()
  .get('/', (c) => c.json(seriesList(c.env.store, c.env.now())))
  .post('/', input('json', seriesInput), async (c) =>
    c.json(await c.env.tracker.guide.followSeries(c.req.valid('json'))),
  );

const digestRoutes = new Hono<ApiEnv>()
  .get('/', (c) => c.json(digestTimeOf(c.env.store)))
  .put('/', input('json', digestInput), async (c) =>
    c.json(await c.env.tracker.guide.setDigestTime(c.req.valid('json'))),
  );

const lineupRoutes = new Hono<ApiEnv>()
  .put('/priority', input('json', z.object({ ids: z.array(z.int()) })), (c) =>
    done(c, c.env.tracker.guide.prioritiseLineups(c.req.valid('json').ids)),
  )
  .get('/:id/stations', (c) => c.json(c.env.store.guide.stations.of(idOf(c))))
  .patch('/:id', input('json', z.object({ deleted: z.boolean() })), (c) =>
    done(c, c.env.tracker.guide.setGuideFileDeleted(idOf(c), c.req.valid('json').deleted)),
  );

/** The grid, the search and `current` only read. They are POSTs because their arguments hold lists or objects. */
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
  .post('/current', input('json', earlierProgramme), (c) => {
    const { programme, since } = c.req.valid('json');
    return c.json({ programme: currentProgramme(c.env.store, programme, since, c.env.now()) });
  })
  .patch('/stations/:id', input('json', z.object({ channelId: z.int().nullable() })), (c) =>
    done(c, c.env.tracker.guide.moveStation(idOf(c), c.req.valid('json').channelId)),
  )
  .route('/channels', channelRoutes)
  .route('/playlists', playlistRoutes)
  .route('/searches', searchRoutes)
  .route('/follows', followRoutes)
  .route('/series', seriesRoutes)
  .route('/digest', digestRoutes)
  .route('/lineups', lineupRoutes)
  .route('/', guideFileRoutes);

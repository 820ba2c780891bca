import { Hono } from 'hono';
import { z } from 'zod';
import { ITEM_SORTS, ITEM_STATUSES } from '../store/item-query.ts';
import { filterChanges } from '../tracker/lists/filter.ts';
import { listItems, listSummaries, listView } from '../tracker/lists/views.ts';
import { type ApiEnv, idOf, input, wholeNumber } from './request.ts';

const MOST_ITEMS = 500;

const itemQuery = z.object({
  status: z.enum(ITEM_STATUSES).optional(),
  text: z.string().optional(),
  sort: z.enum(ITEM_SORTS).optional(),
  descending: z.stringbool().optional(),
  offset: wholeNumber.optional(),
  limit: wholeNumber.max(MOST_ITEMS).default(100),
});
const chosen = input('json', z.object({ offerIds: z.int().array() }));

export const listRoutes = new Hono<ApiEnv>()
  .get('/', (c) => c.json(listSummaries(c.env.store, c.env.now())))
  .get('/:id', (c) => c.json(listView(c.env.store, idOf(c), c.env.now())))
  .get('/:id/items', input('query', itemQuery), (c) =>
    c.json(listItems(c.env.store, idOf(c), c.req.valid('query'), c.env.now())),
  )
  .patch('/:id/filter', input('json', filterChanges), async (c) =>
    c.json(await c.env.tracker.lists.setFilter(idOf(c), c.req.valid('json'))),
  )
  .post('/:id/dismiss', chosen, async (c) =>
    c.json({ offerIds: await c.env.tracker.lists.setDismissed(idOf(c), c.req.valid('json').offerIds, true) }),
  )
  .post('/:id/restore', chosen, async (c) =>
    c.json({
      offerIds: await c.env.tracker.lists.setDismissed(idOf(c), c.req.valid('json').offerIds, false),
    }),
  );

import { Hono } from 'hono';
import { z } from 'zod';
import { serviceForms } from '../alerts/services/index.ts';
import { channelChanges, channelInput, channelViews } from '../tracker/alerts/channels.ts';
import { quietHoursInput, quietHoursOf } from '../tracker/alerts/quiet-hours.ts';
import { ruleInput, ruleViews } from '../tracker/alerts/rules.ts';
import { alertViews } from '../tracker/alerts/targets.ts';
import { type ApiEnv, idOf, input, wholeNumber } from './request.ts';

const SHOWN_ALERTS = 500;

const ruleQuery = z.object({ productId: wholeNumber.optional(), sourceId: wholeNumber.optional() });

const ruleRoutes = new Hono<ApiEnv>()
  .get('/', input('query', ruleQuery), (c) => c.json(ruleViews(c.env.store, c.req.valid('query'))))
  .post('/', input('json', ruleInput), async (c) =>
    c.json(await c.env.tracker.alerts.addRule(c.req.valid('json'))),
  )
  .delete('/:id', async (c) => {
    await c.env.tracker.alerts.removeRule(idOf(c));
    return c.json({});
  });

const channelRoutes = new Hono<ApiEnv>()
  .get('/', (c) => c.json(channelViews(c.env.store)))
  .post('/', input('json', channelInput), async (c) =>
    c.json(await c.env.tracker.alerts.addChannel(c.req.valid('json'))),
  )
  .patch('/:id', input('json', channelChanges), async (c) =>
    c.json(await c.env.tracker.alerts.updateChannel(idOf(c), c.req.valid('json'))),
  )
  .delete('/:id', async (c) => {
    await c.env.tracker.alerts.removeChannel(idOf(c));
    return c.json({});
  })
  .post('/:id/restore', async (c) => {
    await c.env.tracker.alerts.restoreChannel(idOf(c));
    return c.json({});
  })
  .post('/:id/test', async (c) => c.json({ outcome: await c.env.tracker.alerts.testChannel(idOf(c)) }));

export const alertRoutes = new Hono<ApiEnv>()
  .get('/', (c) => c.json(alertViews(c.env.store, c.env.now(), SHOWN_ALERTS)))
  .post('/seen', input('json', z.object({ ids: z.int().array() })), async (c) => {
    await c.env.tracker.alerts.markAlertsSeen(c.req.valid('json').ids);
    return c.json({});
  })
  .route('/rules', ruleRoutes)
  .route('/channels', channelRoutes)
  .get('/services', (c) => c.json(serviceForms()))
  .get('/quiet-hours', (c) => c.json(quietHoursOf(c.env.store)))
  .put('/quiet-hours', input('json', quietHoursInput), async (c) =>
    c.json(await c.env.tracker.alerts.setQuietHours(c.req.valid('json'))),
  )
  .delete('/quiet-hours', async (c) => c.json(await c.env.tracker.alerts.setQuietHours(null)));

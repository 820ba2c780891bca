import { Hono } from 'hono';
import { z } from 'zod';
import { serviceForms } from '../alerts/services/index.ts';
import { destinationChanges, destinationInput, destinationViews } from '../tracker/alerts/destinations.ts';
import { quietHoursInput, quietHoursOf } from '../tracker/alerts/quiet-hours.ts';
import { ruleInput, ruleViews } from '../tracker/alerts/rules.ts';
import { alertViews } from '../tracker/alerts/targets.ts';
import { type ApiEnv, done, idOf, input, wholeNumber } from './request.ts';

const SHOWN_ALERTS = 500;

const ruleQuery = z.object({ productId: wholeNumber.optional(), sourceId: wholeNumber.optional() });

const ruleRoutes = new Hono<ApiEnv>()
  .get('/', input('query', ruleQuery), (c) => c.json(ruleViews(c.env.store, c.req.valid('query'))))
  .post('/', input('json', ruleInput), async (c) =>
    c.json(await c.env.tracker.alerts.addRule(c.req.valid('json'))),
  )
  .delete('/:id', (c) => done(c, c.env.tracker.alerts.removeRule(idOf(c))));

const destinationRoutes = new Hono<ApiEnv>()
  .get('/', (c) => c.json(destinationViews(c.env.store)))
  .post('/', input('json', destinationInput), async (c) =>
    c.json(await c.env.tracker.alerts.addDestination(c.req.valid('json'))),
  )
  .patch('/:id', input('json', destinationChanges), async (c) =>
    c.json(await c.env.tracker.alerts.updateDestination(idOf(c), c.req.valid('json'))),
  )
  .delete('/:id', (c) => done(c, c.env.tracker.alerts.removeDestination(idOf(c))))
  .post('/:id/restore', (c) => done(c, c.env.tracker.alerts.restoreDestination(idOf(c))))
  .post('/:id/test', async (c) => c.json({ outcome: await c.env.tracker.alerts.testDestination(idOf(c)) }));

export const alertRoutes = new Hono<ApiEnv>()
  .get('/', (c) => c.json(alertViews(c.env.store, c.env.now(), SHOWN_ALERTS)))
  .post('/seen', input('json', z.object({ ids: z.int().array() })), (c) =>
    done(c, c.env.tracker.alerts.markAlertsSeen(c.req.valid('json').ids)),
  )
  .route('/rules', ruleRoutes)
  .route('/channels', destinationRoutes)
  .get('/services', (c) => c.json(serviceForms()))
  .get('/quiet-hours', (c) => c.json(quietHoursOf(c.env.store)))
  .put('/quiet-hours', input('json', quietHoursInput), async (c) =>
    c.json(await c.env.tracker.alerts.setQuietHours(c.req.valid('json'))),
  )
  .delete('/quiet-hours', async (c) => c.json(await c.env.tracker.alerts.setQuietHours(null)));

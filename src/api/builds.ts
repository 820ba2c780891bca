import { Hono } from 'hono';
import { z } from 'zod';
import { buildView, buildViews } from '../tracker/builds/views.ts';
import { buildName, quantitiesInput, targetInput } from '../tracker/builds/operations.ts';
import { withRuns } from '../trend/runs.ts';
import { type ApiEnv, chosenProducts, done, idOf, input } from './request.ts';

export const buildRoutes = new Hono<ApiEnv>()
  .get('/', (c) => c.json(buildViews(c.env.store, c.env.now())))
  .post('/', input('json', z.object({ name: buildName, parts: quantitiesInput })), async (c) => {
    const { name, parts } = c.req.valid('json');
    return c.json({ id: await c.env.tracker.builds.createBuild(name, parts) });
  })
  .get('/:id', (c) => c.json(withRuns(buildView(c.env.store, idOf(c), c.env.now()))))
  .patch('/:id', input('json', z.object({ name: buildName })), (c) =>
    done(c, c.env.tracker.builds.renameBuild(idOf(c), c.req.valid('json').name)),
  )
  .delete('/:id', (c) => done(c, c.env.tracker.builds.setBuildDeleted(idOf(c), true)))
  .post('/:id/restore', (c) => done(c, c.env.tracker.builds.setBuildDeleted(idOf(c), false)))
  .put('/:id/target', input('json', targetInput), async (c) =>
    c.json({ target: await c.env.tracker.builds.setTarget(idOf(c), c.req.valid('json')) }),
  )
  .delete('/:id/target', async (c) => c.json({ target: await c.env.tracker.builds.setTarget(idOf(c), null) }))
  .post('/:id/parts', input('json', chosenProducts), async (c) =>
    c.json({ before: await c.env.tracker.builds.addParts(idOf(c), c.req.valid('json').productIds) }),
  )
  .patch('/:id/parts', input('json', z.object({ parts: quantitiesInput })), async (c) =>
    c.json({ before: await c.env.tracker.builds.setParts(idOf(c), c.req.valid('json').parts) }),
  );

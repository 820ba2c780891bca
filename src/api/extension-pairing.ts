import { readFile } from 'node:fs/promises';
import { Hono } from 'hono';
import { z } from 'zod';
import { packageFile } from '../package-root.ts';
import { pairedBrowsers } from '../tracker/extension/pairing.ts';
import { browserStatusOf } from '../tracker/extension/views.ts';
import { type ApiEnv, done, idOf, input } from './request.ts';
import { refuseInSample } from './sample.ts';

async function downloadArchive(name: string): Promise<Response> {
  return new Response(await readFile(packageFile(`dist/extension/${name}`)), {
    headers: { 'content-type': 'application/zip', 'content-disposition': `attachment; filename="${name}"` },
  });
}

/** The app's side of the extension: which browsers are paired, and which sources they check. */
export const browserRoutes = new Hono<ApiEnv>()
  .get('/', (c) => c.json({ browsers: pairedBrowsers(c.env.store), portFault: c.env.portFault ?? null }))
  .get('/extension.zip', () => downloadArchive('extension.zip'))
  .get('/tidemark.xpi', () => downloadArchive('tidemark.xpi'))
  .post('/pairing', async (c) => {
    refuseInSample(c.env, 'pair a browser');
    const offer = await c.env.tracker.extension.offerPairing(c.env.address!);
    await c.env.updatePort?.();
    return c.json(offer);
  })
  .delete('/:id', (c) => done(c, c.env.tracker.extension.revoke(idOf(c))))
  .get('/sources/:id', (c) => c.json(browserStatusOf(c.env.store, idOf(c), c.env.now())))
  .put('/sources/:id', input('json', z.object({ always: z.boolean() })), async (c) =>
    c.json(await c.env.tracker.extension.setUserBrowser(idOf(c), c.req.valid('json').always)),
  );

import { readFile } from 'node:fs/promises';
import { Hono } from 'hono';
import { z } from 'zod';
import { TidemarkError } from '../error.ts';
import { packageFile } from '../package-root.ts';
import { pairedBrowsers } from '../tracker/extension/pairing.ts';
import { browserStatusOf } from '../tracker/extension/views.ts';
import { type ApiEnv, idOf, input } from './request.ts';

async function download(name: string): Promise<Response> {
  return new Response(await readFile(packageFile(`dist/extension/${name}`)), {
    headers: { 'content-type': 'application/zip', 'content-disposition': `attachment; filename="${name}"` },
  });
}

/** The app's side of the extension: which browsers are paired, and which sources they check. */
export const browserRoutes = new Hono<ApiEnv>()
  .get('/', (c) => c.json({ browsers: pairedBrowsers(c.env.store), portFault: c.env.portFault ?? null }))
  .get('/extension.zip', () => download('extension.zip'))
  .get('/tidemark.xpi', () => download('tidemark.xpi'))
  .post('/pairing', async (c) => {
    const { isSample, address, tracker } = c.env;
    if (isSample || address === undefined)
      throw new TidemarkError('invalid', 'This is sample data, so leave it to pair a browser.');
    const offer = await tracker.extension.offerPairing(address);
    await c.env.updatePort?.();
    return c.json(offer);
  })
  .delete('/:id', async (c) => {
    await c.env.tracker.extension.revoke(idOf(c));
    return c.json({});
  })
  .get('/sources/:id', (c) => c.json(browserStatusOf(c.env.store, idOf(c), c.env.now())))
  .put('/sources/:id', input('json', z.object({ always: z.boolean() })), async (c) =>
    c.json(await c.env.tracker.extension.setUserBrowser(idOf(c), c.req.valid('json').always)),
  );

// What the browser extension may do. It is served outside the app's token, to tokens that open nothing else.
import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { z } from 'zod';
import { TidemarkError } from '../error.ts';
import { bytesOf, PAGE_LIMITS } from '../fetch/limits.ts';
import {
  openPage,
  pageAddress,
  pageChoices,
  pageToTrack,
  pairingInput,
  pollInput,
} from '../tracker/extension/input.ts';
import { browserWithToken } from '../tracker/extension/pairing.ts';
import { trackedAt, trackedPaths } from '../tracker/extension/views.ts';
import { answerError } from './errors.ts';
import { type ApiEnv, done, input } from './request.ts';

type ExtensionEnv = ApiEnv & { Variables: { browserId: number } };

const EXTENSION_ORIGIN = /^(?:chrome|moz)-extension:\/\/[\w-]+$/;
const LONGEST_PAIRING_BYTES = 4096;
const PREFLIGHT_KEPT_SECONDS = 7200;
/** Written as JSON, a page grows by its escapes. */
const JSON_GROWTH = 1.25;

/** A browser names the origin of every POST, and no web page can give an extension's. */
const noWebPages: MiddlewareHandler = async (c, next) => {
  const origin = c.req.header('origin');
  if (origin === undefined || EXTENSION_ORIGIN.test(origin)) return next();
  return c.json({ error: 'Only Tidemark’s browser extension is answered here.' }, 403);
};

const pairedOnly: MiddlewareHandler<ExtensionEnv> = async (c, next) => {
  const browser = browserWithToken(c.env.store, c.req.header('authorization')?.replace(/^Bearer /, '') ?? '');
  if (!browser) return c.json({ error: 'This browser is not paired with Tidemark any more.' }, 401);
  c.set('browserId', browser.id);
  return next();
};

function atMost(maxSize: number, message: string): MiddlewareHandler {
  return bodyLimit({
    maxSize,
    onError: () => {
      throw new TidemarkError('limit', message);
    },
  });
}

const address = input('json', z.object({ url: pageAddress }));

export const extensionRoutes = new Hono<ExtensionEnv>()
  .onError(answerError)
  .use(noWebPages, cors({ origin: (origin) => origin, maxAge: PREFLIGHT_KEPT_SECONDS }))
  .get('/', (c) =>
    c.text('This is a pairing code. Press Tidemark’s button in the toolbar, and paste it there.'),
  )
  .post(
    '/pair',
    atMost(LONGEST_PAIRING_BYTES, 'That is no pairing code.'),
    input('json', pairingInput),
    async (c) => c.json(await c.env.tracker.extension.pair(c.req.valid('json'))),
  )
  .use(
    pairedOnly,
    atMost(
      bytesOf(PAGE_LIMITS) * JSON_GROWTH,
      `The page is larger than the limit of ${PAGE_LIMITS.megabytes} MB.`,
    ),
  )
  .post('/unpair', (c) => done(c, c.env.tracker.extension.revoke(c.var.browserId)))
  .post('/tracked', address, (c) => c.json(trackedAt(c.env.store, c.req.valid('json').url, c.env.now())))
  .post('/paths', address, (c) => c.json(trackedPaths(c.env.store, c.req.valid('json').url)))
  .post('/preview', input('json', pageChoices), async (c) =>
    c.json(await c.env.tracker.extension.previewPage(c.req.valid('json'))),
  )
  .post('/track', input('json', pageToTrack), async (c) =>
    c.json(await c.env.tracker.extension.trackPage(c.req.valid('json'))),
  )
  .post('/visit', input('json', openPage), async (c) =>
    c.json(await c.env.tracker.extension.countVisit(c.var.browserId, c.req.valid('json'))),
  )
  .post('/poll', input('json', pollInput), async (c) => {
    // Checks that cannot be stored would open the same page again and again.
    if (c.env.fault) throw new TidemarkError('failed', c.env.fault);
    return c.json({ job: await c.env.tracker.extension.poll(c.var.browserId, c.req.valid('json')) });
  });

export type ExtensionApi = typeof extensionRoutes;

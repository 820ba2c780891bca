import { Hono } from 'hono';
import { z } from 'zod';
import { feedPath, isFeedOnNetwork, storedFeedSecret } from '../tracker/guide/feed-address.ts';
import { exportXmltv } from '../transfer/xmltv.ts';
import { answerError } from './errors.ts';
import { download } from './files.ts';
import { type ApiEnv, input } from './request.ts';
import { isSecret } from './token.ts';

const feedChanges = z.object({ renew: z.boolean(), onNetwork: z.boolean() }).partial();

/** In the API, under /guide/feed. Asking for the address makes it. */
export const feedAddressRoutes = new Hono<ApiEnv>().post('/', input('json', feedChanges), async (c) => {
  const { renew, onNetwork } = c.req.valid('json');
  const { tracker, store } = c.env;
  if (onNetwork !== undefined) await tracker.guide.setFeedOnNetwork(onNetwork);
  const path = feedPath(await tracker.guide.feedSecret(renew));
  await c.env.updatePort?.();
  const under = (address: string | undefined): string | null => (address ? address + path.slice(1) : null);
  return c.json({
    path,
    url: under(c.env.address),
    networkUrl: under(c.env.networkAddress),
    /** Null where the command line decides that, and not a setting. */
    onNetwork: c.env.updatePort ? isFeedOnNetwork(store) : null,
    fault: c.env.portFault ?? null,
  });
});

/** Mounted at /feed, outside the API's token. Its own secret gives the guide and nothing else. */
export const feedRoutes = new Hono<ApiEnv>()
  .get('/:secret/guide.xml', (c) =>
    isSecret(c.req.param('secret'), storedFeedSecret(c.env.store))
      ? download('xmltv', exportXmltv(c.env.store))
      : c.notFound(),
  )
  .notFound((c) => c.json({ error: 'There is no feed at this address.' }, 404))
  .onError(answerError);

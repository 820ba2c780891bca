import { timingSafeEqual } from 'node:crypto';
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Hono } from 'hono';
import { z } from 'zod';
import { exportCalendar } from '../exchange/icalendar.ts';
import { exportXmltv } from '../exchange/xmltv.ts';
import { within } from '../fetch/limits.ts';
import type { Store } from '../store/store.ts';
import { FEED_LIMITS } from '../tracker/guide/feed.ts';
import { feedPath, storedFeedSecret } from '../tracker/guide/feed-address.ts';
import { calendarEntries } from '../tracker/guide/views.ts';
import { answerError } from './errors.ts';
import { type ApiEnv, input, wholeNumber } from './request.ts';

const calendarInput = z.object({ programme: wholeNumber.optional(), search: wholeNumber.optional() });
const importInput = z.object({ name: z.string().trim().min(1).max(255) });

/** Other requests get a turn between the pieces of a long document. */
async function* encoded(pieces: Iterable<string>): AsyncGenerator<Uint8Array> {
  for (const piece of pieces) {
    yield Buffer.from(piece);
    await nextTurn();
  }
}

function download(body: ReadableStream | string, type: string, name: string): Response {
  const headers = {
    'content-type': `${type}; charset=utf-8`,
    'content-disposition': `attachment; filename="${name}"`,
  };
  return new Response(body, { headers });
}

function xmltvDownload(store: Store): Response {
  const body = Readable.toWeb(Readable.from(encoded(exportXmltv(store)))) as ReadableStream;
  return download(body, 'application/xml', 'guide.xml');
}

export const guideFileRoutes = new Hono<ApiEnv>()
  .get('/xmltv', (c) => xmltvDownload(c.env.store))
  .get('/calendar', input('query', calendarInput), (c) => {
    const { store, now } = c.env;
    const { programme, search } = c.req.valid('query');
    const choice = { programmeIds: programme === undefined ? undefined : [programme], searchId: search };
    return download(
      exportCalendar(calendarEntries(store, choice, now()), now()),
      'text/calendar',
      'programmes.ics',
    );
  })
  .post('/import', input('query', importInput), async (c) => {
    // The tracker has a thread of its own, which a file reaches and a request's stream does not.
    await using folder = await mkdtempDisposable(join(tmpdir(), 'tidemark-import-'));
    const path = join(folder.path, 'guide');
    await writeFile(path, c.req.raw.body ? within(() => FEED_LIMITS, c.req.raw.body) : '');
    return c.json(await c.env.tracker.importGuide({ path, name: c.req.valid('query').name }));
  })
  .post('/feed', input('json', z.object({ renew: z.boolean().optional() })), async (c) =>
    c.json({ path: feedPath(await c.env.tracker.feedSecret(c.req.valid('json').renew)) }),
  );

function isSecret(given: string, secret: string | undefined): boolean {
  const [one, other] = [Buffer.from(given), Buffer.from(secret ?? '')];
  return secret !== undefined && one.length === other.length && timingSafeEqual(one, other);
}

/** Mounted at /feed, outside the API's token. Its own secret gives the guide and nothing else. */
export const feedRoutes = new Hono<ApiEnv>()
  .get('/:secret/guide.xml', (c) =>
    isSecret(c.req.param('secret'), storedFeedSecret(c.env.store))
      ? xmltvDownload(c.env.store)
      : c.notFound(),
  )
  .notFound((c) => c.json({ error: 'There is no feed at this address.' }, 404))
  .onError(answerError);

import { timingSafeEqual } from 'node:crypto';
import { Hono } from 'hono';
import { z } from 'zod';
import { exportCalendar } from '../transfer/icalendar.ts';
import { exportXmltv } from '../transfer/xmltv.ts';
import { feedPath, storedFeedSecret } from '../tracker/guide/feed-address.ts';
import { fileName, guideChoices } from '../tracker/guide/same-guide.ts';
import { calendarEntries } from '../tracker/guide/views.ts';
import { answerError } from './errors.ts';
import { download, withUpload } from './files.ts';
import { type ApiEnv, input, wholeNumber } from './request.ts';
import { namedWork } from './work.ts';

const calendarInput = z.object({ programme: wholeNumber.optional(), search: wholeNumber.optional() });
const importInput = namedWork.extend({ name: fileName, ...guideChoices.shape });

export const guideFileRoutes = new Hono<ApiEnv>()
  .get('/xmltv', (c) => download('xmltv', exportXmltv(c.env.store)))
  .get('/calendar', input('query', calendarInput), (c) => {
    const { store, now } = c.env;
    const { programme, search } = c.req.valid('query');
    const choice = { programmeIds: programme === undefined ? undefined : [programme], searchId: search };
    return download('ical', [exportCalendar(calendarEntries(store, choice, now()), now())]);
  })
  .post('/import', input('query', importInput), async (c) => {
    const { work, ...choices } = c.req.valid('query');
    return c.json(
      await withUpload(c.req.raw, work, (path, progress) =>
        c.env.tracker.guide.importGuide({ ...choices, path, progress }),
      ),
    );
  })
  .post('/feed', input('json', z.object({ renew: z.boolean().optional() })), async (c) =>
    c.json({ path: feedPath(await c.env.tracker.guide.feedSecret(c.req.valid('json').renew)) }),
  );

function isSecret(given: string, secret: string | undefined): boolean {
  const [one, other] = [Buffer.from(given), Buffer.from(secret ?? '')];
  return secret !== undefined && one.length === other.length && timingSafeEqual(one, other);
}

/** Mounted at /feed, outside the API's token. Its own secret gives the guide and nothing else. */
export const feedRoutes = new Hono<ApiEnv>()
  .get('/:secret/guide.xml', (c) =>
    isSecret(c.req.param('secret'), storedFeedSecret(c.env.store))
      ? download('xmltv', exportXmltv(c.env.store))
      : c.notFound(),
  )
  .notFound((c) => c.json({ error: 'There is no feed at this address.' }, 404))
  .onError(answerError);

import { Hono } from 'hono';
import { z } from 'zod';
import { TidemarkError } from '../error.ts';
import { exportXmltv } from '../transfer/xmltv.ts';
import { fileName, guideChoices } from '../tracker/guide/same-guide.ts';
import { feedAddressRoutes } from './feed.ts';
import { download, withUpload } from './files.ts';
import { type ApiEnv, input, wholeNumber } from './request.ts';
import { namedWork } from './work.ts';

const calendarInput = z.object({ programme: wholeNumber.optional(), search: wholeNumber.optional() });
const importInput = namedWork.extend({ name: fileName, ...guideChoices.shape });

export const guideFileRoutes = new Hono<ApiEnv>()
  .get('/xmltv', (c) => download('xmltv', exportXmltv(c.env.store)))
  .get('/calendar', input('query', calendarInput), async (c) => {
    const { programme, search } = c.req.valid('query');
    const choice = { programmeIds: programme === undefined ? undefined : [programme], searchId: search };
    return download('ical', [await c.env.tracker.guide.calendar(choice)]);
  })
  .post('/import', input('query', importInput), async (c) => {
    const { work, ...choices } = c.req.valid('query');
    return c.json(
      await withUpload(
        c.req.raw,
        { name: choices.name, work },
        (path, progress) => c.env.tracker.guide.importGuide({ ...choices, path, progress }),
        (_, name) => {
          throw new TidemarkError(
            'failed',
            `${name} is a playlist and not a guide, so add it as a playlist.`,
          );
        },
      ),
    );
  })
  .route('/feed', feedAddressRoutes);

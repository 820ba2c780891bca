import { Hono } from 'hono';
import { z } from 'zod';
import { EXPORT_NAMES } from '../transfer/formats.ts';
import { readPlaylist } from '../transfer/m3u.ts';
import { playlistReport } from '../tracker/guide/playlists.ts';
import { openExport } from '../tracker/transfer/export.ts';
import { importChoices } from '../tracker/transfer/import-choices.ts';
import { download, withUpload } from './files.ts';
import { type ApiEnv, input, wholeNumber } from './request.ts';
import { refuseInSample } from './sample.ts';
import { namedWork } from './work.ts';

const importQuery = importChoices.extend({
  ...namedWork.shape,
  dryRun: z.stringbool().optional(),
  allowLocal: z.stringbool().optional(),
  productId: wholeNumber.optional(),
});
const exportQuery = z.object({
  format: z.enum(EXPORT_NAMES),
  decimal: importChoices.shape.decimal,
  ids: z
    .string()
    .regex(/^\d{1,15}(?:,\d{1,15})*$/, 'The ids are whole numbers with commas between them.')
    .transform((ids) => ids.split(',').map(Number))
    .optional(),
});

export const transferRoutes = new Hono<ApiEnv>()
  .post('/import', input('query', importQuery), async (c) => {
    refuseInSample(c.env, 'import a file');
    const { tracker } = c.env;
    const { work, ...choices } = c.req.valid('query');
    return c.json(
      await withUpload(
        c.req.raw,
        { name: choices.name, work },
        (path, progress) => tracker.transfer.importFile(path, choices, progress),
        async (chunks, name) => {
          const file = await readPlaylist(chunks, name);
          return playlistReport(
            await tracker.channels.addPlaylist(name, file, choices.dryRun),
            choices.dryRun,
          );
        },
      ),
    );
  })
  .get('/export', input('query', exportQuery), async (c) => {
    const { store, now, tracker } = c.env;
    const request = c.req.valid('query');
    const exporter = {
      store,
      now,
      copyWithoutSecrets: (file: string) => tracker.transfer.copyWithoutSecrets(file),
    };
    return download(request.format, await openExport(exporter, request));
  });

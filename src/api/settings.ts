import { Hono } from 'hono';
import { z } from 'zod';
import { TidemarkError } from '../error.ts';
import { backupFiles } from '../store/backup-list.ts';
import { cookiesInput } from '../tracker/settings/cookies-import.ts';
import { networkSummary, proxyInput } from '../tracker/settings/network.ts';
import { snapshotDaysInput, storageSummary } from '../tracker/settings/storage.ts';
import { type ApiEnv, done, input } from './request.ts';

export const settingsRoutes = new Hono<ApiEnv>()
  .get('/network', (c) => c.json(networkSummary(c.env.store)))
  .get('/address', (c) => c.json({ network: c.env.networkAddress ?? null }))
  .put('/proxy', input('json', z.object({ proxy: proxyInput })), (c) =>
    done(c, c.env.tracker.settings.setProxy(c.req.valid('json').proxy)),
  )
  .post('/cookies', input('json', cookiesInput), async (c) =>
    c.json(await c.env.tracker.settings.importCookies(c.req.valid('json'))),
  )
  .delete('/cookies', (c) => done(c, c.env.tracker.settings.clearCookies()))
  .get('/storage', (c) => c.json(storageSummary(c.env.store, c.env.now())))
  .put('/storage', input('json', z.object({ snapshotDays: snapshotDaysInput })), (c) =>
    done(c, c.env.tracker.settings.setSnapshotDays(c.req.valid('json').snapshotDays)),
  )
  .post('/backup', async (c) => c.json(await c.env.tracker.settings.backUp()))
  .post('/restore', input('json', z.object({ file: z.string() })), async (c) => {
    const { file } = c.req.valid('json');
    if (!backupFiles(c.env.store.dataFolder).includes(file)) {
      throw new TidemarkError('not_found', 'That is not one of the backups in the data folder.');
    }
    return c.json(await c.env.tracker.settings.restoreBackup(file));
  });

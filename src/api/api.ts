import { Hono } from 'hono';
import { offlineSince } from '../tracker/checks/offline.ts';
import { alertRoutes } from './alerts.ts';
import { browserRoutes } from './extension-pairing.ts';
import { buildRoutes } from './builds.ts';
import { transferRoutes } from './transfer.ts';
import { guideRoutes } from './guide.ts';
import { pageRoutes } from './pages.ts';
import { shopRoutes } from './shops.ts';
import { listRoutes } from './lists.ts';
import { pictureRoutes } from './pictures.ts';
import { elsewhereRoutes } from './elsewhere.ts';
import { productRoutes } from './products.ts';
import type { ApiEnv } from './request.ts';
import { settingsRoutes } from './settings.ts';
import { sourceRoutes } from './sources.ts';
import { workRoutes } from './work.ts';
import { workbenchRoutes } from './workbench.ts';

export const api = new Hono<ApiEnv>()
  .get('/status', (c) => {
    const { store, now, isSample, fault } = c.env;
    return c.json({
      // The screens poll this, and fetch again when it moves. It also notices the command line's work.
      revision: store.revision(),
      now: now(),
      isSample,
      fault: fault ?? null,
      offlineSince: offlineSince(store),
      sources: store.sources.counts(),
      checking: store.sources.claimCountOf(process.pid),
      unseenAlerts: store.alerts.unseenCount(),
    });
  })
  .route('/sources', sourceRoutes)
  .route('/pages', pageRoutes)
  .route('/products', productRoutes)
  .route('/shops', shopRoutes)
  .route('/lists', listRoutes)
  .route('/pictures', pictureRoutes)
  .route('/elsewhere', elsewhereRoutes)
  .route('/settings', settingsRoutes)
  .route('/workbench', workbenchRoutes)
  .route('/browsers', browserRoutes)
  .route('/builds', buildRoutes)
  .route('/exchange', transferRoutes)
  .route('/alerts', alertRoutes)
  .route('/work', workRoutes)
  .route('/guide', guideRoutes);

export type Api = typeof api;

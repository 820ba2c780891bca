import { Hono } from 'hono';
import pTimeout from 'p-timeout';
import type { Workspace } from '../tracker/runtime/workspace.ts';
import type { ApiEnv } from './request.ts';

const ANSWER_MS = 10_000;

async function isHealthy({ fault, tracker }: Workspace): Promise<boolean> {
  return (
    fault === undefined &&
    pTimeout(tracker.ping(), { milliseconds: ANSWER_MS }).then(
      () => true,
      () => false,
    )
  );
}

/** For monitors, which have no token: so it tells nothing of the user's. The log has the cause. */
export const healthRoutes = new Hono<ApiEnv>().get('/health', async (c) =>
  (await isHealthy(c.env)) ? c.json({ status: 'ok' }) : c.json({ status: 'failing' }, 503),
);

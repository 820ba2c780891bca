import { Hono } from 'hono';
import type { ApiEnv } from './request.ts';

export const guideRoutes = new Hono<ApiEnv>();

/** Mounted at /feed, outside the API's token, so each route checks a secret of its own. */
export const feedRoutes = new Hono<ApiEnv>();

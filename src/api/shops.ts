import { Hono } from 'hono';
import type { ApiEnv } from './request.ts';

export const shopRoutes = new Hono<ApiEnv>();

import { Hono } from 'hono';
import type { ApiEnv } from './request.ts';

export const elsewhereRoutes = new Hono<ApiEnv>();

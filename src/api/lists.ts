import { Hono } from 'hono';
import type { ApiEnv } from './request.ts';

export const listRoutes = new Hono<ApiEnv>();

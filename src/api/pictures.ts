import { Hono } from 'hono';
import type { ApiEnv } from './request.ts';

export const pictureRoutes = new Hono<ApiEnv>();

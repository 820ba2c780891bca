import { Hono } from 'hono';
import { z } from 'zod';
import { Progress } from '../tracker/runtime/progress.ts';

/** A request that may take long can carry a name of the caller's choice, by which to follow and cancel it. */
export const namedWork = z.object({ work: z.string().min(1).max(100).optional() });

const underWay = new Map<string, Progress>();

export async function followed<Result>(
  name: string | undefined,
  work: (progress: SharedArrayBuffer) => Promise<Result>,
): Promise<Result> {
  const progress = new Progress();
  if (name !== undefined) underWay.set(name, progress);
  try {
    return await work(progress.memory);
  } finally {
    if (name !== undefined) underWay.delete(name);
  }
}

/** Work that has ended, or not yet begun, is no error: the caller cannot know. */
export const workRoutes = new Hono()
  .get('/:name', (c) => c.json(underWay.get(c.req.param('name'))?.count ?? null))
  .delete('/:name', (c) => {
    underWay.get(c.req.param('name'))?.cancel();
    return c.json({});
  });

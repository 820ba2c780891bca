import { readFile } from 'node:fs/promises';
import { Hono } from 'hono';
import { TidemarkError } from '../error.ts';
import { PictureFiles } from '../tracker/pictures/files.ts';
import { subjectsInput } from '../tracker/pictures/operations.ts';
import { type ApiEnv, input } from './request.ts';

export const pictureRoutes = new Hono<ApiEnv>()
  // It never waits for a shop, as a browser has only six connections for all that a screen asks.
  .post('/', input('json', subjectsInput), async (c) =>
    c.json(await c.env.tracker.pictures.showPictures(c.req.valid('json'))),
  )
  .get('/:file{[\\w-]+\\.webp}', async (c) => {
    const path = new PictureFiles(c.env.store.dataFolder).pathOf(c.req.param('file'));
    const content = await readFile(path).catch((cause: unknown) => {
      throw new TidemarkError('not_found', 'There is no such picture.', { cause });
    });
    return c.body(content, 200, { 'content-type': 'image/webp', 'cache-control': 'private, max-age=86400' });
  });

import { Hono } from 'hono';
import { z } from 'zod';
import { runQuery } from '../sql/query.ts';
import { PAGE_LIMITS, within } from '../fetch/limits.ts';
import { entryList } from '../tracker/workbench/entries.ts';
import { pageOrigin } from '../tracker/workbench/open-pages.ts';
import { spotInput } from '../tracker/workbench/picks.ts';
import { type ApiEnv, bodyOf, input } from './request.ts';

const MOST_LABELS = 500;

const count = z.int().min(0);
const page = z.object({ id: z.string() });
const sqlInput = page.partial().extend({ sql: z.string().trim().min(1, 'Type a query to run.') });

/** Whatever comes of a page is answered as JSON, so that no address serves markup that could run. */
export const workbenchRoutes = new Hono<ApiEnv>()
  .post('/open', input('json', pageOrigin), async (c) =>
    c.json(await c.env.tracker.workbench.openPage(c.req.valid('json'))),
  )
  .post('/file', input('query', z.object({ name: z.string().min(1) })), async (c) => {
    const chunks = await Array.fromAsync(within(() => PAGE_LIMITS, bodyOf(c.req.raw)));
    return c.json(
      await c.env.tracker.workbench.openPage({ ...c.req.valid('query'), body: Buffer.concat(chunks) }),
    );
  })
  .post('/preview', input('json', page), async (c) =>
    c.json(await c.env.tracker.workbench.pagePreview(c.req.valid('json').id)),
  )
  .post('/asset', input('json', page.extend({ node: count })), async (c) => {
    const { id, node } = c.req.valid('json');
    return c.json({ content: await c.env.tracker.workbench.pageAsset(id, node) });
  })
  .post('/tree', input('json', page), async (c) =>
    c.json(await c.env.tracker.workbench.pageTree(c.req.valid('json').id)),
  )
  .post('/labels', input('json', page.extend({ nodes: count.array().max(MOST_LABELS) })), async (c) => {
    const { id, nodes } = c.req.valid('json');
    return c.json(await c.env.tracker.workbench.pageLabels(id, nodes));
  })
  .post('/entries', input('json', page.extend({ list: entryList })), async (c) => {
    const { id, list } = c.req.valid('json');
    return c.json(await c.env.tracker.workbench.pageEntries(id, list));
  })
  .post('/tables', input('json', page), async (c) =>
    c.json(await c.env.tracker.workbench.pageTables(c.req.valid('json').id)),
  )
  .post('/sheet', input('json', page.extend({ table: count, firstRow: count })), async (c) => {
    const { id, table, firstRow } = c.req.valid('json');
    return c.json(await c.env.tracker.workbench.pageSheet(id, table, firstRow));
  })
  .post('/pick', input('json', page.extend({ spot: spotInput })), async (c) => {
    const { id, spot } = c.req.valid('json');
    return c.json(await c.env.tracker.workbench.pagePick(id, spot));
  })
  .post('/sql', input('json', sqlInput), async (c) => {
    const { sql, id } = c.req.valid('json');
    return c.json(await runQuery(sql, c.env.tracker.workbench.querySource(id)));
  });

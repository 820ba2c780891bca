import { readFile } from 'node:fs/promises';
import { Hono } from 'hono';
import { mount } from 'hono/mount';
import { secureHeaders } from 'hono/secure-headers';
import { getMimeType } from 'hono/utils/mime';
import { TidemarkError } from '../error.ts';
import { packageFile } from '../package-root.ts';
import type { Workspace } from '../tracker/workspace.ts';
import { api } from './api.ts';
import { answerError } from './errors.ts';
import { describeApi } from './openapi.ts';
import type { ApiEnv } from './request.ts';

const SELF = "'self'";
const NONE = "'none'";

const headers = secureHeaders({
  strictTransportSecurity: false,
  // With these two on a custom scheme, Electron 41 crashes as the page loads.
  originAgentCluster: false,
  crossOriginOpenerPolicy: false,
  contentSecurityPolicy: {
    defaultSrc: [NONE],
    scriptSrc: [SELF],
    // The chart and component libraries set inline styles.
    styleSrc: [SELF, "'unsafe-inline'"],
    imgSrc: [SELF, 'data:'],
    fontSrc: [SELF],
    connectSrc: [SELF],
    baseUri: [NONE],
    formAction: [NONE],
    frameAncestors: [NONE],
  },
});

async function screenFile(path: string): Promise<Response> {
  const content = await readFile(packageFile(`dist/renderer/${path}`)).catch((cause: unknown) => {
    throw new TidemarkError('not_found', `The screens have no file ${path}.`, { cause });
  });
  return new Response(content, {
    headers: { 'content-type': getMimeType(path) ?? 'application/octet-stream' },
  });
}

/** The screens use relative addresses only, so the same ones serve any workspace under any prefix. */
const site = new Hono<ApiEnv>()
  .use(headers)
  .get('/api/openapi.json', (c) => c.json(describeApi(api)))
  .route('/api', api)
  .get('/', () => screenFile('index.html'))
  .get('/assets/:file{[\\w-][\\w.-]*}', (c) => screenFile(`assets/${c.req.param('file')}`))
  .notFound((c) => c.json({ error: 'There is nothing at this address.' }, 404))
  .onError(answerError);

export interface App {
  fetch: (request: Request) => Response | Promise<Response>;
  /** Closes the sample data, if it was opened. */
  close: () => Promise<void>;
}

/** The screens and the API: on the given workspace at `/`, and on sample data at `/sample/` once asked for. */
export function createApp(workspace: Workspace, openSample?: () => Promise<Workspace>): App {
  let sample: Promise<Workspace> | undefined;
  const serveSample = async (request: Request): Promise<Response> =>
    sample
      ? site.fetch(request, await sample)
      : new Response(null, { status: 303, headers: { location: '../' } });
  const app = new Hono()
    .post('/api/sample', async (c) => {
      if (!openSample) throw new TidemarkError('invalid', 'This is the sample data already.');
      sample ??= openSample().catch((error: unknown) => {
        sample = undefined;
        throw error;
      });
      await sample;
      return c.json({});
    })
    .all('/sample/*', mount(serveSample))
    .all('*', (c) => site.fetch(c.req.raw, workspace))
    .onError(answerError);
  return { fetch: (request) => app.fetch(request), close: async () => (await sample)?.close() };
}

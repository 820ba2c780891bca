import { readFile } from 'node:fs/promises';
import { Hono } from 'hono';
import { mount } from 'hono/mount';
import { secureHeaders } from 'hono/secure-headers';
import { getMimeType } from 'hono/utils/mime';
import { TidemarkError } from '../error.ts';
import { packageFile } from '../package-root.ts';
import type { Workspace } from '../tracker/runtime/workspace.ts';
import { api } from './api.ts';
import { answerError } from './errors.ts';
import type { ApiEnv } from './request.ts';
import { type OpenSample, Sample } from './sample.ts';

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

async function builtFile(path: string): Promise<Response> {
  const content = await readFile(packageFile(`dist/${path}`)).catch((cause: unknown) => {
    throw new TidemarkError('not_found', `Tidemark has no file ${path}.`, { cause });
  });
  return new Response(content, {
    headers: { 'content-type': getMimeType(path) ?? 'application/octet-stream' },
  });
}

/** The screens use relative addresses only, so the same ones serve any workspace under any prefix. */
const site = new Hono<ApiEnv>()
  .use(headers)
  .get('/api/openapi.json', () => builtFile('openapi.json'))
  .route('/api', api)
  .get('/', () => builtFile('renderer/index.html'))
  .get('/assets/:file{[\\w-][\\w.-]*}', (c) => builtFile(`renderer/assets/${c.req.param('file')}`))
  .notFound((c) => c.json({ error: 'There is nothing at this address.' }, 404))
  .onError(answerError);

export interface App {
  fetch: (request: Request) => Response | Promise<Response>;
  /** Closes the sample data, if it was opened. */
  close: () => Promise<void>;
}

/** The screens and the API: on the given workspace at `/`, and on sample data at `/sample/` once asked for. */
export function createApp(workspace: Workspace, openSample?: OpenSample): App {
  const sample = new Sample(openSample);
  const serveSample = async (request: Request): Promise<Response> => {
    const made = await sample.workspace();
    return made
      ? site.fetch(request, made)
      : new Response(null, { status: 303, headers: { location: '../' } });
  };
  const app = new Hono()
    .route('/api/sample', sample.routes)
    .all('/sample/*', mount(serveSample))
    .all('*', (c) => site.fetch(c.req.raw, workspace))
    .onError(answerError);
  return { fetch: (request) => app.fetch(request), close: () => sample.close() };
}

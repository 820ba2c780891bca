import { timingSafeEqual } from 'node:crypto';
import { isIP } from 'node:net';
import { hostname as machineName } from 'node:os';
import { Hono, type MiddlewareHandler } from 'hono';
import { mount } from 'hono/mount';
import { TidemarkError } from '../error.ts';
import { listen, type Listener, LOOPBACK } from '../listen.ts';
import type { Workspace } from '../tracker/runtime/workspace.ts';
import type { App } from './app.ts';
import { answerError } from './errors.ts';
import { feedRoutes } from './guide-files.ts';
import { tokenOf } from './token.ts';

/**
 * Keeps out other sites' pages, which can reach us directly or by rebinding a name of their own. A host that
 * is a number cannot have been rebound.
 */
function sameSiteOnly(host: string): MiddlewareHandler {
  const names = [
    'localhost',
    host.toLowerCase(),
    ...(host === LOOPBACK ? [] : [machineName().toLowerCase()]),
  ];
  return async (c, next) => {
    const url = new URL(c.req.url);
    const isOurs = names.includes(url.hostname) || isIP(url.hostname.replace(/^\[|\]$/g, '')) !== 0;
    if (isOurs && (c.req.header('origin') ?? url.origin) === url.origin) return next();
    return c.json({ error: 'Tidemark answers only its own pages.' }, 403);
  };
}

function requireToken(token: string): MiddlewareHandler {
  const expected = Buffer.from(`/${token}/`);
  return async (c, next) => {
    const given = Buffer.from(new URL(c.req.url).pathname).subarray(0, expected.length);
    if (given.length === expected.length && timingSafeEqual(given, expected)) return next();
    return c.json({ error: 'Open the whole address that Tidemark printed, which holds its token.' }, 401);
  };
}

function feedOnly(workspace: Workspace, host: string): Hono {
  return new Hono()
    .use(sameSiteOnly(host))
    .all(
      '/feed/*',
      mount((request) => feedRoutes.fetch(request, workspace)),
    )
    .onError(answerError);
}

function open({ fetch }: Hono, port: number, host: string): Promise<Listener> {
  return listen(fetch, port, host).catch((cause: NodeJS.ErrnoException) => {
    const why = cause.code === 'EADDRINUSE' ? 'it is in use' : cause.message;
    throw new TidemarkError('failed', `Port ${port} cannot be opened: ${why}.`, { cause });
  });
}

/** Serves the XMLTV feed and nothing else, for the desktop app. */
export function serveFeed(workspace: Workspace, port: number): Promise<Listener> {
  return open(feedOnly(workspace, LOOPBACK), port, LOOPBACK);
}

/**
 * Serves the app, and gives the address to open. The token is the first step of every path: a
 * cookie would also go to every other server on this machine.
 */
export async function serveApp(
  app: App,
  workspace: Workspace,
  port: number,
  host: string = LOOPBACK,
): Promise<Listener> {
  const token = tokenOf(workspace.store);
  const guarded = feedOnly(workspace, host).use(requireToken(token)).all(`/${token}/*`, mount(app.fetch));
  const listener = await open(guarded, port, host);
  workspace.address = listener.url;
  return { ...listener, url: `${listener.url}${token}/` };
}

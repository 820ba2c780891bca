import { isIP } from 'node:net';
import { hostname as machineName } from 'node:os';
import { Hono, type MiddlewareHandler } from 'hono';
import { mount } from 'hono/mount';
import { TidemarkError } from '../error.ts';
import { withoutBrackets } from '../fetch/address.ts';
import { listen, type Listener, LOOPBACK, networkAddress } from '../listen.ts';
import type { Workspace } from '../tracker/runtime/workspace.ts';
import type { App } from './app.ts';
import { answerError } from './errors.ts';
import { extensionRoutes } from './extension.ts';
import { feedRoutes } from './feed.ts';
import { healthRoutes } from './health.ts';
import { isSecret, tokenOf } from './token.ts';

export interface ListenOptions {
  port: number;
  /** How many of the ports after it to try, if it is in use. */
  sparePorts?: number;
  /** The interface to listen on; loopback if absent. */
  host?: string;
  /** Where a reverse proxy offers the server. It ends with a slash. */
  publicUrl?: string;
}

/**
 * Keeps out other sites' pages, which can reach us directly or by rebinding a name of their own. A host that
 * is a number cannot have been rebound.
 */
function sameSiteOnly({ host = LOOPBACK, publicUrl }: ListenOptions): MiddlewareHandler {
  const outside = publicUrl === undefined ? undefined : new URL(publicUrl);
  const names = [
    'localhost',
    host.toLowerCase(),
    host !== LOOPBACK && machineName().toLowerCase(),
    outside?.hostname,
  ];
  return async (c, next) => {
    const url = new URL(c.req.url);
    const isOurs = names.includes(url.hostname) || isIP(withoutBrackets(url.hostname)) !== 0;
    if (isOurs && [undefined, url.origin, outside?.origin].includes(c.req.header('origin'))) return next();
    const remedy = 'To use it under another name, give that address to serve as --public-url.';
    return c.json({ error: `Tidemark answers only its own pages. ${remedy}` }, 403);
  };
}

function requireToken(token: string): MiddlewareHandler {
  return async (c, next) => {
    const [, first = '', rest] = new URL(c.req.url).pathname.split('/');
    if (!isSecret(first, token))
      return c.json({ error: 'Open the whole address that Tidemark printed, which holds its token.' }, 401);
    // The screens' addresses are relative, so without the last slash they would lose the token.
    return rest === undefined ? c.redirect(`${token}/`) : next();
  };
}

/** What needs no token. Each has a secret of its own, or tells nothing, so it answers under any host name. */
function openRoutes(workspace: Workspace): Hono {
  return new Hono()
    .get('/health', (c) => healthRoutes.fetch(c.req.raw, workspace))
    .all(
      '/feed/*',
      mount((request) => feedRoutes.fetch(request, workspace)),
    )
    .all(
      '/extension/*',
      mount((request) => extensionRoutes.fetch(request, workspace)),
    )
    .onError(answerError);
}

/** Tells the workspace where it can be found. */
async function open(routes: Hono, workspace: Workspace, options: ListenOptions): Promise<Listener> {
  const { port, sparePorts = 0, host = LOOPBACK, publicUrl } = options;
  // A proxy may pass its own path on, or take it off.
  const prefix = publicUrl === undefined ? '/' : new URL(publicUrl).pathname;
  const fetch = (request: Request): Response | Promise<Response> => {
    const url = new URL(request.url);
    if (prefix === '/' || !url.pathname.startsWith(prefix)) return routes.fetch(request);
    url.pathname = url.pathname.slice(prefix.length - 1);
    return routes.fetch(new Request(url, request));
  };
  let listener: Listener;
  try {
    listener = await listen(fetch, port, host);
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const isInUse = code === 'EADDRINUSE';
    if (isInUse && sparePorts > 0)
      return open(routes, workspace, { ...options, port: port + 1, sparePorts: sparePorts - 1 });
    throw new TidemarkError(
      'failed',
      `Port ${port} cannot be opened: ${isInUse ? 'it is in use' : message}.`,
      { cause },
    );
  }
  workspace.address = publicUrl ?? listener.url;
  workspace.networkAddress = publicUrl ?? networkAddress(listener.port, host);
  return listener;
}

/** Serves what needs no token and nothing else, for the desktop app. */
export function serveOpenRoutes(workspace: Workspace, options: ListenOptions): Promise<Listener> {
  return open(openRoutes(workspace), workspace, options);
}

/**
 * Serves the app, and gives the address to open. The token is the first step of every path: a
 * cookie would also go to every other server on this machine.
 */
export async function serveApp(app: App, workspace: Workspace, options: ListenOptions): Promise<Listener> {
  const token = tokenOf(workspace.store);
  const routes = openRoutes(workspace)
    .use(sameSiteOnly(options), requireToken(token))
    .all(`/${token}/*`, mount(app.fetch));
  const listener = await open(routes, workspace, options);
  return { ...listener, url: `${workspace.address}${token}/` };
}

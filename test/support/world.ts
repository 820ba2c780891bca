import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createApp } from '../../src/api/app.ts';
import { serveApp } from '../../src/api/server.ts';
import { openSampleTracker } from '../../src/demo/history.ts';
import { listenOnLoopback } from '../../src/listen.ts';
import { Store } from '../../src/store/store.ts';
import { DAY, HOUR } from '../../src/time-units.ts';
import { openTracker } from '../../src/tracker/runtime/tracker.ts';

export const START = Date.parse('2026-06-10T09:00:00Z');

/** Runs a clean-up later: by default when the test ends. Pass another to share things between tests. */
type Defer = (cleanUp: () => unknown) => void;
const atTestEnd: Defer = (cleanUp) =>
  onTestFinished(async () => {
    await cleanUp();
  });

export function temporaryFolder(defer = atTestEnd) {
  const folder = mkdtempSync(join(tmpdir(), 'tidemark-test-'));
  defer(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

type Served = string | Uint8Array | ((request: Request) => Response | Promise<Response>);

/** A loopback site. `put` serves a page at a path (with its query) and gives the address; the rest is 404. */
export async function startSite(defer = atTestEnd) {
  const pages = new Map<string, { page: Served; type: string }>();
  const requests: string[] = [];
  const listener = await listenOnLoopback((request) => {
    const { pathname, search } = new URL(request.url);
    requests.push(pathname + search);
    const found = pages.get(pathname + search) ?? pages.get(pathname);
    if (!found) return new Response('Not found', { status: 404 });
    if (typeof found.page === 'function') return found.page(request);
    return new Response(found.page, { headers: { 'content-type': found.type } });
  });
  defer(listener.close);
  const address = (path: string) => new URL(path, listener.url).href;
  const put = (path: string, page: Served, type = 'text/html') => {
    pages.set(path, { page, type });
    return address(path);
  };
  return { address, put, remove: (path: string) => pages.delete(path), requests };
}

/** A real tracker and database on a clock that moves only when told. */
export async function openWorld({
  start = START,
  sample = false,
  defer = atTestEnd,
  settings = {},
  folder = temporaryFolder(defer),
} = {}) {
  const clock = { time: start };
  const now = () => clock.time;
  const tracker = sample ? await openSampleTracker(folder, now) : openTracker(folder, { ...settings, now });
  const world = {
    folder,
    clock,
    now,
    tracker,
    store: new Store(folder),
    isSample: sample,
    /** Lets time pass, and runs the scheduler's tick. */
    advance(milliseconds: number) {
      clock.time += milliseconds;
      return world.tracker.checks.checkDue();
    },
    async close() {
      await world.tracker.close();
      world.store.close();
    },
    /** Closes the database and opens it again, under any server that is running. */
    async restart() {
      await world.close();
      world.tracker = openTracker(folder, { ...settings, now });
      world.store = new Store(folder);
    },
    /** Serves the built screens and the API, and gives the address to open. */
    async serve() {
      const app = createApp(world, async () => openWorld({ start: clock.time, sample: true, defer }));
      const listener = await serveApp(app, world, { port: 0 });
      defer(listener.close);
      return listener.url;
    },
  };
  defer(() => world.close());
  return world;
}

export type World = Awaited<ReturnType<typeof openWorld>>;

/** Runs each day's checks and upkeep, after setting the clock forward or back by `jump`. */
export async function passDays(world: World, days: number, jump = 0) {
  world.clock.time += jump;
  for (let day = 0; day < days; day++) {
    await world.advance(DAY);
    await world.tracker.settings.runDailyUpkeep();
  }
}

/** A world that tracks one page as source 1, every six hours. */
export async function trackPage(page: Served, choices = {}) {
  const [world, site] = [await openWorld(), await startSite()];
  const serve = (served: Served) => site.put('/page', served);
  const added = await world.tracker.sources.add({
    url: serve(page),
    everySeconds: (6 * HOUR) / 1000,
    ...choices,
  });
  if (added.id === null) throw new Error(added.reason);
  return {
    world,
    site,
    serve,
    amounts: () => world.store.offers.history(1).map(({ amount }) => amount),
    /** Changes the page, and gives the status of its next scheduled check. */
    next: async (served: Served) => {
      serve(served);
      return (await world.advance(6 * HOUR))[0]?.status;
    },
  };
}

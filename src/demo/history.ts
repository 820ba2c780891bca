import { listenOnLoopback } from '../listen.ts';
import { Store } from '../store/store.ts';
import type { Clock } from '../tracker/context.ts';
import { suggestionsFor } from '../tracker/products/views.ts';
import { openTracker, type Tracker } from '../tracker/tracker.ts';
import { DAY, HOUR } from '../values/zone.ts';
import { sampleSites } from './sites/index.ts';

const HISTORY_DAYS = 120;
/** The machine is "off" on these days before now, to show what a gap in checking looks like. */
const DAYS_OFF = new Set([58, 57, 56, 55, 54]);

/**
 * Serves the sample sites, and tracks them through months that pass on an injected clock. From then on the
 * tracker follows `now`. Closing it stops the sites.
 */
export async function openSampleTracker(dataFolder: string, now: Clock = Date.now): Promise<Tracker> {
  const origin = now();
  let past: number | undefined = origin - HISTORY_DAYS * DAY;
  const clock: Clock = () => past ?? now();
  const { app, sources } = sampleSites(clock, origin);
  const sites = await listenOnLoopback(app.fetch);
  const tracker = openTracker(dataFolder, { now: clock });
  const track = async (guides: boolean): Promise<void> => {
    for (const { path, kind } of sources.filter((source) => (source.kind === 'guide') === guides)) {
      const added = await tracker.add({
        url: new URL(path, sites.url).href,
        kind,
        everySeconds: (24 * HOUR) / 1000,
      });
      if (added.id === null) throw new Error(`The sample page ${path} could not be read: ${added.reason}`);
    }
  };

  await track(false);
  await groupProducts(dataFolder, tracker);
  for (let daysAgo = HISTORY_DAYS - 1; daysAgo >= 0; daysAgo--) {
    past = origin - daysAgo * DAY;
    if (!DAYS_OFF.has(daysAgo)) await tracker.checkDue();
  }
  await track(true);
  past = undefined;
  return { ...tracker, close: () => tracker.close().finally(sites.close) };
}

/** Accepts each suggested group, as a user would. */
async function groupProducts(dataFolder: string, tracker: Tracker): Promise<void> {
  const store = new Store(dataFolder);
  const merged = new Set<number>();
  for (const product of store.products.search({}).products) {
    if (merged.has(product.id)) continue;
    const ids = suggestionsFor(store, product).map(({ id }) => id);
    await tracker.mergeProducts(product.id, ids);
    for (const id of ids) merged.add(id);
  }
  store.close();
}

import { Store } from '../store/store.ts';
import { DAY } from '../time-units.ts';
import type { Clock } from '../tracker/runtime/context.ts';
import { openTracker, type Tracker } from '../tracker/runtime/tracker.ts';
import {
  checkEvery,
  dismissAdvert,
  followProgrammes,
  groupProducts,
  planBuild,
  addTargetRule,
  watchSecondHand,
} from './choices.ts';
import { openSampleSites } from './sites/index.ts';
import {
  FIRST_SOURCES,
  LAST_SOURCES,
  LATER_SOURCES,
  type SampleSource,
  SECOND_HAND_SEARCH,
} from './sources.ts';

const HISTORY_DAYS = 120;
/** Days between checks, from so many days ago on. Nearly all the time goes into checks, so old ones are few. */
const INTERVALS = new Map([
  [HISTORY_DAYS, 4],
  [60, 2],
  [28, 1],
  [0, 1],
]);
/** The build is begun so many days ago, which is enough for advice. Its new pages are checked rarely until today. */
const BUILD_DAYS = 16;
const BUILD_INTERVAL = 4;
/** The machine is "off" on these days before now, to show what a gap in checking looks like. */
const DAYS_OFF = new Set([58, 57, 56, 55, 54, 53]);

/** For whoever waits for the sample data. */
export interface SampleOptions {
  signal?: AbortSignal;
  /** Tells the share that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** The days before now on which there are checks, oldest first. */
function checkDays(): number[] {
  const days: number[] = [];
  for (let daysAgo = HISTORY_DAYS, step = 1; daysAgo >= 0; daysAgo -= step) {
    step = INTERVALS.get(daysAgo) ?? step;
    if (!DAYS_OFF.has(daysAgo)) days.push(daysAgo);
  }
  return days;
}

/**
 * Serves the sample sites, and tracks them through months that pass on an injected clock. From then on the
 * tracker follows `now`. Closing it stops the sites.
 */
export async function openSampleTracker(
  dataFolder: string,
  now: Clock = Date.now,
  { signal, onProgress }: SampleOptions = {},
): Promise<Tracker> {
  const origin = now();
  let past: number | undefined = origin - HISTORY_DAYS * DAY;
  const clock: Clock = () => past ?? now();
  const sites = await openSampleSites(clock, origin);
  const tracker = openTracker(dataFolder, { now: clock, ratesUrl: sites.addressOf('/rates/') });
  const close = (): Promise<void> => tracker.close().finally(sites.close);
  const store = new Store(dataFolder);
  const track = async (sources: SampleSource[], everyDays = 1): Promise<number[]> => {
    const ids: number[] = [];
    for (const { path, ...choices } of sources) {
      const everySeconds = (everyDays * DAY) / 1000;
      const added = await tracker.sources.add({ url: sites.addressOf(path), everySeconds, ...choices });
      if (added.id === null) throw new Error(`The sample page ${path} could not be read: ${added.reason}`);
      ids.push(added.id);
    }
    return ids;
  };

  try {
    const regular = await track(FIRST_SOURCES);
    await groupProducts(store, tracker);
    await addTargetRule(store, tracker);
    const days = checkDays();
    for (const [index, daysAgo] of days.entries()) {
      signal?.throwIfAborted();
      onProgress?.(index / days.length);
      past = origin - daysAgo * DAY;
      const interval = INTERVALS.get(daysAgo);
      if (interval) await checkEvery(interval, store, tracker);
      await tracker.checks.checkNow(daysAgo % BUILD_INTERVAL === 0 ? undefined : regular);
      if (daysAgo !== BUILD_DAYS) continue;
      await track(LATER_SOURCES, BUILD_INTERVAL);
      await groupProducts(store, tracker);
      await planBuild(store, tracker);
      const [search] = await track([SECOND_HAND_SEARCH]);
      await watchSecondHand(search!, tracker);
      regular.push(search!);
    }
    await dismissAdvert(regular.at(-1)!, store, tracker);
    await track(LAST_SOURCES);
    await followProgrammes(store, tracker, origin);
  } catch (error) {
    await close();
    throw error;
  } finally {
    store.close();
  }
  past = undefined;
  return { ...tracker, close };
}

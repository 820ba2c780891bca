import { extname } from 'node:path';
import { Store } from '../store/store.ts';
import type { Clock } from './context.ts';
import { borrowTracker } from './thread.ts';
import type { Tracker } from './tracker.ts';

const TICK_MS = 15_000;

/** One data folder in use. `store` is for reading, and `tracker` for all else. */
export interface Workspace {
  store: Store;
  tracker: Tracker;
  now: Clock;
  /** Whether it holds the sample data, and not the user's. */
  isSample: boolean;
  close: () => Promise<void>;
}

/**
 * Keeps checking whatever is due. It polls, since a timer set for a due time is wrong after the machine has
 * slept. Ticks may overlap, so a slow check holds up no other. Returns the way to stop.
 */
function keepSchedule(tracker: Tracker): () => void {
  const tick = (): void => {
    tracker
      .checkDue()
      .catch((error: Error) => console.error(`A check could not be stored: ${error.message}`));
  };
  const timer = setInterval(tick, TICK_MS);
  tick();
  return () => clearInterval(timer);
}

/** Puts a tracker to work on its schedule. */
export function workspaceOf(store: Store, tracker: Tracker): Workspace {
  const stop = keepSchedule(tracker);
  const close = async (): Promise<void> => {
    stop();
    await tracker.close();
    store.close();
  };
  return { store, tracker, now: Date.now, isSample: false, close };
}

/** The tracker gets a thread of its own, so that neither the window nor the API waits for it. */
export async function openWorkspace(dataFolder: string): Promise<Workspace> {
  const store = new Store(dataFolder);
  const entry = new URL(`tracker-worker${extname(import.meta.url)}`, import.meta.url);
  return workspaceOf(store, await borrowTracker(entry, dataFolder));
}

import type { Browser } from '../../fetch/browser/browser.ts';
import { isBusy } from '../../store/faults.ts';
import { plain } from '../../text/controls.ts';
import { Store } from '../../store/store.ts';
import { MINUTE } from '../../time-units.ts';
import type { Clock } from './context.ts';
import { openTrackerThread } from './thread.ts';
import type { Tracker } from './tracker.ts';

const TICK_MS = 15_000;
const REST_AFTER_FAULT_MS = 5 * MINUTE;

/** One data folder in use. `store` is for reading, and `tracker` for all else. */
export interface Workspace {
  store: Store;
  tracker: Tracker;
  now: Clock;
  /** Whether it holds the sample data, and not the user's. */
  isSample: boolean;
  /** Why checks cannot be stored just now, as when the disk is full. */
  fault?: string;
  /** Where browsers and players find it over HTTP. It ends with a slash, and has no token. */
  address?: string;
  /** The same for other devices, if they can reach it. */
  networkAddress?: string;
  /** Why the desktop app cannot open its port. */
  portFault?: string;
  /** In the desktop app: opens, moves or closes its port, as the settings now ask. */
  updatePort?: () => Promise<void>;
  /** Looks for due checks now, ahead of the next regular look. */
  tick: () => void;
  close: () => Promise<void>;
}

/**
 * Puts a tracker to work on its schedule. It polls, since a timer set for a due time is wrong after the
 * machine has slept. Ticks may overlap, so a slow check holds up no other.
 */
export function workspaceOf(store: Store, tracker: Tracker): Workspace {
  let restUntil = 0;
  const tick = async (): Promise<void> => {
    if (performance.now() < restUntil) return;
    try {
      await Promise.all([tracker.checks.checkDue(), tracker.settings.runDailyUpkeep()]);
      workspace.fault = undefined;
    } catch (error) {
      // Checks that cannot be stored stay due, and would be fetched again at every tick. A lock soon passes.
      if (!isBusy(error)) restUntil = performance.now() + REST_AFTER_FAULT_MS;
      workspace.fault = (error as Error).message;
      console.error(plain(workspace.fault));
    }
  };
  const timer = setInterval(() => void tick(), TICK_MS);
  const close = async (): Promise<void> => {
    clearInterval(timer);
    await tracker.close();
    store.close();
  };
  const workspace: Workspace = {
    store,
    tracker,
    now: Date.now,
    isSample: false,
    tick: () => void tick(),
    close,
  };
  void tick();
  return workspace;
}

/** The tracker gets a thread of its own, so that neither the window nor the API waits for it. */
export async function openWorkspace(dataFolder: string, browser?: Browser): Promise<Workspace> {
  const store = new Store(dataFolder);
  store.requireWritable();
  return workspaceOf(store, await openTrackerThread(dataFolder, browser));
}

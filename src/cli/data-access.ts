import type { Command } from 'commander';
import { installedBrowser } from '../fetch/browser/installed.ts';
import type { Store } from '../store/store.ts';
import type { Tracker } from '../tracker/runtime/tracker.ts';
import type { CommonOptions } from './output.ts';

// The store and the tracker are imported only when a command needs them, so that the others start fast.

export async function folderOf(command: Command): Promise<string> {
  const { dataFolder } = await import('../data-folder.ts');
  return dataFolder(command.optsWithGlobals<CommonOptions>().data);
}

export async function withStore<Result>(
  command: Command,
  use: (store: Store) => Result,
): Promise<Awaited<Result>> {
  const { Store } = await import('../store/store.ts');
  const store = new Store(await folderOf(command));
  try {
    return await use(store);
  } finally {
    store.close();
  }
}

export async function withTrackerIn<Result>(
  folder: string,
  use: (tracker: Tracker) => Promise<Result>,
): Promise<Result> {
  const { openTracker } = await import('../tracker/runtime/tracker.ts');
  const tracker = openTracker(folder, { browser: installedBrowser() });
  return use(tracker).finally(tracker.close);
}

export async function withTracker<Result>(
  command: Command,
  use: (tracker: Tracker) => Promise<Result>,
): Promise<Result> {
  return withTrackerIn(await folderOf(command), use);
}

/** For work that makes so many objects that it needs the limits on memory which only a thread can be given. */
export async function withTrackerThread<Result>(
  command: Command,
  use: (tracker: Tracker) => Promise<Result>,
): Promise<Result> {
  const { openTrackerThread } = await import('../tracker/runtime/thread.ts');
  const tracker = await openTrackerThread(await folderOf(command));
  return use(tracker).finally(tracker.close);
}

import { Gate } from '../fetch/gate.ts';
import { Store } from '../store/store.ts';
import { add, addAll } from './add.ts';
import { checkDue, checkNow } from './check.ts';
import type { Clock, Context } from './context.ts';
import { guideOperations } from './guide/operations.ts';
import { deleteSource, markAlertDelivered, markAlertsSeen, restoreSource, updateSource } from './manage.ts';
import { preview } from './preview.ts';
import { productOperations } from './products/operations.ts';
import { acceptProposal, ignoreBreak, replay, teach, undoRepair } from './repair.ts';
import { review } from './review.ts';

async function close(context: Context): Promise<void> {
  context.closed = true;
  await context.gate.close();
  await Promise.allSettled(context.running.values());
  context.store.close();
}

const OPERATIONS = {
  preview,
  add,
  addAll,
  checkDue,
  checkNow,
  updateSource,
  deleteSource,
  restoreSource,
  review,
  acceptProposal,
  teach,
  ignoreBreak,
  undoRepair,
  replay,
  markAlertsSeen,
  markAlertDelivered,
  ...productOperations,
  ...guideOperations,
  close,
};

type Bound<Operation> = Operation extends (context: Context, ...rest: infer Rest) => infer Result
  ? (...rest: Rest) => Promise<Awaited<Result>>
  : never;

/**
 * Everything that fetches, parses or writes. Each operation takes and gives plain data, so that a tracker
 * works the same from another thread.
 */
export type Tracker = { [Name in keyof typeof OPERATIONS]: Bound<(typeof OPERATIONS)[Name]> };

export interface TrackerSettings {
  now?: Clock;
  gate?: Gate;
}

export function openTracker(
  dataFolder: string,
  { now = Date.now, gate = new Gate() }: TrackerSettings = {},
): Tracker {
  const context: Context = {
    store: new Store(dataFolder),
    gate,
    now,
    running: new Map(),
    previewed: new Map(),
    closed: false,
  };
  const operations = Object.entries(OPERATIONS) as [
    string,
    (context: Context, ...rest: unknown[]) => unknown,
  ][];
  return Object.fromEntries(
    operations.map(([name, operation]) => [name, async (...rest: unknown[]) => operation(context, ...rest)]),
  ) as Tracker;
}

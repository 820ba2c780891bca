import { Gate, type GateSettings } from '../fetch/gate.ts';
import { Store } from '../store/store.ts';
import { add, addAll } from './add.ts';
import { finishDeliveries } from './alerts/delivery.ts';
import { alertOperations } from './alerts/operations.ts';
import { cancelChecks, checkDue, checkNow } from './check.ts';
import type { Context } from './context.ts';
import { exchangeOperations } from './exchange/operations.ts';
import { guideOperations } from './guide/operations.ts';
import { Lanes } from './lanes.ts';
import { deleteSource, restoreSource, updateSource } from './manage.ts';
import { cookieShelfOf, networkOperations, proxyOf } from './network.ts';
import { outline, pointAt } from './outlines.ts';
import { preview } from './preview.ts';
import { productOperations } from './products/operations.ts';
import { acceptProposal, editRecipe, ignoreBreak, replay, teach, undoRepair } from './repair.ts';
import { review } from './review.ts';
import { storageOperations } from './storage.ts';
import { workbenchOperations } from './workbench/operations.ts';

async function close(context: Context): Promise<void> {
  context.closed = true;
  await finishDeliveries(context);
  await context.gate.close();
  await Promise.allSettled([...context.running.values()].map(({ result }) => result));
  context.store.close();
}

const OPERATIONS = {
  preview,
  outline,
  pointAt,
  add,
  addAll,
  checkDue,
  checkNow,
  cancelChecks,
  updateSource,
  deleteSource,
  restoreSource,
  review,
  acceptProposal,
  teach,
  editRecipe,
  ignoreBreak,
  undoRepair,
  replay,
  ...alertOperations,
  ...networkOperations,
  ...storageOperations,
  ...workbenchOperations,
  ...exchangeOperations,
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

export type TrackerSettings = Pick<GateSettings, 'now' | 'browser' | 'resolve' | 'limits'>;

export function openTracker(dataFolder: string, settings: TrackerSettings = {}): Tracker {
  const { now = Date.now } = settings;
  const store = new Store(dataFolder);
  const context: Context = {
    store,
    gate: new Gate({ ...settings, cookies: cookieShelfOf(store), proxy: () => proxyOf(store) }),
    now,
    running: new Map(),
    lanes: new Lanes(),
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

import { TidemarkError } from '../../error.ts';
import { maskKeysIn } from '../../fetch/address-keys.ts';
import { Gate, type GateSettings } from '../../fetch/gate.ts';
import { Store } from '../../store/store.ts';
import { plain } from '../../text/controls.ts';
import { tidy } from '../../text/tidy.ts';
import { finishDeliveries } from '../alerts/delivery.ts';
import { alertOperations } from '../alerts/operations.ts';
import { HostQueues } from '../checks/host-queues.ts';
import { checkOperations } from '../checks/operations.ts';
import { extensionOperations } from '../extension/operations.ts';
import { Relay } from '../extension/relay.ts';
import { channelOperations } from '../guide/channels.ts';
import { guideOperations } from '../guide/operations.ts';
import { buildOperations } from '../builds/operations.ts';
import { BANK_URL } from '../rates/bank.ts';
import { rateOperations } from '../rates/operations.ts';
import { shopOperations } from '../shops/operations.ts';
import { listOperations } from '../lists/operations.ts';
import { pictureOperations } from '../pictures/operations.ts';
import { elsewhereOperations } from '../elsewhere/operations.ts';
import { productOperations } from '../products/operations.ts';
import { reviewOperations } from '../review/operations.ts';
import { cookieStorageOf, proxyOf } from '../settings/network.ts';
import { settingOperations } from '../settings/operations.ts';
import { sourceOperations } from '../sources/operations.ts';
import { transferOperations } from '../transfer/operations.ts';
import { workbenchOperations } from '../workbench/operations.ts';
import type { Context } from './context.ts';
import { type Pool, sharedPool } from './pool.ts';

const FEATURES = {
  alerts: alertOperations,
  checks: checkOperations,
  extension: extensionOperations,
  guide: guideOperations,
  channels: channelOperations,
  builds: buildOperations,
  rates: rateOperations,
  shops: shopOperations,
  lists: listOperations,
  pictures: pictureOperations,
  elsewhere: elsewhereOperations,
  products: productOperations,
  review: reviewOperations,
  settings: settingOperations,
  sources: sourceOperations,
  transfer: transferOperations,
  workbench: workbenchOperations,
};

type Operations = Record<string, (context: Context, ...rest: never[]) => unknown>;

type Bound<Feature> = {
  [Name in keyof Feature]: Feature[Name] extends (context: Context, ...rest: infer Rest) => infer Result
    ? (...rest: Rest) => Promise<Awaited<Result>>
    : never;
};

/**
 * Everything that fetches, parses or writes, by feature. Each operation takes and gives plain data, so that a
 * tracker works the same from another thread.
 */
export type Tracker = { [Name in keyof typeof FEATURES]: Bound<(typeof FEATURES)[Name]> } & {
  /** Fails or never ends, if the tracker cannot do its work. */
  ping: () => Promise<void>;
  close: () => Promise<void>;
};

export type TrackerSettings = Pick<GateSettings, 'now' | 'browser' | 'resolve' | 'limits'> & {
  pool?: Pool;
  ratesUrl?: string;
  log?: (line: string) => void;
};

function bind(operations: Operations, context: Context): object {
  return Object.fromEntries(
    Object.entries(operations).map(([name, run]) => [
      name,
      async (...rest: never[]) => {
        try {
          return await run(context, ...rest);
        } catch (cause) {
          // Closing waits only for checks, so other work finds the database gone.
          if (!context.closed || cause instanceof TidemarkError) throw cause;
          throw new TidemarkError('failed', 'Tidemark was stopped before it could finish this.', { cause });
        }
      },
    ]),
  );
}

async function close(context: Context): Promise<void> {
  context.closed = true;
  await finishDeliveries(context);
  context.relay.close();
  await context.gate.close();
  await Promise.allSettled([context.dailyBackup, ...context.running.values().map(({ result }) => result)]);
  context.store.close();
}

export function openTracker(dataFolder: string, settings: TrackerSettings = {}): Tracker {
  const {
    now = Date.now,
    pool = sharedPool,
    ratesUrl = process.env.TIDEMARK_RATES_URL || BANK_URL,
  } = settings;
  const store = new Store(dataFolder);
  const context: Context = {
    store,
    gate: new Gate({ ...settings, cookies: cookieStorageOf(store), proxy: () => proxyOf(store) }),
    pool,
    now,
    log: (line) => settings.log?.(`${new Date(now()).toISOString()} ${tidy(plain(maskKeysIn(line)))}`),
    ratesUrl,
    running: new Map(),
    hostQueues: new HostQueues(),
    sharedVisits: new Map(),
    previewed: new Map(),
    relay: new Relay(),
    closed: false,
  };
  const features = Object.entries(FEATURES).map(([name, operations]) => [name, bind(operations, context)]);
  const ping = async (): Promise<void> => void store.revision();
  return { ...Object.fromEntries(features), ping, close: () => close(context) } as Tracker;
}

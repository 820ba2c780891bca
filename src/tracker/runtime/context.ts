import type { Gate } from '../../fetch/gate.ts';
import type { Via } from '../../store/checks.ts';
import type { Store } from '../../store/store.ts';
import type { Attempt, Visit } from '../checks/outcome.ts';
import type { CheckResult } from '../checks/result.ts';
import type { LoadedPage } from '../extension/input.ts';
import type { Relay } from '../extension/relay.ts';
import type { FirstPage } from '../guide/feed.ts';
import type { HostQueues } from '../checks/host-queues.ts';
import type { Pool } from './pool.ts';

/** The time in milliseconds since 1970. */
export type Clock = () => number;

/** What every operation of the tracker works with. */
export interface Context {
  store: Store;
  gate: Gate;
  pool: Pool;
  now: Clock;
  /** Tells whoever runs Tidemark of a failure, in one line. */
  log: (line: string) => void;
  /** The folder that holds the European Central Bank's files of rates. */
  ratesUrl: string;
  /** The checks that this process has under way, by source. */
  running: Map<number, { result: Promise<CheckResult>; cancel?: () => void }>;
  hostQueues: HostQueues;
  sharedVisits: SharedVisits;
  /** The last few pages previewed, so that trying another choice on one does not fetch it again. */
  previewed: Map<string, { at: number; answer: FirstPage }>;
  relay: Relay;
  /** Set for work on a page that the user has open, which then stands in for any fetch. */
  openPage?: UserPages;
  closed: boolean;
  /** The latest, which may be under way. */
  dailyBackup?: Promise<string>;
}

export type SharedVisits = Map<string, { visit: Promise<Attempt<Visit>>; signal?: AbortSignal }>;

export interface UserPages {
  via: Via;
  load: (url: string) => Promise<LoadedPage>;
}

/** A context with some parts replaced. It closes when the first one does. */
export function derivedContext(context: Context, changes: Partial<Context>): Context {
  return {
    ...context,
    ...changes,
    get closed(): boolean {
      return context.closed;
    },
  };
}

import { setTimeout as delay } from 'node:timers/promises';
import { TidemarkError } from '../../error.ts';
import type { Context } from './context.ts';

/** Writing that may be long. Between two steps it yields the id of its source, and the data is sound. */
export type Steps<Result = void> = Generator<number, Result>;

const ITEMS_PER_STEP = 1000;
/** SQLite has no queue for its write lock, so other processes need a while in which to find it free. */
const PAUSE_MS = 25;

export class Interrupted extends TidemarkError {
  constructor() {
    super('failed', 'The source was changed, or Tidemark was closed, before all of it was stored.');
  }
}

/** A source as it was at some moment. */
export interface Stamped {
  sourceId: number;
  stamp: string | undefined;
}

export function stamped({ store }: Context, sourceId: number): Stamped {
  return { sourceId, stamp: store.sources.stampOf(sourceId) };
}

/** Does some work on items, a step's worth at a time. Few items take no step of their own. */
export function* inPortions<Item>(sourceId: number, items: Item[], work: (portion: Item[]) => void): Steps {
  for (let from = 0; from < items.length; from += ITEMS_PER_STEP) {
    if (from > 0) yield sourceId;
    work(items.slice(from, from + ITEMS_PER_STEP));
  }
}

/**
 * Runs each step as a transaction, and lets other work in between. It stops if that changes the source, or
 * if the source has changed since `begun`.
 */
export async function runSteps<Result>(
  context: Context,
  steps: Steps<Result>,
  begun?: Stamped,
): Promise<Result> {
  const { store } = context;
  let last = begun;
  while (!context.closed) {
    const step = await store.commitSoon(() => {
      if (last && store.sources.stampOf(last.sourceId) !== last.stamp) throw new Interrupted();
      const next = steps.next();
      if (!next.done) last = stamped(context, next.value);
      return next;
    });
    if (step.done) return step.value;
    await delay(PAUSE_MS);
  }
  throw new Interrupted();
}

/** Runs all the steps at once, within the caller's transaction if it has one. */
export function runAtOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

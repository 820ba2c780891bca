import type { Kind } from '../../reader/kinds.ts';
import type { Store } from '../../store/store.ts';
import type { FirstPage } from '../guide/feed.ts';
import { recordGuide } from '../guide/record.ts';
import { visitGuide } from '../guide/visit.ts';
import type { Context } from '../runtime/context.ts';
import type { Steps } from '../runtime/steps.ts';
import { followListPages } from './list-pages.ts';
import type { Recording, Visit } from './outcome.ts';
import { offersDiffer, recordOffers } from './record-offers.ts';
import { recordRows, rowsDiffer } from './record-rows.ts';
import type { Target } from './request.ts';

/** What is particular to one kind of source. Every check puts these together in the same way. */
interface KindHandler {
  /** Fetches and reads the source's other pages, once its first has been read surely. */
  readRest?(context: Context, target: Target, first: Visit, answer: FirstPage): Promise<Visit>;
  /** Returns how many records changed. */
  record(context: Context, recording: Recording): Steps<number> | number;
  /** Whether `record` would change any. Absent for a kind that keeps no history. */
  differs?(store: Store, recording: Recording): boolean;
}

export const HANDLERS: Record<Kind, KindHandler> = {
  price: { record: recordOffers, differs: offersDiffer },
  list: { readRest: followListPages, record: recordOffers, differs: offersDiffer },
  guide: {
    readRest: (context, target, _, answer) =>
      visitGuide(context, target, answer.isPartial ? undefined : answer),
    record: recordGuide,
  },
  table: { record: recordRows, differs: rowsDiffer },
  value: { record: recordRows, differs: rowsDiffer },
};

/** Stores the records of a trusted check, and notes with it how many changed. */
export function* recordItems(context: Context, recording: Recording): Steps {
  const work = HANDLERS[recording.source.kind].record(context, recording);
  const changes = typeof work === 'number' ? work : yield* work;
  if (changes > 0) context.store.checks.noteChanges(recording.check.id, changes);
}

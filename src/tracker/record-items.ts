import type { Check } from '../store/checks.ts';
import type { Source } from '../store/sources.ts';
import type { Context } from './context.ts';
import { recordGuide } from './guide/record.ts';
import { offersByKey, rowsByKey } from './keys.ts';
import { refreshProducts } from './products/refresh.ts';
import type { Visit } from './visit.ts';

/** Stores the records of a good check, new or past. Returns how many offers or rows that changed. */
export function recordItems(context: Context, source: Source, check: Check, visit: Visit): number {
  const { store } = context;
  const { reading } = visit;
  if (reading.kind === 'guide') {
    recordGuide(context, source, visit);
    return 0;
  }
  const moment = { at: check.at, nextAt: store.checks.nextGood(source.id, check.at)?.at };
  let changes: number;
  if (reading.kind === 'table' || reading.kind === 'value') {
    changes = store.rows.record(source.id, moment, rowsByKey(reading.records, reading.keyColumn));
  } else {
    const productIds = store.offers.record(
      source,
      moment,
      offersByKey(reading.kind, reading.records),
      check.complete,
    );
    refreshProducts(store, productIds);
    changes = productIds.length;
  }
  if (changes > 0) store.checks.noteChanges(check.id, changes);
  return changes;
}

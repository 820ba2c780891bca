import type { Check } from '../../store/checks.ts';
import type { Source } from '../../store/sources.ts';
import type { Context } from '../runtime/context.ts';
import { recordGuide } from '../guide/record.ts';
import { offersByKey, rowsByKey } from './keys.ts';
import type { Visit } from './visit.ts';

export interface Changes {
  /** Of offers or rows. */
  count: number;
  productIds: number[];
}

/** Stores the records of a good check, new or past. */
export function recordItems(context: Context, source: Source, check: Check, visit: Visit): Changes {
  const changes = record(context, source, check, visit);
  if (changes.count > 0) context.store.checks.noteChanges(check.id, changes.count);
  return changes;
}

function record(context: Context, source: Source, check: Check, visit: Visit): Changes {
  const { store } = context;
  const { reading } = visit;
  if (reading.kind === 'guide') {
    recordGuide(context, source, visit);
    return { count: 0, productIds: [] };
  }
  const moment = { at: check.at, nextAt: store.checks.nextGood(source.id, check.at)?.at };
  if (reading.kind === 'table' || reading.kind === 'value') {
    return {
      count: store.rows.record(source.id, moment, rowsByKey(reading.records, reading.keyColumn)),
      productIds: [],
    };
  }
  const productIds = store.offers.record(
    source,
    moment,
    offersByKey(reading.kind, reading.records),
    check.complete,
  );
  return { count: productIds.length, productIds };
}

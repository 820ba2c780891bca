import type { Store } from '../../store/store.ts';
import type { Context } from '../runtime/context.ts';
import { inPortions, type Steps } from '../runtime/steps.ts';
import { rowsByKey } from './keys.ts';
import type { Recording } from './outcome.ts';

export function* recordRows(
  { store: { rows, checks } }: Context,
  { source, check, visit }: Recording,
): Steps<number> {
  const moment = checks.momentOf(check);
  const gone = new Set(rows.idsAround(source.id, check.at));
  let changes = 0;
  yield* inPortions(source.id, [...rowsByKey(visit.reading)], (portion) => {
    for (const [key, row] of portion) {
      const { id, isChanged } = rows.see(source.id, moment, key, row);
      gone.delete(id);
      if (isChanged) changes++;
    }
  });
  yield* inPortions(source.id, [...gone], (portion) => {
    changes += portion.filter((id) => rows.leave(id, moment)).length;
  });
  return changes;
}

export function rowsDiffer({ rows }: Store, { source, check, visit }: Recording): boolean {
  return rows.differ(source.id, check.at, rowsByKey(visit.reading));
}

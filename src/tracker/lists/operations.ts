import { TidemarkError } from '../../error.ts';
import type { ListFilter } from '../../store/lists.ts';
import { validated } from '../../validated.ts';
import type { Context } from '../runtime/context.ts';
import { type FilterChanges, filterChanges, testOf } from './filter.ts';
import { listSource } from './views.ts';

/** Returns the filter as it now is. */
function setFilter({ store }: Context, id: number, given: FilterChanges): ListFilter {
  const changes = validated(filterChanges, given);
  return store.transaction(() => {
    const before = store.listItems.filterOf(listSource(store, id).id)!;
    const filter = { words: changes.words ?? before.words, leaveOut: changes.leaveOut ?? before.leaveOut };
    store.listItems.setFilter(id, filter, testOf(filter));
    return filter;
  });
}

/** Dismisses items of a list, or brings them back. Returns those that it changed, which is what an undo takes. */
function setDismissed({ store }: Context, id: number, offerIds: number[], isDismissed: boolean): number[] {
  return store.transaction(() => {
    const known = new Set(store.listItems.among(listSource(store, id).id, offerIds));
    const stranger = offerIds.find((offerId) => !known.has(offerId));
    if (stranger !== undefined) throw new TidemarkError('not_found', `List ${id} has no item ${stranger}.`);
    return store.listItems.setDismissed(offerIds, isDismissed);
  });
}

export const listOperations = { setFilter, setDismissed };

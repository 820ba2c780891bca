import { TidemarkError } from '../../error.ts';
import { settleGuide } from '../guide/record.ts';
import { refreshInSteps } from '../products/refresh.ts';
import type { Context } from '../runtime/context.ts';
import { runSteps, type Steps } from '../runtime/steps.ts';

/** A removed source is only hidden, until upkeep purges it. */
export function* setRemoved(context: Context, id: number, isRemoved: boolean): Steps {
  const { store, now } = context;
  if (!store.sources.setDeleted(id, isRemoved ? now() : null)) {
    throw new TidemarkError('not_found', `There is no source ${id}.`);
  }
  settleGuide(context);
  yield* refreshInSteps(context, id, store.offers.productIdsOf(id));
}

export function deleteSource(context: Context, id: number): Promise<void> {
  return runSteps(context, setRemoved(context, id, true));
}

export function restoreSource(context: Context, id: number): Promise<void> {
  return runSteps(context, setRemoved(context, id, false));
}

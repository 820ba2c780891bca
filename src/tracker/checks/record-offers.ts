import type { Offer } from '../../reader/kinds.ts';
import type { Observed } from '../../store/offers.ts';
import type { Store } from '../../store/store.ts';
import { refreshProducts } from '../products/refresh.ts';
import type { Context } from '../runtime/context.ts';
import { inPortions, type Steps } from '../runtime/steps.ts';
import { offersByKey } from './keys.ts';
import type { Recording } from './kinds.ts';

function trustedOffers({ visit: { reading }, heldKeys }: Recording): Map<string, Offer> {
  const offers = offersByKey(reading);
  for (const key of heldKeys) offers.delete(key);
  return offers;
}

/** An offer that a check did not see has left if the whole list was read, and is otherwise unknown. */
export function* recordOffers(context: Context, recording: Recording): Steps<number> {
  const { offers, checks } = context.store;
  const { source, check, heldKeys } = recording;
  const moment = checks.momentOf(check);
  const settled = new Set<number>();
  let changes = 0;
  const each = <Item>(items: Item[], observe: (item: Item) => Observed): Steps =>
    inPortions(source.id, items, (portion) => {
      const observed = portion.map(observe);
      for (const { id } of observed) settled.add(id);
      changes += observed.filter(({ isChanged }) => isChanged).length;
      const outdated = observed.filter(({ isChanged, hasTurned }) => isChanged || hasTurned);
      refreshProducts(
        context,
        outdated.map(({ productId }) => productId),
      );
    });
  const others = (ids: number[]): number[] => ids.filter((id) => !settled.has(id));

  yield* each([...trustedOffers(recording)], ([key, offer]) => offers.see(source, moment, key, offer));
  if (check.complete) {
    const held = new Set(heldKeys.values().map((key) => offers.idOf(source.id, key)));
    const gone = others(offers.idsAround(source.id, check.at)).filter((id) => !held.has(id));
    yield* each(gone, (id) => offers.leave(id, moment));
  }
  // What a past check missed has been seen, or found missing, by a later one.
  if (moment.nextAt === undefined) {
    yield* each(others(offers.gaps.seenIds(source.id)), (id) => offers.lose(id, check.at));
  }
  return changes;
}

export function offersDiffer({ offers }: Store, recording: Recording): boolean {
  const { source, check, heldKeys } = recording;
  return offers.differ(source.id, check.at, trustedOffers(recording), check.complete && heldKeys.size === 0);
}

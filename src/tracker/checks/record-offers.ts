import type { Observed } from '../../store/offers.ts';
import type { Store } from '../../store/store.ts';
import { refreshProducts } from '../products/refresh.ts';
import type { Context } from '../runtime/context.ts';
import { inPortions, type Steps } from '../runtime/steps.ts';
import { isSellerKey } from './keys.ts';
import { OfferKeys } from './offer-keys.ts';
import type { Recording } from './outcome.ts';

function trustedKeys({ offers }: OfferKeys, { heldKeys }: Recording): string[] {
  return [...offers.keys()].filter((key) => !heldKeys.has(key));
}

/** An offer that a check did not see has left if the whole list was read, and is otherwise unknown. */
export function* recordOffers(context: Context, recording: Recording): Steps<number> {
  const { offers, checks } = context.store;
  const { source, check, heldKeys } = recording;
  const moment = checks.momentOf(check);
  const keys = new OfferKeys(context.store, check, recording.visit.reading);
  keys.mendGarbled();
  const settled = new Set<number>();
  let changes = 0;
  const each = <Item>(items: Item[], observe: (item: Item) => Observed | Observed[]): Steps =>
    inPortions(source.id, items, (portion) => {
      const observed = portion.flatMap(observe);
      for (const { id } of observed) settled.add(id);
      changes += observed.filter(({ isChanged }) => isChanged).length;
      const outdated = observed.filter(({ isChanged, hasGapChanged }) => isChanged || hasGapChanged);
      refreshProducts(
        context,
        outdated.map(({ productId }) => productId),
      );
    });
  const others = (ids: number[]): number[] => ids.filter((id) => !settled.has(id));

  // A new seller finds its product by name, so the known ones take the product's new name first.
  const { known = [], newSellers = [] } = Object.groupBy(trustedKeys(keys, recording), (key) =>
    isSellerKey(key) && offers.idOf(source.id, key) === undefined ? 'newSellers' : 'known',
  );
  yield* each([...known, ...newSellers], (key) => {
    const { storedKey, replacedIds } = keys.place(key);
    const seen = offers.see(source, moment, storedKey, keys.offers.get(key)!);
    return [seen, ...replacedIds.map((id) => offers.leave(id, moment))];
  });
  if (check.complete) {
    const held = new Set(heldKeys.values().map((key) => offers.idOf(source.id, keys.place(key).storedKey)));
    const gone = others(offers.idsAround(source.id, check.at)).filter((id) => !held.has(id));
    yield* each(gone, (id) => offers.leave(id, moment));
  }
  // What a past check missed has been seen, or found missing, by a later one.
  if (moment.nextAt === undefined) {
    yield* each(others(offers.gaps.seenIds(source.id)), (id) => offers.lose(id, check.at));
  }
  return changes;
}

export function offersDiffer(store: Store, recording: Recording): boolean {
  const { source, check, visit, heldKeys } = recording;
  const keys = new OfferKeys(store, check, visit.reading);
  const seen = trustedKeys(keys, recording).map(
    (key) => [keys.place(key).storedKey, keys.offers.get(key)!] as const,
  );
  return store.offers.differ(source.id, check.at, new Map(seen), check.complete && heldKeys.size === 0);
}

import type { BuildLine, ProductState, Merge, OwnedOffer } from '../../store/merges.ts';
import type { Store } from '../../store/store.ts';
import type { Context } from '../runtime/context.ts';

function productStateOf(store: Store, productId: number, offers: OwnedOffer[]): ProductState {
  const name = store.products.nameOf(productId);
  return {
    name,
    namedAfter: offers.find((offer) => offer.name === name)?.id,
    tags: store.tags.of(productId),
    conditions: [...store.rules.ownOf(productId).keys()],
    marks: store.rules.marksOf(productId),
    lines: store.merges.linesOf(productId),
  };
}

/** A shop that joins or leaves a product is no fall in price, so falls are measured from now. */
export function measureFallsFromNow({ store, now }: Context, productId: number): void {
  for (const { id, condition } of store.rules.coveringProduct(productId)) {
    if (condition.type === 'drop' || condition.type === 'lowest') store.rules.mark(id, productId, now());
  }
}

/** A rule moves with the record of its alerts. If an equal rule is there already, it stays on the hidden product. */
function joinRules({ rules }: Store, { fromId, intoId, before }: Merge): void {
  const kept = rules.ownOf(intoId);
  const equals = new Map<number, number>();
  for (const [condition, { id }] of rules.ownOf(fromId)) {
    const equal = kept.get(condition);
    if (equal) equals.set(id, equal.id);
    else rules.move(id, intoId);
  }
  for (const { ruleId, at } of before.from.marks) rules.mark(equals.get(ruleId) ?? ruleId, intoId, at);
}

/** In a build that has both products, their quantities add up. */
function joinLines({ from, into }: Merge['before']): BuildLine[] {
  const byBuild = Map.groupBy([...into.lines, ...from.lines], ({ buildId }) => buildId);
  return [...byBuild.values()].map(([line, other]) => ({
    ...line!,
    quantity: line!.quantity + (other?.quantity ?? 0),
  }));
}

/** Moves all that one product has to another, and notes what each had. The caller refreshes both. */
export function join(context: Context, given: Omit<Merge, 'before'>): void {
  const { store } = context;
  const { fromId, intoId } = given;
  const [offers, otherOffers] = [store.merges.offersOf(fromId), store.merges.offersOf(intoId)];
  const offerIds = offers.map(({ id }) => id);
  const alertIds = store.alerts.ofProduct(fromId).map(({ id }) => id);
  const before = {
    from: { ...productStateOf(store, fromId, offers), offerIds, alertIds },
    into: productStateOf(store, intoId, otherOffers),
    lastOfferId: Math.max(offerIds.at(-1) ?? 0, otherOffers.at(-1)?.id ?? 0),
    lastAlertId: Math.max(alertIds.at(-1) ?? 0, store.alerts.ofProduct(intoId).at(-1)?.id ?? 0),
  };
  const merge = { ...given, before };
  store.merges.add(merge);
  store.offers.move(offerIds, intoId);
  store.alerts.move(alertIds, intoId);
  store.tags.set(intoId, [...before.into.tags, ...before.from.tags]);
  store.merges.setLines([
    [fromId, []],
    [intoId, joinLines(before)],
  ]);
  joinRules(store, merge);
  measureFallsFromNow(context, intoId);
}

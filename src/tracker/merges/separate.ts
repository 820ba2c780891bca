import type { Alert } from '../../alerts/alert.ts';
import type { BuildLine, ProductState, Merge, OwnedOffer } from '../../store/merges.ts';
import type { Store } from '../../store/store.ts';
import type { Context } from '../runtime/context.ts';
import { separateRules } from './separate-rules.ts';

/** The offers that a merge brought, and the sellers that their pages have gained since. */
export function offersBroughtBy(store: Store, { intoId, before }: Merge): OwnedOffer[] {
  const brought = new Set(before.from.offerIds);
  const isBroughtBySource = new Map<number, boolean>();
  return store.merges.offersOf(intoId).filter(({ id, sourceId }) => {
    if (id <= before.lastOfferId) isBroughtBySource.set(sourceId, brought.has(id));
    return isBroughtBySource.get(sourceId);
  });
}

/** An alert since the merge goes with the offer that it told of. */
function separateAlerts(store: Store, { fromId, intoId, before }: Merge): void {
  const [leaving, staying] = [store.merges.offersOf(fromId), store.merges.offersOf(intoId)];
  const closeness = (alert: Alert, offers: OwnedOffer[]): number => {
    const ofSource = offers.filter(({ sourceId }) => sourceId === alert.sourceId);
    return Number(ofSource.length > 0) + Number(ofSource.some(({ url }) => url === alert.url));
  };
  const later = store.alerts
    .ofProduct(intoId)
    .filter(
      (alert) => alert.id > before.lastAlertId && closeness(alert, leaving) > closeness(alert, staying),
    );
  store.alerts.move([...before.from.alertIds, ...later.map(({ id }) => id)], fromId);
}

/** A tag that was added or removed since the merge is so on both. */
function separateTags({ tags }: Store, { fromId, intoId, before: { from, into } }: Merge): void {
  const joint = tags.of(intoId);
  const without = (other: ProductState, own: ProductState): string[] =>
    joint.filter((tag) => own.tags.includes(tag) || !other.tags.includes(tag));
  tags.set(intoId, without(from, into));
  tags.set(fromId, without(into, from));
}

/** A build that had both products gets both lines back. Any quantity that was added since goes to `heir`. */
function separateLines({ merges }: Store, { fromId, intoId, before }: Merge, heirId: number): void {
  const sides: [number, BuildLine[]][] = [
    [intoId, []],
    [fromId, []],
  ];
  for (const line of merges.linesOf(intoId)) {
    const had = [before.into, before.from].map(({ lines }) =>
      lines.find(({ buildId }) => buildId === line.buildId),
    );
    const added = Math.max(0, line.quantity - (had[0]?.quantity ?? 0) - (had[1]?.quantity ?? 0));
    for (const [side, [productId, lines]] of sides.entries()) {
      const [own, other] = [had[side], had[1 - side]];
      const isHeir = productId === heirId;
      if (own && other) lines.push({ ...own, quantity: own.quantity + (isHeir ? added : 0) });
      else if (own || (!other && isHeir)) lines.push(line);
    }
  }
  merges.setLines(sides);
}

function separateNames(store: Store, { fromId, intoId, before }: Merge, heirId: number): void {
  const offers = [intoId, fromId].flatMap((id) => store.merges.offersOf(id));
  const joint = store.products.nameOf(intoId);
  const isRenamed = joint !== before.into.name && !offers.some(({ name }) => name === joint);
  for (const [productId, { name, namedAfter }] of [
    [intoId, before.into],
    [fromId, before.from],
  ] as const) {
    const own = offers.find(({ id }) => id === namedAfter)?.name ?? name;
    store.products.rename(productId, isRenamed && productId === heirId ? joint : own);
  }
}

/**
 * Takes back the last merge into a product. A name and build lines that were given since then cannot go to
 * both, so they go to the heir. The caller refreshes both products.
 */
export function separate(context: Context, merge: Merge, heirId: number = merge.intoId): void {
  const { store } = context;
  store.merges.remove(merge);
  store.offers.move(
    offersBroughtBy(store, merge).map(({ id }) => id),
    merge.fromId,
  );
  separateAlerts(store, merge);
  separateTags(store, merge);
  separateLines(store, merge, heirId);
  separateNames(store, merge, heirId);
  separateRules(context, merge);
}

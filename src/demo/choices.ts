// What a user would have set up in the sample data.
import type { Store } from '../store/store.ts';
import { suggestionsFor } from '../tracker/products/views.ts';
import type { Tracker } from '../tracker/runtime/tracker.ts';
import { DAY, HOUR } from '../values/zone.ts';

/** The price of this product falls to the target in the last days. */
const TARGET = { product: 'Kestrel NV3 2TB', amount: '140' };
const FOLLOWED_AHEAD = [3 * HOUR, DAY];

/** Accepts each suggested group. */
export async function groupProducts(store: Store, tracker: Tracker): Promise<void> {
  const merged = new Set<number>();
  for (const product of store.products.search({}).products) {
    if (merged.has(product.id)) continue;
    const ids = suggestionsFor(store, product).map(({ id }) => id);
    await tracker.products.mergeProducts(product.id, ids);
    for (const id of ids) merged.add(id);
  }
}

export async function setTarget(store: Store, tracker: Tracker): Promise<void> {
  const [product] = store.products.search({ text: TARGET.product }).products;
  await tracker.alerts.addRule({
    productId: product!.id,
    condition: { type: 'below', amount: TARGET.amount },
  });
}

export async function checkEvery(days: number, store: Store, tracker: Tracker): Promise<void> {
  for (const { id } of store.sources.all())
    await tracker.sources.updateSource(id, { everySeconds: (days * DAY) / 1000 });
}

export async function followProgrammes(store: Store, tracker: Tracker, now: number): Promise<void> {
  for (const ahead of FOLLOWED_AHEAD) {
    const [programme] = store.guide.search.starting(
      { text: '' },
      { from: now + ahead, until: now + ahead + DAY },
      1,
    );
    if (programme) await tracker.guide.followProgramme({ programmeId: programme.id });
  }
}

// What a user would have set up in the sample data.
import type { Store } from '../store/store.ts';
import { DAY, HOUR } from '../time-units.ts';
import { suggestionsFor } from '../tracker/products/views.ts';
import type { Tracker } from '../tracker/runtime/tracker.ts';
import { PRODUCTS } from './sites/catalogue.ts';
import { BUILD_PARTS } from './sources.ts';

/** The price of this product falls to the target in the last days. */
const TARGET = { product: 'Kestrel NV3 2TB', amount: '140' };
/** The total falls to this too. */
const BUILD = { name: 'Gaming PC', target: '1500' };
/** Rigworks states its shipping on its pages. */
const SHOP_TERMS = {
  'Byte Barn': { shipping: '6.99', freeFrom: '50' },
  Partsmith: { shipping: '8.95', freeFrom: '400', discountPercent: '3' },
  'Copper & Coil': { shipping: '4.50', freeFrom: '150' },
};
const SECOND_HAND = { leaveOut: ['faulty', 'for parts'], below: '400', dismissed: 'HX760' };
const FOLLOWED_SERIES = { title: 'Inspector Tern', newOnly: true };
const FOLLOWED_AHEAD = [3 * HOUR, DAY];

/** Accepts each suggested group. */
export async function groupProducts(store: Store, tracker: Tracker): Promise<void> {
  const merged = new Set<number>();
  for (const product of store.products.search({}).products.toSorted((a, b) => a.id - b.id)) {
    if (merged.has(product.id)) continue;
    const ids = suggestionsFor(store, product).map(({ id }) => id);
    if (ids.length > 0) await tracker.products.mergeProducts(product.id, ids);
    for (const id of ids) merged.add(id);
  }
}

export async function addTargetRule(store: Store, tracker: Tracker): Promise<void> {
  const [product] = store.products.search({ text: TARGET.product }).products;
  await tracker.alerts.addRule({
    productId: product!.id,
    condition: { type: 'below', amount: TARGET.amount },
  });
}

export async function planBuild(store: Store, tracker: Tracker): Promise<void> {
  for (const [shop, terms] of Object.entries(SHOP_TERMS)) await tracker.shops.setTerms(shop, terms);
  const parts = PRODUCTS.filter(({ slug }) => BUILD_PARTS.includes(slug)).map(({ name }) => ({
    productId: store.products.search({ text: name }).products[0]!.id,
    quantity: 1,
  }));
  const id = await tracker.builds.createBuild(BUILD.name, parts);
  await tracker.builds.setTarget(id, { amount: BUILD.target });
}

export async function watchSecondHand(sourceId: number, tracker: Tracker): Promise<void> {
  await tracker.lists.setFilter(sourceId, { leaveOut: SECOND_HAND.leaveOut });
  await tracker.alerts.addRule({ sourceId, condition: { type: 'item_below', amount: SECOND_HAND.below } });
}

export async function dismissAdvert(sourceId: number, store: Store, tracker: Tracker): Promise<void> {
  const { items } = store.listItems.search(sourceId, { text: SECOND_HAND.dismissed, limit: 1 });
  await tracker.lists.setDismissed(
    sourceId,
    items.map(({ offerId }) => offerId),
    true,
  );
}

export async function checkEvery(days: number, store: Store, tracker: Tracker): Promise<void> {
  for (const { id } of store.sources.all())
    await tracker.sources.updateSource(id, { everySeconds: (days * DAY) / 1000 });
}

export async function followProgrammes(store: Store, tracker: Tracker, now: number): Promise<void> {
  await tracker.guide.followSeries(FOLLOWED_SERIES);
  for (const ahead of FOLLOWED_AHEAD) {
    const [programme] = store.guide.search.starting(
      { text: '' },
      { from: now + ahead, until: now + ahead + DAY },
      1,
    );
    if (programme) await tracker.guide.followProgramme({ programmeId: programme.id });
  }
}

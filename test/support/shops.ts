import { HOUR } from '../../src/time-units.ts';
import { alertViews } from '../../src/tracker/alerts/targets.ts';
import { listings, productView } from '../../src/tracker/products/views.ts';
import { openWorld, startSite } from './world.ts';

export type Shown = number | 'out' | 'down' | { price: number; currency?: string; shipping?: number };

export function pageOf(shop: number, shown: Shown) {
  if (shown === 'down') return () => new Response('', { status: 503 });
  const {
    price,
    currency = 'USD',
    shipping,
  } = typeof shown === 'object' ? shown : { price: shown === 'out' ? 500 : shown };
  const offers = {
    '@type': 'Offer',
    price: price.toFixed(2),
    priceCurrency: currency,
    availability: `https://schema.org/${shown === 'out' ? 'OutOfStock' : 'InStock'}`,
    shippingDetails: shipping === undefined ? undefined : { shippingRate: { value: shipping, currency } },
  };
  return `<title>Corvid NAS Drive 8TB</title><meta property="og:site_name" content="Shop ${shop}">
    <script type="application/ld+json">${JSON.stringify({ '@type': 'Product', name: 'Corvid NAS Drive 8TB', offers })}</script>
    <h1>Corvid NAS Drive 8TB</h1><p class="price">${currency} ${offers.price}</p>
    <button>${shown === 'out' ? 'Sold out' : 'Add to basket'}</button>`;
}

/** One product at shops 1, 2 and so on, each checked every six hours. */
export async function shops(
  first: Shown[],
  { merged = true, defer = undefined as Parameters<typeof startSite>[0] } = {},
) {
  const [world, site] = [await openWorld({ defer }), await startSite(defer)];
  const show = (shop: number, shown: Shown) => site.put(`/${shop}`, pageOf(shop, shown));
  let count = 0;
  const add = async (shown: Shown) => {
    await world.tracker.sources.add({ url: show(++count, shown), kind: 'price', isConfirmed: true });
    if (merged && count > 1) await world.tracker.products.mergeProducts(1, [count]);
  };
  for (const shown of first) await add(shown);
  return {
    world,
    add,
    show,
    check: async (shop: number, shown: Shown, after = HOUR) => {
      show(shop, shown);
      world.clock.time += after;
      return (await world.tracker.checks.checkNow([shop]))[0]!.status;
    },
    rounds: async (rounds: number) => {
      for (let round = 0; round < rounds; round++) await world.advance(6 * HOUR);
    },
    target: (amount: string) =>
      world.tracker.alerts.addRule({ productId: 1, condition: { type: 'below', amount } }),
    view: () => productView(world.store, 1, world.now()),
    ids: (query: object) => listings(world.store, query, world.now()).listings.map(({ id }) => id),
    told: (type = 'below') => alertViews(world.store, world.now()).filter((alert) => alert.type === type),
  };
}

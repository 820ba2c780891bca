import { seeded } from '../src/demo/sites/random.ts';
import type { WantedPart } from '../src/trend/orders/orders.ts';

/** How far above the lowest a shop's price may be. */
const SPREADS = [0, 0.005, 0.03, 0.15];
/** Thresholds as shares of the whole build. Those from a fifth on bind hardest. */
const THRESHOLDS = [0.03, 0.1, 0.2, 0.35, 0.6];

export interface Shape {
  parts: number;
  shops: number;
  mostQuantity: number;
  /** Builds for each spread and threshold. */
  seeds: number;
  /** Pages state their own shipping, which differs by item. */
  isStated?: boolean;
}

/** Seeds alternate between parts of all prices and of like prices, and between shops with all parts and with most. */
function inventBuild(shape: Shape, spread: number, threshold: number, seed: number): WantedPart[] {
  const random = (...names: (string | number)[]): number => seeded(spread, threshold, seed, ...names);
  const wanted = Array.from({ length: shape.parts }, (_, part) => ({
    price: seed % 2 ? 20 + 40 * random('price', part) : 10 * Math.exp(4 * random('price', part)),
    quantity: random('several', part) < 0.3 ? Math.ceil(shape.mostQuantity * random('quantity', part)) : 1,
  }));
  const total = wanted.reduce((sum, { price, quantity }) => sum + price * quantity, 0);
  const shops = Array.from({ length: shape.shops }, (_, shop) => ({
    currency: 'USD',
    shipping: shape.isStated ? undefined : (5 + 10 * random('shipping', shop)).toFixed(2),
    freeFrom: (total * threshold * (0.8 + 0.4 * random('threshold', shop))).toFixed(2),
  }));
  return wanted.map(({ price, quantity }, part) => ({
    productId: part,
    name: `Part ${part}`,
    quantity,
    offers: shops.flatMap((terms, shop) => {
      if (seed % 4 > 1 && shop !== part % shape.shops && random('sells', part, shop) < 0.3) return [];
      const amount = (price * (1 + spread * random('offer', part, shop))).toFixed(2);
      const shipping = shape.isStated ? (3 + 12 * random('stated', part, shop)).toFixed(2) : null;
      const id = part * shape.shops + shop;
      return [{ id, vendor: `Shop ${shop}`, url: '', price: { amount, currency: 'USD', shipping }, terms }];
    }),
  }));
}

/** Builds that are hard to order: their prices are close, and their thresholds bind. */
export function inventBuilds(shape: Shape): WantedPart[][] {
  return SPREADS.flatMap((spread) =>
    THRESHOLDS.flatMap((threshold) =>
      Array.from({ length: shape.seeds }, (_, seed) => inventBuild(shape, spread, threshold, seed)),
    ),
  );
}

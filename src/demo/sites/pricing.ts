import type { DayRange, SampleProduct } from './catalogue.ts';
import { seeded } from './random.ts';

/** What happens to one product in one shop. */
export interface Story {
  soldOut?: DayRange[];
  sales?: DayRange[];
  /** A "was" price appears, and the price stays where it was. */
  fakeSale?: DayRange;
  /** The day from which the page shows no price at all. */
  priceLost?: number;
}

export interface PricingPolicy {
  slug: string;
  /** The shop's price over the market's. */
  markup: number;
  repricesEveryDays: number;
  /** What its prices end in. */
  cents: number;
  /** By product slug: what the sample data follows from its first day. */
  stories: Record<string, Story>;
  /** What else the shop sells, by product slug, with its price over the shop's usual one. */
  alsoSells: Record<string, number>;
}

export interface SampleOffer {
  product: SampleProduct;
  amount: string | null;
  listPrice: string | null;
  inStock: boolean;
}

const WOBBLE = 0.03;
const SALE_FACTOR = 0.88;
const FAKE_LIST_FACTOR = 1.25;

function marketPrice({ curve }: SampleProduct, day: number): number {
  const before = curve.findLast(([curveDay]) => curveDay <= day);
  const after = curve.find(([curveDay]) => curveDay > day);
  if (!before || !after) return (before ?? after)?.[1] ?? 0;
  const progress = (day - before[0]) / (after[0] - before[0]);
  return before[1] + (after[1] - before[1]) * progress;
}

function usualPrice(shop: PricingPolicy, product: SampleProduct, day: number): number {
  // Each product has its own repricing day, so that a shop's prices do not all move together.
  const phase = Math.floor(seeded(shop.slug, product.slug) * shop.repricesEveryDays);
  const pricedOn = Math.floor((day - phase) / shop.repricesEveryDays) * shop.repricesEveryDays + phase;
  const wobble = 1 + (seeded(shop.slug, product.slug, pricedOn) - 0.5) * WOBBLE;
  return marketPrice(product, pricedOn) * shop.markup * (shop.alsoSells[product.slug] ?? 1) * wobble;
}

function isDuring(day: number, ranges: DayRange[] = []): boolean {
  return ranges.some(([from, to]) => day >= from && day < to);
}

/** What the shop asks for the product on a day. */
export function sampleOfferOn(day: number, shop: PricingPolicy, product: SampleProduct): SampleOffer {
  const story = shop.stories[product.slug] ?? {};
  const inStock = !isDuring(day, story.soldOut);
  const ticket = (dollars: number): string => `${Math.floor(dollars)}.${String(shop.cents).padStart(2, '0')}`;
  const usual = usualPrice(shop, product, day);

  if (story.priceLost !== undefined && day >= story.priceLost) {
    return { product, inStock, amount: null, listPrice: null };
  }
  if (isDuring(day, story.sales)) {
    return { product, inStock, amount: ticket(usual * SALE_FACTOR), listPrice: ticket(usual) };
  }
  const isFakeSale = story.fakeSale !== undefined && isDuring(day, [story.fakeSale]);
  const listPrice = isFakeSale ? ticket(usual * FAKE_LIST_FACTOR) : null;
  return { product, inStock, amount: ticket(usual), listPrice };
}

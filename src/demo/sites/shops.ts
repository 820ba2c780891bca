import { html } from 'hono/html';
import { PRODUCTS } from './catalogue.ts';
import { type Markup, page, type Site } from './layout.ts';
import { offerOn, type PricingPolicy, type SampleOffer } from './pricing.ts';
import {
  jsonLdPage,
  microdataPage,
  plainTextPage,
  productCards,
  type ProductPage,
  redesignedPage,
} from './product-pages.ts';
import { seeded } from './random.ts';

/** In days from the origin. */
const REDESIGN_DAY = -24;
export const PRICE_LOST_DAY = -4;

const RELATED_PRODUCTS = 3;

interface Shop extends Site, PricingPolicy {
  designOn: (day: number) => ProductPage;
}

export const SHOPS: readonly Shop[] = [
  {
    slug: 'bytebarn',
    name: 'Byte Barn',
    colour: '#1d4ed8',
    designOn: () => jsonLdPage,
    markup: 1,
    repricesEveryDays: 6,
    cents: 99,
    stories: {
      'kestrel-nv3-2tb': { sales: [[-68, -61]] },
      'kestrel-nv3-1tb': {},
      'stonewell-vault-16tb': { fakeSale: [-6, 30] },
      'lumora-27q': { sales: [[-50, -44]] },
      'halcyon-hx780': { soldOut: [[-75, -58]] },
    },
  },
  {
    slug: 'partsmith',
    name: 'Partsmith',
    colour: '#b45309',
    designOn: (day) => (day < REDESIGN_DAY ? microdataPage : redesignedPage),
    markup: 1.045,
    repricesEveryDays: 9,
    cents: 95,
    stories: {
      'kestrel-nv3-2tb': { soldOut: [[-52, -41]] },
      'stonewell-vault-16tb': { sales: [[-48, -42]] },
      'lumora-27q': { priceLost: PRICE_LOST_DAY },
      'ternwing-32gb-ddr5': {},
      'halcyon-hx780': {},
    },
  },
  {
    slug: 'coppercoil',
    name: 'Copper & Coil',
    colour: '#7e22ce',
    designOn: () => plainTextPage,
    markup: 1.11,
    repricesEveryDays: 14,
    cents: 0,
    stories: {
      'kestrel-nv3-2tb': { sales: [[-33, -27]] },
      'kestrel-nv3-1tb': { sales: [[-20, -14]] },
      'stonewell-vault-16tb': {},
      'ternwing-32gb-ddr5': { soldOut: [[-9, 12]] },
    },
  },
];

function offersOn(day: number, shop: Shop): SampleOffer[] {
  const stocked = PRODUCTS.filter((product) => product.slug in shop.stories);
  return stocked.map((product) => offerOn(day, shop, product));
}

export function shopFrontPage(shop: Shop, day: number): Markup {
  return page(shop, {
    title: 'Computer hardware',
    body: html`<h1>Computer hardware</h1>
      ${productCards(shop, offersOn(day, shop))}`,
  });
}

/** Undefined when the shop does not sell the product. */
export function shopProductPage(shop: Shop, productSlug: string, day: number): Markup | undefined {
  const offers = offersOn(day, shop);
  const offer = offers.find(({ product }) => product.slug === productSlug);
  if (!offer) return undefined;

  const rank = ({ product }: SampleOffer): number => seeded(productSlug, product.slug, day);
  const related = offers
    .filter((other) => other !== offer && other.amount !== null)
    .toSorted((first, second) => rank(first) - rank(second))
    .slice(0, RELATED_PRODUCTS);
  return shop.designOn(day)(shop, offer, related);
}

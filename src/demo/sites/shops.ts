import { html } from 'hono/html';
import { KESTREL_NV3, PRODUCTS } from './catalogue.ts';
import { type Markup, page, type Site } from './layout.ts';
import { sampleOfferOn, type PricingPolicy, type SampleOffer } from './pricing.ts';
import {
  familyPage,
  jsonLdPage,
  microdataPage,
  plainTextPage,
  productCards,
  type ProductPage,
  redesignedPage,
  shippingPage,
} from './product-pages.ts';
import { seeded } from './random.ts';
import { BARCODE_SEARCH, FORM_SEARCH, NAME_SEARCH, OPEN_SEARCH, type SampleSearch } from './search.ts';

/** In days from the origin. */
const REDESIGN_DAY = -24;
export const PRICE_LOST_DAY = -4;

const RELATED_PRODUCTS = 3;

export interface SampleShop extends Site, PricingPolicy {
  designOn: (day: number) => ProductPage;
  search: SampleSearch;
}

export const SHOPS: readonly SampleShop[] = [
  {
    slug: 'bytebarn',
    name: 'Byte Barn',
    colour: '#1d4ed8',
    designOn: () => jsonLdPage,
    search: FORM_SEARCH,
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
    alsoSells: {
      'corvid-c7-7800': 1,
      'corvid-c7-7800x': 1,
      'frostline-t120': 1.2,
      'alderway-b65': 1.06,
      'ternwing-64gb-ddr5': 1,
      'halcyon-hx780-xt': 1,
      'voltara-g750': 1,
      'voltara-g850': 1,
    },
  },
  {
    slug: 'partsmith',
    name: 'Partsmith',
    colour: '#b45309',
    designOn: (day) => (day < REDESIGN_DAY ? microdataPage : redesignedPage),
    search: OPEN_SEARCH,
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
    alsoSells: {
      'corvid-c7-7800': 1,
      'corvid-c7-7800x': 1,
      'frostline-t120': 1,
      'frostline-t120-pro': 1,
      'alderway-b65': 0.9,
      'alderway-b65-mini': 1,
      'voltara-g750': 1,
      'northgate-m40': 1,
      'northgate-m40-air': 1,
    },
  },
  {
    slug: 'coppercoil',
    name: 'Copper & Coil',
    colour: '#7e22ce',
    designOn: () => plainTextPage,
    search: NAME_SEARCH,
    markup: 1.11,
    repricesEveryDays: 14,
    cents: 0,
    stories: {
      'kestrel-nv3-2tb': { sales: [[-33, -27]] },
      'kestrel-nv3-1tb': { sales: [[-20, -14]] },
      'stonewell-vault-16tb': {},
      'ternwing-32gb-ddr5': { soldOut: [[-9, 12]] },
    },
    alsoSells: {
      'frostline-t120': 0.85,
      'frostline-t120-pro': 1,
      'ternwing-64gb-ddr5': 1,
      'voltara-g850': 1,
      'northgate-m40': 0.8,
      'northgate-m40-air': 1,
    },
  },
  {
    slug: 'rigworks',
    name: 'Rigworks',
    colour: '#15803d',
    designOn: () => shippingPage,
    search: BARCODE_SEARCH,
    family: KESTREL_NV3,
    markup: 1.03,
    repricesEveryDays: 10,
    cents: 50,
    stories: {},
    alsoSells: {
      'corvid-c7-7800': 0.93,
      'corvid-c7-7800x': 1,
      'frostline-t120': 1,
      'alderway-b65': 1,
      'ternwing-32gb-ddr5': 1.03,
      'kestrel-nv3-1tb': 1,
      'kestrel-nv3-2tb': 1.04,
      'halcyon-hx780': 1,
      'halcyon-hx780-xt': 1,
      'voltara-g750': 0.92,
      'northgate-m40': 1,
    },
  },
];

export function offersOn(day: number, shop: SampleShop): SampleOffer[] {
  const stocked = PRODUCTS.filter(({ slug }) => slug in shop.stories || slug in shop.alsoSells);
  return stocked.map((product) => sampleOfferOn(day, shop, product));
}

export function shopFrontPage(shop: SampleShop, day: number): Markup {
  return page(shop, {
    title: 'Computer hardware',
    body: html`<h1>Computer hardware</h1>
      ${productCards(shop, offersOn(day, shop))}`,
  });
}

/** Undefined when the shop does not sell the product. */
export function shopProductPage(
  shop: SampleShop,
  productSlug: string,
  day: number,
  variant?: string,
): Markup | undefined {
  const offers = offersOn(day, shop);
  if (productSlug === shop.family?.slug) {
    const members = Object.keys(shop.family.options).map((slug) =>
      offers.find(({ product }) => product.slug === slug)!,
    );
    const chosen = members.find(({ product }) => product.mpn === variant) ?? members[0]!;
    return familyPage(shop, shop.family, members, chosen);
  }
  const offer = offers.find(({ product }) => product.slug === productSlug);
  if (!offer) return undefined;

  const rank = ({ product }: SampleOffer): number => seeded(productSlug, product.slug, day);
  const related = offers
    .filter((other) => other !== offer && other.amount !== null)
    .toSorted((first, second) => rank(first) - rank(second))
    .slice(0, RELATED_PRODUCTS);
  return shop.designOn(day)(shop, offer, related);
}

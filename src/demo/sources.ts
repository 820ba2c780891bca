// What the sample data tracks, and from when.
import type { Kind } from '../reader/kinds.ts';
import { EURO_SHOP, EURO_SHOP_PRODUCT } from './sites/euro-shop.ts';
import { ADVERTS, MARKET } from './sites/market.ts';
import { PRICE_LIST } from './sites/price-list.ts';
import { SHOPS } from './sites/shops.ts';
import { TV_CHANNELS } from './sites/tv-channels.ts';
import { channelPath } from './sites/tv-guide.ts';

export interface SampleSource {
  path: string;
  kind: Kind;
  guide?: { channels: string[] };
  hints?: { variant: string };
  /** As if a person had seen its preview. The guide needs that, since it names no time zone. */
  isConfirmed?: boolean;
}

/** These have months of history. */
export const FIRST_SOURCES: SampleSource[] = [
  ...SHOPS.flatMap(({ slug, stories }) =>
    Object.keys(stories).map((product): SampleSource => ({ path: `/${slug}/${product}`, kind: 'price' })),
  ),
  { path: `/${PRICE_LIST.slug}`, kind: 'list' },
];

/** The parts of the build that are tracked only for it. */
const NEW_PARTS = ['corvid-c7-7800', 'frostline-t120', 'alderway-b65', 'voltara-g750', 'northgate-m40'];
export const BUILD_PARTS = [...NEW_PARTS, 'ternwing-32gb-ddr5', 'kestrel-nv3-2tb', 'halcyon-hx780'];

/** Added with the build. Rigworks' memory and graphics card are left to be found by a search of the shops. */
export const LATER_SOURCES: SampleSource[] = [
  ...SHOPS.flatMap(({ slug, alsoSells }) =>
    NEW_PARTS.filter((part) => part in alsoSells).map((part): SampleSource => ({
      path: `/${slug}/${part}`,
      kind: 'price',
    })),
  ),
  { path: '/rigworks/kestrel-nv3', kind: 'price', hints: { variant: '2 TB' } },
  { path: `/${EURO_SHOP.slug}/${EURO_SHOP_PRODUCT.slug}`, kind: 'price' },
];

export const SECOND_HAND_SEARCH: SampleSource = { path: `/${MARKET.slug}/search?q=halcyon`, kind: 'list' };

/** Added on the last day. */
export const LAST_SOURCES: SampleSource[] = [
  {
    path: channelPath(TV_CHANNELS[0]!),
    kind: 'guide',
    // The last is left for the user to tick.
    guide: { channels: TV_CHANNELS.slice(0, -1).map(({ name }) => name) },
    isConfirmed: true,
  },
  ...Object.keys(ADVERTS).map((advert): SampleSource => ({
    path: `/${MARKET.slug}/${advert}`,
    kind: 'price',
  })),
];

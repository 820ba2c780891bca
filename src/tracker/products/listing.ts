import type { Product } from '../../store/products.ts';
import { type PriceSummary, sparklineOf, summarise } from '../../trend/summary.ts';
import { DAY } from '../../values/zone.ts';
import type { Histories, TrackedOffer } from './histories.ts';

/** Averages and advice move with the clock even when no price does, so a kept listing is remade this often. */
export const LISTING_REMADE_AFTER = DAY / 2;
const LISTING_TRUSTED_FOR = 2 * DAY;

/** A product's row in a table. */
export interface Listing extends Product, PriceSummary {
  /** These three are of the best offer, or else of the first. */
  vendor: string;
  url: string;
  sourceId: number;
  offerCount: number;
  sparkline: number[];
}

/** A listing that is stored, since making it takes a long history, and the state of things that it was made in. */
export interface KeptListing {
  listing: Listing;
  at: number;
  gapCauses: [sourceId: number, cause: string | null][];
}

export function listingOf(product: Product, offers: TrackedOffer[], { now, rates }: Histories): Listing {
  const { summary, series } = summarise(product.name, offers, now, rates);
  const { vendor, url, sourceId } = offers.find(({ id }) => id === summary.best?.offerId) ?? offers[0]!;
  const sparkline = sparklineOf(series, now);
  return {
    id: product.id,
    name: product.name,
    ...summary,
    vendor,
    url,
    sourceId,
    offerCount: offers.length,
    sparkline,
  };
}

function gapCauseOf(sourceId: number, histories: Histories): string | null {
  return histories.standingOf(sourceId).openGap?.cause ?? null;
}

export function keep(listing: Listing, offers: TrackedOffer[], histories: Histories): KeptListing {
  const gapCauses: KeptListing['gapCauses'] = offers.map(({ sourceId }) => [
    sourceId,
    gapCauseOf(sourceId, histories),
  ]);
  return { listing, at: histories.now, gapCauses };
}

export function stillHolds({ at, gapCauses }: KeptListing, histories: Histories): boolean {
  return (
    Math.abs(histories.now - at) < LISTING_TRUSTED_FOR &&
    gapCauses.every(([sourceId, cause]) => gapCauseOf(sourceId, histories) === cause)
  );
}

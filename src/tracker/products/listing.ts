import Big from 'big.js';
import type { Product } from '../../store/products.ts';
import { DAY } from '../../time-units.ts';
import { amountText, toCoins } from '../../trend/amounts.ts';
import { type Capacity, capacityOf } from '../../trend/capacity.ts';
import { sparklineOf } from '../../trend/sparkline.ts';
import type { PriceSummary } from '../../trend/summary.ts';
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
  unitPrice: { amount: string; unit: Capacity['unit'] } | null;
}

/** A listing that is stored, since making it takes a long history, and the state of things that it was made in. */
export interface KeptListing {
  listing: Listing;
  at: number;
  gapCauses: [sourceId: number, cause: string | null][];
}

export function unitPriceOf(name: string, { best, currency }: PriceSummary): Listing['unitPrice'] {
  const capacity = capacityOf(name);
  if (!best || !capacity) return null;
  return {
    amount: amountText(toCoins(new Big(best.amount).div(capacity.size), currency)),
    unit: capacity.unit,
  };
}

export function listingOf(product: Product, offers: TrackedOffer[], histories: Histories): Listing {
  const { summary, series } = histories.summarise(offers);
  const { vendor, url, sourceId } = offers.find(({ id }) => id === summary.best?.offerId) ?? offers[0]!;
  const sparkline = sparklineOf(series, histories.now);
  return {
    id: product.id,
    name: product.name,
    ...summary,
    vendor,
    url,
    sourceId,
    offerCount: offers.length,
    sparkline,
    unitPrice: unitPriceOf(product.name, summary),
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

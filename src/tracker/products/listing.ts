import Big from 'big.js';
import type { KeptListing, Product, UntaggedListing } from '../../store/products.ts';
import { DAY } from '../../time-units.ts';
import { amountText, toCoins } from '../../trend/amounts.ts';
import { capacityOf } from '../../trend/capacity.ts';
import { sparklineOf } from '../../trend/sparkline.ts';
import type { PriceSummary } from '../../trend/summary.ts';
import type { Histories, TrackedOffer } from './histories.ts';

/** Averages and advice move with the clock even when no price does, so a kept listing is remade this often. */
export const LISTING_REMADE_AFTER = DAY / 2;
const LISTING_TRUSTED_FOR = 2 * DAY;

export function unitPriceOf(name: string, { best, currency }: PriceSummary): UntaggedListing['unitPrice'] {
  const capacity = capacityOf(name);
  if (!best || !capacity) return null;
  return {
    amount: amountText(toCoins(new Big(best.amount).div(capacity.size), currency)),
    unit: capacity.unit,
  };
}

export function listingOf(product: Product, offers: TrackedOffer[], histories: Histories): UntaggedListing {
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
  return histories.freshnessOf(sourceId).openGap?.cause ?? null;
}

export function keep(listing: UntaggedListing, offers: TrackedOffer[], histories: Histories): KeptListing {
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

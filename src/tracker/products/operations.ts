import { z } from 'zod';
import { TidemarkError } from '../../error.ts';
import type { ExchangeRates } from '../../trend/exchange-rates.ts';
import { mergeRules } from '../alerts/hooks.ts';
import type { Context } from '../runtime/context.ts';
import { validated } from '../../validated.ts';
import { buildOperations } from './builds.ts';
import { restoreSources, stopTracking, tagProducts, untagProducts } from './bulk.ts';
import { RATES_SETTING } from './histories.ts';
import { pointSource } from './point-source.ts';
import { excludePoint, includePoint } from './points.ts';
import { refreshProducts } from './refresh.ts';

const currencyCode = z.string().regex(/^[A-Z]{3}$/, 'A currency is three capital letters, such as EUR.');
const rate = z
  .string()
  .regex(/^(?=.*[1-9])\d{1,9}(?:\.\d{1,12})?$/, 'A rate is a number above zero, such as 1.08.');

export const ratesInput = z.object({ home: currencyCode, worth: z.record(currencyCode, rate) });

function mergeProducts(context: Context, intoId: number, otherIds: number[]): void {
  const { store } = context;
  store.transaction(() => {
    store.products.get(intoId);
    for (const id of new Set(otherIds)) {
      if (store.products.get(id).id === intoId) continue;
      mergeRules(context, id, intoId);
      store.tags.copy(id, intoId);
      store.builds.moveParts(id, intoId);
      store.products.merge(id, intoId);
    }
    refreshProducts(context, [intoId]);
  });
}

/** Returns the id of the offer's new product. */
function splitOffer(context: Context, productId: number, offerId: number): number {
  const { store } = context;
  return store.transaction(() => {
    const offers = store.offers.ofProduct(productId);
    if (!offers.some(({ id }) => id === offerId)) {
      throw new TidemarkError('not_found', `Product ${productId} has no offer ${offerId}.`);
    }
    if (offers.length === 1) return productId;
    const id = store.products.splitOff(offerId);
    store.rules.copy(productId, id);
    store.tags.copy(productId, id);
    refreshProducts(context, [productId, id]);
    return id;
  });
}

function renameProduct(context: Context, id: number, name: string): void {
  const { store } = context;
  store.transaction(() => {
    store.products.rename(store.products.get(id).id, name);
    refreshProducts(context, [id]);
  });
}

function setRates(context: Context, rates: ExchangeRates): void {
  const { store } = context;
  store.transaction(() => {
    store.settings.set(RATES_SETTING, validated(ratesInput, rates));
    refreshProducts(context, store.products.allIds());
  });
}

export const productOperations = {
  mergeProducts,
  splitOffer,
  renameProduct,
  setRates,
  tagProducts,
  untagProducts,
  stopTracking,
  restoreSources,
  excludePoint,
  includePoint,
  pointSource,
  ...buildOperations,
};

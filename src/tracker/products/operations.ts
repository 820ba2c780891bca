import type { Basis } from '../../trend/account.ts';
import type { Context } from '../runtime/context.ts';
import { restoreSources, stopTracking, tagProducts, untagProducts } from './bulk.ts';
import { BASIS_SETTING } from './histories.ts';
import { mergeOperations } from './merging.ts';
import { pointSource } from './point-source.ts';
import { excludePoint, includePoint } from './points.ts';
import { refreshLapsed, refreshProducts } from './refresh.ts';

function renameProduct(context: Context, id: number, name: string): void {
  const { store } = context;
  store.transaction(() => {
    const product = store.products.get(id);
    store.products.rename(product.id, name);
    refreshProducts(context, [product.id]);
  });
}

async function setBasis(context: Context, basis: Basis): Promise<void> {
  const { store } = context;
  store.transaction(() => {
    store.settings.set(BASIS_SETTING, basis);
    store.products.outdateAll();
  });
  await refreshLapsed(context);
}

export const productOperations = {
  setBasis,
  renameProduct,
  tagProducts,
  untagProducts,
  stopTracking,
  restoreSources,
  excludePoint,
  includePoint,
  pointSource,
  ...mergeOperations,
};

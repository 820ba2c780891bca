import type { Context } from '../runtime/context.ts';
import { restoreSources, stopTracking, tagProducts, untagProducts } from './bulk.ts';
import { mergeOperations } from './merging.ts';
import { pointSource } from './point-source.ts';
import { excludePoint, includePoint } from './points.ts';
import { refreshProducts } from './refresh.ts';

function renameProduct(context: Context, id: number, name: string): void {
  const { store } = context;
  store.transaction(() => {
    store.products.rename(store.products.get(id).id, name);
    refreshProducts(context, [id]);
  });
}

export const productOperations = {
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

// Actions on many products at once. Each returns what it changed, which is what its undo takes.
import { z } from 'zod';
import type { Context } from '../runtime/context.ts';
import { runAtOnce } from '../runtime/steps.ts';
import { setRemoved } from '../sources/removal.ts';
import { validated } from '../../validated.ts';

export const tagInput = z
  .string()
  .transform((tag) => tag.normalize().trim().replace(/\s+/g, ' '))
  .refine((tag) => tag.length >= 1 && tag.length <= 100, 'A tag has from 1 to 100 characters.');

function existing({ store }: Context, productIds: number[]): number[] {
  return productIds.map((id) => store.products.get(id).id);
}

/** Returns the products that lacked the tag. */
export function tagProducts(context: Context, productIds: number[], tag: string): number[] {
  const { store } = context;
  return store.transaction(() => store.tags.add(existing(context, productIds), validated(tagInput, tag)));
}

/** Returns the products that had the tag. */
export function untagProducts(context: Context, productIds: number[], tag: string): number[] {
  const { store } = context;
  return store.transaction(() => store.tags.remove(existing(context, productIds), validated(tagInput, tag)));
}

/** Deletes the sources that list nothing but these products. `stillTracked` are on a list with others. */
export function stopTracking(
  context: Context,
  productIds: number[],
): { sourceIds: number[]; stillTracked: number } {
  const { store } = context;
  return store.transaction(() => {
    const sourceIds = store.offers.sourcesWithOnly(existing(context, productIds));
    for (const id of sourceIds) runAtOnce(setRemoved(context, id, true));
    return { sourceIds, stillTracked: productIds.filter((id) => store.products.isShown(id)).length };
  });
}

export function restoreSources(context: Context, sourceIds: number[]): void {
  context.store.transaction(() => {
    for (const id of sourceIds) runAtOnce(setRemoved(context, id, false));
  });
}

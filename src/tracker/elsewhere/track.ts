import { z } from 'zod';
import { sharesOrigin } from '../../fetch/request.ts';
import { validated } from '../../validated.ts';
import type { Context } from '../runtime/context.ts';
import type { AddResult } from '../sources/add-result.ts';
import { addAll } from '../sources/add.ts';
import { shopSettingsOf } from './shop.ts';

const MOST_MATCHES = 1000;

/** What it takes of a `ShopMatch` to track it. */
export const matchesInput = z
  .object({
    productId: z.int(),
    sourceId: z.int(),
    url: z.url().max(8000),
    variant: z.string().min(1).max(4000).optional(),
  })
  .array()
  .max(MOST_MATCHES);

/** Tracks each page as another shop's offer of its product, with the settings of the shop's other source. */
export function trackMatches(
  context: Context,
  matches: z.infer<typeof matchesInput>,
  memory?: SharedArrayBuffer,
): Promise<AddResult[]> {
  const { store } = context;
  const inputs = validated(matchesInput, matches).map(({ productId, sourceId, url, variant }) => {
    const source = store.sources.find(sourceId);
    const isAlike = source && sharesOrigin(new URL(url), source.url);
    return {
      url,
      productId,
      kind: 'price' as const,
      ...(variant !== undefined && { hints: { variant } }),
      publicOnly: source?.options.publicOnly,
      ...(isAlike && shopSettingsOf(store, source)),
    };
  });
  return addAll(context, inputs, memory);
}

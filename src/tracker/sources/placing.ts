import type { Kind } from '../../reader/kinds.ts';
import { mergeOperations } from '../products/merging.ts';
import type { Context } from '../runtime/context.ts';
import type { Prepared } from './add.ts';
import type { AddInput } from './input.ts';

/** What became of the product of a page that was added. */
export interface Placement {
  productId?: number;
}

export function refusalOf({ productId }: AddInput, url: string, kind: Kind): Prepared | undefined {
  if (kind === 'price' || productId === undefined) return undefined;
  const reason = `The page is a ${kind}, and only the page of one product can join a product.`;
  return { result: { id: null, url, status: 'empty', reason } };
}

export function placeProduct(context: Context, sourceId: number, { productId }: AddInput): Placement {
  const [own] = context.store.offers.productIdsOf(sourceId);
  if (productId !== undefined && own !== undefined) mergeOperations.mergeProducts(context, productId, [own]);
  return { productId: productId ?? own };
}

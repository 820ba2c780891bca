import { Option } from 'commander';
import { TidemarkError } from '../error.ts';

export const SAME_PRODUCT = new Option(
  '--same-product',
  'the page shows the same product, under another name',
);

/** Adds the two ways on to a refusal to mix the prices of two products. */
export function withAdvice(toSeparate: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof TidemarkError) || error.code !== 'other_product') throw error;
    const message = `${error.message.slice(0, -1)}; ${toSeparate}, or if it is the same, add ${SAME_PRODUCT.long}.`;
    throw new TidemarkError('failed', message);
  };
}

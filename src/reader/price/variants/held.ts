import * as z from 'zod/mini';
import { numbersConflict } from '../../../text/similarity.ts';
import { flag } from '../../recipe/base.ts';
import type { PricedVariant, VariantSet } from './candidate.ts';
import { optionsKey, splitOption } from './labels.ts';

export const heldVariantSchema = z.object({
  id: z.string(),
  options: z.array(z.string()),
  gtin: z.optional(z.string()),
  /** Another variant had the same options, so they alone do not find this one. */
  hasTwin: flag,
  isPriceAssumed: flag,
});
export type HeldVariant = z.infer<typeof heldVariantSchema>;

/** Ids such as `v2` may count places in a list, and pass to the next variant when one is removed. */
const SERIAL_ID = /^\D{0,12}\d{1,2}$/;

export function holdVariant(variant: PricedVariant, { variants }: VariantSet): HeldVariant {
  const { id, options, gtin, isPriceAssumed } = variant;
  const key = optionsKey(options);
  const hasTwin = variants.some((other) => other.id !== id && optionsKey(other.options) === key);
  return {
    id,
    options,
    ...(gtin && { gtin }),
    ...(hasTwin && { hasTwin }),
    ...(isPriceAssumed && { isPriceAssumed }),
  };
}

/** Whether some options may be others reworded, as "2 TB (new)" is "2 TB". */
function isReworded(one: string[], other: string[]): boolean {
  const [first, second] = [one, other].map((options) => new Set(options.flatMap(splitOption)));
  return first!.isSubsetOf(second!) || second!.isSubsetOf(first!);
}

/** The variant that is held, wherever it now stands. Undefined if it has gone, or cannot be told from another. */
export function findHeldVariant(variants: PricedVariant[], held: HeldVariant): PricedVariant | undefined {
  const key = optionsKey(held.options);
  const isLasting = !SERIAL_ID.test(held.id);
  const hasOptions = ({ options }: PricedVariant): boolean => optionsKey(options) === key;
  const tests: ((variant: PricedVariant) => boolean)[] = [
    (variant) => variant.id === held.id && hasOptions(variant) && (isLasting || !held.hasTwin),
    (variant) => hasOptions(variant) && key !== '' && !held.hasTwin,
    ({ id, sku, options }) => [id, sku].includes(held.id) && isLasting && isReworded(options, held.options),
    ({ id, gtin, options }) =>
      id === held.id &&
      gtin !== undefined &&
      gtin === held.gtin &&
      !numbersConflict(options.join(' '), held.options.join(' ')),
  ];
  // Under another id, another barcode is another article.
  const possible = variants.filter(
    ({ id, gtin }) => !gtin || !held.gtin || gtin === held.gtin || (id === held.id && isLasting),
  );
  const [found, another] = tests.map((test) => possible.filter(test)).find(({ length }) => length > 0) ?? [];
  return another ? undefined : found;
}

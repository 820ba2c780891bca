import { TidemarkError } from '../../error.ts';
import { offerOf, type Reading } from '../../reader/reading.ts';
import { listChoices } from '../../reader/price/variants/choose.ts';
import type { Gathered } from '../checks/outcome.ts';
import type { CheckRequest } from '../checks/request.ts';
import { readPage } from '../checks/visit.ts';
import { evidenceAmong } from '../products/matching.ts';
import type { Context } from '../runtime/context.ts';
import { type AddInput, MOST_VARIANTS_AT_ONCE, TOO_MANY_VARIANTS } from './input.ts';
import { asConfirmed, previewFirstPage } from './preview.ts';
import {
  detailsOf,
  heldVariantId,
  isGuessed,
  matchingVariant,
  readShownVariant,
  variantChoices,
} from './variants.ts';

/** One thing to track on a page that has been fetched. */
export interface ChosenPage {
  request: CheckRequest;
  gathered: Gathered;
}

async function readVariant(
  context: Context,
  input: AddInput,
  { request, gathered }: ChosenPage,
  variant: string,
): Promise<ChosenPage> {
  const hints = { ...input.hints, variant };
  const plain = { ...request, options: { ...request.options, hints } };
  const own = input.isConfirmed ? await asConfirmed(context, { ...input, hints }, plain) : plain;
  const reading = await readPage(context, gathered.pages[0]!, own);
  return { request: own, gathered: { ...gathered, reading, leastConfidence: own.leastConfidence } };
}

/** Undefined if the page's own price will do for the product. Throws if it may be another variant's. */
function variantToJoin({ store }: Context, productId: number, reading: Reading): string | undefined {
  const [offers, choices, own] = [
    store.offers.ofProduct(productId),
    variantChoices(reading),
    offerOf(reading),
  ];
  const matching = matchingVariant(offers, reading, choices);
  if (matching || !own || choices.every(({ amount }) => amount === own.amount)) return matching?.hint;
  if (evidenceAmong(offers, detailsOf(own)) && (own.gtin || isGuessed(reading))) return undefined;
  throw new TidemarkError(
    'failed',
    `Say which variant is product ${productId}: the page has ${listChoices(choices)}.`,
  );
}

/** Reads a fetched page once for each variant that is asked for or, if none is, for the one that is evidently meant. */
export async function chooseVariants(
  context: Context,
  input: AddInput,
  page: ChosenPage,
): Promise<ChosenPage[]> {
  const { variants, productId, hints } = input;
  const { reading } = page.gathered;
  if (variants === undefined) {
    if (heldVariantId(reading) !== undefined || hints?.fields?.amount || page.request.recipe) return [page];
    if (productId === undefined) {
      const held = await readShownVariant(context, page.gathered.pages[0]!, reading, hints);
      return [{ ...page, gathered: { ...page.gathered, reading: held ?? reading } }];
    }
    const variant = variantToJoin(context, productId, reading);
    return [variant === undefined ? page : await readVariant(context, input, page, variant)];
  }
  const wanted =
    variants === 'all' ? variantChoices(reading).map(({ hint }) => hint) : [...new Set(variants)];
  if (wanted.length > MOST_VARIANTS_AT_ONCE) throw new TidemarkError('limit', TOO_MANY_VARIANTS);
  if (wanted.length === 0 || reading.status === 'blocked') return [page];
  // Each is settled on the page as it was previewed, which is fetched here at most once.
  if (input.isConfirmed) await previewFirstPage(context, input);
  return Promise.all(wanted.map((variant) => readVariant(context, input, page, variant)));
}

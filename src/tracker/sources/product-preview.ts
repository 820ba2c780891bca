import { EVEN_ODDS } from '../../reader/outcome.ts';
import type { Page } from '../../reader/page/page.ts';
import { offerOf, type Reading } from '../../reader/reading.ts';
import type { Product } from '../../store/products.ts';
import type { ProductDetails } from '../products/matching.ts';
import type { Context } from '../runtime/context.ts';
import type { PreviewInput } from './input.ts';
import { findMismatch, type Mismatch, productWithBarcode } from './placing.ts';
import { siteNameOf } from '../shops/naming.ts';
import {
  heldVariantId,
  matchingVariant,
  readShownVariant,
  detailsOf,
  type OfferedVariant,
  variantChoices,
} from './variants.ts';

/** How an offer stands to what is tracked. */
export interface ProductRelation {
  gtin?: string;
  /** A tracked product that has its barcode. */
  sameBarcode?: Product;
  /** Against the product that it is to join. */
  mismatch?: Mismatch;
}

export type PreviewedVariant = OfferedVariant & ProductRelation;

/** What there is to decide about a product's page. Its own relation is that of the price that was read. */
export interface ProductPreview extends ProductRelation {
  shop: string;
  currency: string | null;
  variants: PreviewedVariant[];
  /** The hint of the variant to tick at first. */
  suggested?: string;
  /** True when that is only the one that the page happens to show. */
  isSuggestionWeak: boolean;
}

export async function previewProduct(
  context: Context,
  page: Page,
  reading: Reading,
  { url, hints, productId }: PreviewInput,
): Promise<ProductPreview | undefined> {
  const { store } = context;
  const offer = offerOf(reading);
  if (!offer) return undefined;
  const shop = offer.seller ?? siteNameOf(store, url, reading);
  const joined =
    productId === undefined ? undefined : store.offers.ofProduct(store.products.get(productId).id);
  const relationOf = (own: ProductDetails): ProductRelation => ({
    gtin: own.gtin,
    ...(joined
      ? { mismatch: findMismatch(joined, own) }
      : { sameBarcode: productWithBarcode(store, own, shop) }),
  });
  const variants = variantChoices(reading).map((choice) => ({
    ...choice,
    ...relationOf({ ...choice, brand: offer.brand, condition: offer.condition, variant: choice.options }),
  }));
  const held = heldVariantId((await readShownVariant(context, page, reading, hints)) ?? reading);
  const shown = variants.find(({ id }) => id === held);
  // A variant that is held at even odds or less was picked for want of a price, and not by the address.
  const addressed =
    heldVariantId(reading) !== undefined && reading.confidence! > EVEN_ODDS ? shown : undefined;
  const [tracked, another] = variants.filter(({ sameBarcode }) => sameBarcode);
  const meant = joined
    ? (matchingVariant(joined, reading, variants) ?? addressed)
    : (addressed ?? (another ? undefined : tracked));
  return {
    ...relationOf(detailsOf(offer)),
    shop,
    currency: offer.currency,
    variants,
    suggested: (meant ?? shown)?.hint,
    isSuggestionWeak: meant === undefined,
  };
}

import type { AddInput } from '../../../src/tracker/sources/input.ts';
import type { Preview } from '../../../src/tracker/sources/preview.ts';
import type { ProductPreview, ProductRelation } from '../../../src/tracker/sources/product-preview.ts';

/** What the user has chosen for a product's page. For what is left out, Tidemark's suggestion holds. */
export interface TrackChoices {
  /** The hints of the variants to track. */
  ticked?: string[];
  target?: string;
  /** It stays a product of its own, though another has its barcode. */
  isApart?: boolean;
}

export function tickedOf({ suggested }: ProductPreview, { ticked }: TrackChoices): string[] {
  return ticked ?? (suggested === undefined ? [] : [suggested]);
}

/** The variants to ask for by name. Undefined leaves it to the tracker, which keeps to the price that was previewed. */
export function namedVariants(
  product: ProductPreview | undefined,
  choices: TrackChoices,
): string[] | undefined {
  if (!product?.variants.length || (product.isSuggestionWeak && !choices.ticked)) return undefined;
  return tickedOf(product, choices);
}

/** What would be tracked: the ticked variants, or else the page's own offer. */
export function offersToTrack(
  { product, reading }: Preview,
  choices: TrackChoices,
): (ProductRelation & { name: string })[] {
  if (!product || reading.kind !== 'price') return [];
  const ticked = tickedOf(product, choices);
  const variants = product.variants.filter(({ hint }) => ticked.includes(hint));
  return variants.length > 0 ? variants : [{ ...product, name: reading.records[0]?.name ?? product.shop }];
}

/** The names of the tracked products that have the barcodes of what would be tracked. */
export function trackedAlike(preview: Preview, choices: TrackChoices): string[] {
  return offersToTrack(preview, choices).flatMap(({ sameBarcode }) => sameBarcode?.name ?? []);
}

/** `alike` names the products that the user was offered to join. */
export function inputOf({ product }: Preview, choices: TrackChoices, alike: string[]): Partial<AddInput> {
  return {
    variants: namedVariants(product, choices),
    target: (product && choices.target?.trim()) || undefined,
    joinsByBarcode: alike.length > 0 && !choices.isApart,
  };
}

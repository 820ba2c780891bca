// Finds which of the pages that were pasted together show the same product.
import type { Preview } from '../../../src/tracker/sources/preview.ts';
import { isUnsure } from './preview.ts';
import { namedVariants, offersToTrack, trackedAlike, type TrackChoices } from './track-choices.ts';

export interface Pasted {
  url: string;
  preview: Preview;
  choices: TrackChoices;
}

export interface Related extends Pasted {
  /** The products that it can join, tracked or pasted, by name. */
  alike: string[];
}

function barcodeOf({ gtin }: { gtin?: string }): string | undefined {
  return gtin?.replace(/^0+/, '');
}

function isUndecided({ preview: { product }, choices }: Pasted): boolean {
  return Boolean(product?.variants.length) && namedVariants(product, choices) === undefined;
}

/** Whoever pastes the 2 TB drive of one shop means the 2 TB variant of the next. */
function withMeantVariants(pages: Pasted[]): Pasted[] {
  const decided = pages.filter((page) => !isUndecided(page));
  const meant = new Set(
    decided.flatMap(({ preview, choices }) =>
      offersToTrack(preview, choices).flatMap((offer) => barcodeOf(offer) ?? []),
    ),
  );
  return pages.map((page) => {
    const variants = isUndecided(page) ? page.preview.product!.variants : [];
    const ticked = variants.filter((variant) => meant.has(barcodeOf(variant) ?? '')).map(({ hint }) => hint);
    return ticked.length > 0 ? { ...page, choices: { ...page.choices, ticked } } : page;
  });
}

/** Give the pages in the order in which they are tracked: each can join one before it, of another shop. */
export function relate(pages: Pasted[]): Related[] {
  const earlier = new Map<string | undefined, { name: string; shops: Set<string> }>();
  return withMeantVariants(pages).map((page) => {
    const { preview, choices } = page;
    const pasted = offersToTrack(preview, choices).flatMap((offer) => {
      const [barcode, { shop }] = [barcodeOf(offer), preview.product!];
      const first = earlier.get(barcode);
      if (barcode && !first)
        earlier.set(barcode, { name: `${offer.name} at ${shop}`, shops: new Set([shop]) });
      if (!first || first.shops.has(shop)) return [];
      if (!choices.isApart) first.shops.add(shop);
      return offer.sameBarcode ? [] : first.name;
    });
    return { ...page, alike: [...trackedAlike(preview, choices), ...pasted] };
  });
}

/** A doubt about which price a page means ends when the user ticks a variant. Any that is left holds the source. */
export function isInDoubt({ preview, choices }: Pasted): boolean {
  return isUnsure(preview) && !choices.ticked?.length;
}

import type { Offer } from '../../kinds.ts';
import type { PricedVariant } from './candidate.ts';
import type { VariantSet } from './find.ts';
import type { HeldVariant } from './held.ts';
import { optionsKey } from './labels.ts';

/** These sources mark or leave out what is sold out, so the rest is as the page says. */
const MARKING_SOURCES = new Set(['choices', 'magento']);

/** A page's name for its product may end in the options of the variant that it shows first. */
function nameVariant(product: string | null, options: string[], { variants }: VariantSet): string | null {
  const keys = new Set(
    variants.flatMap((variant) =>
      [variant.options, ...variant.options.map((each) => [each])].map(optionsKey),
    ),
  );
  const end = [...(product ?? '').matchAll(/ [-–—|(]|, /g)].find(({ index }) =>
    keys.has(optionsKey([product!.slice(index)])),
  );
  return [product?.slice(0, end?.index), options.join(' / ')].filter(Boolean).join(' – ') || null;
}

/**
 * The offer for a held variant. `shown` is what the page says of the product, which is often of another variant,
 * so only what all variants share is taken from it. One that has gone has no price.
 */
export function assembleVariantOffer(
  variant: PricedVariant | undefined,
  held: HeldVariant,
  set: VariantSet,
  shown: Offer,
): Offer {
  const { seller, condition, brand, image } = shown;
  const [amount, currency] = [variant?.amount ?? null, variant?.currency ?? shown.currency];
  const isShippingShared = currency === shown.currency && !set.variants.some(({ shipping }) => shipping);
  const details = {
    listPrice: amount && Number(variant?.listPrice) > Number(amount) ? variant?.listPrice : undefined,
    shipping: variant && (isShippingShared ? shown.shipping : variant.shipping),
    gtin: variant?.gtin ?? held.gtin,
    mpn: variant?.mpn,
    seller,
    condition,
    brand,
    image,
  };
  const sharedStock = MARKING_SOURCES.has(set.locator.source) ? shown.availability : null;
  return {
    name: nameVariant(shown.name, (variant ?? held).options, set),
    amount,
    currency,
    availability: variant ? (variant.availability ?? sharedStock) : 'out_of_stock',
    ...Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined)),
  };
}

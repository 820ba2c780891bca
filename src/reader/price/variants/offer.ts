import type { Offer, Variant } from '../../kinds.ts';
import type { PricedVariant, VariantSet } from './candidate.ts';
import type { HeldVariant } from './held.ts';
import { hasOwnPrice, optionsKey, splitOption } from './labels.ts';

const LONGEST_NAME = 500;
/** Stands between a product's name and a variant's options. */
export const BEFORE_OPTIONS = ' – ';

/** "Heron SSD 1TB NVMe" would be a wrong name for the variant of 2 TB. */
function withoutMeasures(name: string, variants: Variant[]): string {
  const options = new Set(variants.flatMap((variant) => variant.options));
  const measures = [...options].filter((option) => /^\d+ ?[a-z]+$/i.test(option) && hasOwnPrice(option));
  if (measures.length < 2) return name;
  const spellings = measures.map((measure) => splitOption(measure).join(' ?')).join('|');
  return name.replace(new RegExp(`,? (?:${spellings})(?=$|[ ,])`, 'i'), '');
}

/** Makes a function that names each variant. A page's name for its product may hold the options of the one that it shows. */
export function variantNamer(
  shown: Offer,
  heading: string | undefined,
  variants: Variant[],
): (options: string[]) => string | null {
  const product = shown.name?.slice(0, LONGEST_NAME) ?? '';
  const keys = new Set(
    variants.flatMap((variant) =>
      [variant.options, ...variant.options.map((each) => [each])].map(optionsKey),
    ),
  );
  // Without a separator, only the heading shows where the product's own name ends.
  const starts = [...product.matchAll(/ [-–—|(]|, /g)].map(({ index }) => index);
  if (heading && product.startsWith(`${heading} `)) starts.push(heading.length);
  const end = starts.find((start) => keys.has(optionsKey([product.slice(start)])));
  const stem = withoutMeasures(product.slice(0, end), variants);
  return (options) => [stem, options.join(' / ')].filter(Boolean).join(BEFORE_OPTIONS) || null;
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
  heading: string | undefined,
): Offer {
  const { seller, condition, brand, image } = shown;
  const [amount, currency] = [variant?.amount ?? null, variant?.currency ?? shown.currency];
  const isShippingShared = currency === shown.currency && !set.variants.some(({ shipping }) => shipping);
  const { options } = variant ?? held;
  const details = {
    listPrice: amount && Number(variant?.listPrice) > Number(amount) ? variant?.listPrice : undefined,
    shipping: variant && (isShippingShared ? shown.shipping : variant.shipping),
    gtin: variant?.gtin ?? held.gtin,
    mpn: variant?.mpn,
    variant: options.length > 0 ? options : undefined,
    seller,
    condition,
    brand,
    image,
  };
  // Controls mark what is sold out and Magento leaves it out, so the rest is as the page says.
  const sharedStock =
    set.locator.source === 'choices' || set.locator.path[0] === 'magento' ? shown.availability : null;
  return {
    name: variantNamer(shown, heading, set.variants)(options),
    amount,
    currency,
    availability: variant ? (variant.availability ?? sharedStock) : 'out_of_stock',
    ...Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined)),
  };
}

import type { Content } from '../../page/content.ts';
import { VARIANT_WORDS } from '../../lexicon/variants.ts';
import { readAllOffers, readStatedOffers } from '../schema-org/read.ts';
import type { StatedOffer, Syntax } from '../schema-org/stated-offer.ts';
import {
  parseVariant,
  type PricedVariant,
  type ProductEvidence,
  type VariantCandidate,
  type VariantFinder,
} from './candidate.ts';
import { nameRemover } from './labels.ts';

const SYNTAXES: Syntax[] = ['json-ld', 'microdata'];
const STANDARD_OPTIONS = new Set(['color', 'size', 'material', 'pattern']);

function idInAddress(url: string | undefined): string | undefined {
  return /[?&](?:variant|variation_id)=(\d{1,20})/.exec(url ?? '')?.[1];
}

/** The properties that are options: schema.org's own, and any other that is named as one. */
function findOptionKeys(offers: StatedOffer[]): string[] {
  const keys = [...offers[0]!.own.keys()].filter((key) => offers.every(({ own }) => own.has(key)));
  const named = keys.filter((key) => STANDARD_OPTIONS.has(key) || VARIANT_WORDS.has(key, 'dimension'));
  const varies = (key: string): boolean => offers.some(({ own }) => own.get(key) !== offers[0]!.own.get(key));
  const told = new Set(offers.map(({ own }) => named.map((key) => own.get(key)).join()));
  if (told.size < offers.length && keys.includes('name') && varies('name')) return ['name'];
  return named.filter((key) => key === 'color' || key === 'size' || varies(key));
}

function toCandidate(offers: StatedOffer[], product: ProductEvidence, keys: string[]): VariantCandidate {
  const [{ syntax, product: owner, span }] = offers as [StatedOffer];
  const removeName = nameRemover([...(owner.name ? [owner.name] : []), ...product.names]);
  const variants = offers.map(({ offer, own }) => {
    const { sku, url, gtin, mpn, productID } = Object.fromEntries(own);
    const options = keys.map((key) => removeName(own.get(key)!));
    const written = {
      ...offer,
      id: idInAddress(url) ?? sku ?? productID ?? gtin,
      options,
      sku,
      url,
      gtin,
      mpn,
    };
    return { ...parseVariant(written, product), shipping: offer.shipping };
  });
  return {
    variants,
    locator: { source: 'schema-org', path: [syntax], options: keys },
    owner: owner.name,
    span,
  };
}

/** The offers of the page's own product in schema.org, where they are of different things. */
export const findStatedVariants: VariantFinder = (content, product, known) =>
  SYNTAXES.filter((syntax) => syntax === (known?.path[0] ?? syntax)).flatMap((syntax) => {
    // An offer's further prices are those of a sale that is over.
    const all = Map.groupBy(readStatedOffers(content, product.names, [syntax]), ({ own }) => own);
    const stated = [...all.values()]
      .map(([first]) => first!)
      .filter(({ offer, bound }) => !bound && (offer.condition ?? 'new') === 'new');
    // A product may have an offer of its own beside those of its variants.
    const telling = ({ own }: StatedOffer): boolean =>
      own.size > Number(own.has('url')) || !!idInAddress(own.get('url'));
    const offers = stated.filter(telling).sort((one, other) => one.position - other.position);
    const keys = known?.options ?? (offers.length > 0 ? findOptionKeys(offers) : []);
    const complete = offers.filter(({ own }) => keys.every((key) => own.has(key)));
    return complete.length > 0 ? toCandidate(complete, product, keys) : [];
  });

/** Fills in what schema.org says about variants that were found elsewhere. */
export function addStatedDetails(content: Content, variants: PricedVariant[]): PricedVariant[] {
  const byId = Map.groupBy(
    readAllOffers(content, 'json-ld').filter(({ own }) => own.size > 0),
    ({ own }) => idInAddress(own.get('url')) ?? own.get('sku'),
  );
  return variants.map((variant) => {
    const [stated, another] = byId.get(variant.id) ?? (variant.sku ? byId.get(variant.sku) : undefined) ?? [];
    if (!stated || another) return variant;
    const { offer, own } = stated;
    return {
      ...variant,
      availability: variant.availability ?? offer.availability ?? null,
      shipping: offer.currency === variant.currency ? offer.shipping : undefined,
      gtin: variant.gtin ?? own.get('gtin'),
      mpn: variant.mpn ?? own.get('mpn'),
    };
  });
}

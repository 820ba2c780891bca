import type { Content } from '../../page/content.ts';
import { VARIANT_WORDS } from '../../lexicon/variants.ts';
import { readAllOffers, readStatedOffers } from '../schema-org/read.ts';
import type { StatedOffer, Syntax } from '../schema-org/stated-offer.ts';
import type { Candidate, FindCandidates, PricedVariant, ProductEvidence } from './candidate.ts';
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

function toCandidate(offers: StatedOffer[], product: ProductEvidence, keys: string[]): Candidate {
  const [{ syntax, product: owner }] = offers as [StatedOffer];
  const removeName = nameRemover([...(owner.name ? [owner.name] : []), ...product.names]);
  const variants = offers.map(({ offer, own, span }): PricedVariant => {
    const options = keys.flatMap((key) => own.get(key) ?? []).map(removeName);
    const [sku, url] = [own.get('sku'), own.get('url')];
    return {
      id: idInAddress(url) ?? sku ?? own.get('productID') ?? own.get('gtin') ?? options.join(' / '),
      options,
      amount: offer.amount ?? null,
      currency: offer.currency ?? product.currency,
      availability: offer.availability ?? null,
      listPrice: offer.listPrice,
      shipping: offer.shipping,
      gtin: own.get('gtin'),
      mpn: own.get('mpn'),
      sku,
      url,
      span,
    };
  });
  return { variants, locator: { source: 'schema-org', path: [syntax], options: keys }, owner: owner.name };
}

/** The offers of the page's own product in schema.org, where they are of different things. */
export const findStatedVariants: FindCandidates = (content, product, known) =>
  SYNTAXES.filter((syntax) => syntax === (known?.path[0] ?? syntax)).flatMap((syntax) => {
    const stated = readStatedOffers(content, product.names, [syntax]).filter(
      ({ own, offer, bound, isAfterSale }) =>
        own.size > 0 && !bound && !isAfterSale && (offer.condition ?? 'new') === 'new',
    );
    // A product may have an offer of its own beside those of its variants.
    const telling = ({ own }: StatedOffer): boolean =>
      own.size > Number(own.has('url')) || !!idInAddress(own.get('url'));
    const offers = stated.filter(telling).sort((one, other) => one.position - other.position);
    if (offers.length === 0) return [];
    const keys = known?.options ?? findOptionKeys(offers);
    return toCandidate(
      offers.filter(({ own }) => keys.every((key) => own.has(key))),
      product,
      keys,
    );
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

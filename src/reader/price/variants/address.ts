import { VARIANT_WORDS } from '../../lexicon/variants.ts';
import { spellOut } from '../../page/naming.ts';
import type { PricedVariant, VariantLocator } from './candidate.ts';
import { optionsKey } from './labels.ts';

type Parameter = [name: string, value: string];

const TRACKING = /^(?:utm_|gclid|fbclid|msclkid|srsltid|ref$|tag$|qty$|quantity$)/;
/** Shorter ids are also page numbers and quantities. */
const SHORTEST_TELLING_ID = 4;
const MOST_PARAMETERS = 30;

/** PrestaShop's `#/1-size-s/11-color-black`, and `#/size-s/color-black` in its older versions. */
function parsePathFragment(fragment: string): Parameter[] {
  return fragment.split('/').flatMap((step): Parameter[] => {
    const [, code, value] = /^(?:(\d+)-)?[^-]+-(.+)$/.exec(step) ?? [];
    return value ? [['option', code ? `${code} ${value}` : value]] : [];
  });
}

/** What an address's query and fragment say, in lower case. */
function parseParameters({ searchParams, hash }: URL): Parameter[] {
  const fragment = hash.slice(1);
  const inFragment = fragment.startsWith('/')
    ? parsePathFragment(fragment)
    : new URLSearchParams(fragment.includes('=') ? fragment : `=${fragment}`);
  return [...searchParams, ...inFragment]
    .filter(([name, value]) => value !== '' && !TRACKING.test(name.toLowerCase()))
    .slice(0, MOST_PARAMETERS);
}

function namesOption(name: string): boolean {
  const concepts = VARIANT_WORDS.conceptsIn(spellOut(name), 'markup');
  return concepts.has('dimension') || concepts.has('variant');
}

/** A variant's own parameters: those of its platform, and those of its address. */
function parametersOf({ parameters = {}, url }: PricedVariant, here: URL): Map<string, string> {
  const own = url === undefined ? null : URL.parse(url, here.href);
  return new Map([...(own ? parseParameters(own) : []), ...Object.entries(parameters)]);
}

function hasValue(
  { id, sku, gtin, options, codes = [] }: PricedVariant,
  value: string,
  isOption: boolean,
): boolean {
  const lowered = value.toLowerCase();
  if ([id, sku, gtin].some((each) => each?.toLowerCase() === lowered))
    return isOption || value.length >= SHORTEST_TELLING_ID;
  const [, code, slug = value] = /^(\d+) (\S+)$/.exec(value) ?? [];
  const keys = [optionsKey([value]), code && optionsKey([slug])];
  return (
    isOption &&
    (codes.includes(code ?? value) || options.some((option) => keys.includes(optionsKey([option]))))
  );
}

/**
 * The variants that fit all that an address says about them. Undefined if it says nothing;
 * empty if it names, in the shop's own terms, one that is not there.
 */
export function findAddressed(variants: PricedVariant[], address: string): PricedVariant[] | undefined {
  const here = URL.parse(address);
  if (!here) return undefined;
  const own = variants.map((variant) => parametersOf(variant, here));
  const fits: boolean[][] = [];
  for (const [name, value] of parseParameters(here)) {
    const isOption = namesOption(name);
    const values = own.map((parameters) => parameters.get(name)?.toLowerCase());
    // A WooCommerce variation with no value for an attribute takes any.
    const isOwn = variants.some(({ parameters }) => parameters && Object.hasOwn(parameters, name));
    const fit = variants.map(
      (variant, at) =>
        values[at] === value.toLowerCase() ||
        (isOwn && values[at] === undefined) ||
        hasValue(variant, value, isOption),
    );
    if (fit.includes(true) ? fit.includes(false) : isOwn || (isOption && values.some(Boolean)))
      fits.push(fit);
  }
  return fits.length > 0 ? variants.filter((_, at) => fits.every((fit) => fit[at])) : undefined;
}

/** Where the shop opens at a variant, if its data or its platform tells. Addresses in data of no known format may be of anything. */
export function linkTo(
  { url, parameters = {} }: PricedVariant,
  { source, path: [platform] }: VariantLocator,
  address: string,
): string | undefined {
  const here = URL.parse(address);
  if (!here) return undefined;
  if (source === 'schema-org') {
    const own = url === undefined ? null : URL.parse(url, here.href);
    return own?.origin === here.origin && own.href !== here.href ? own.href : undefined;
  }
  const named = Object.entries(parameters);
  if (source !== 'platform' || named.length === 0) return undefined;
  if (platform === 'magento') {
    here.hash = new URLSearchParams(named.filter(([name]) => /^\d+$/.test(name))).toString();
  } else if (platform === 'shopify' || platform === 'woocommerce') {
    for (const [name, value] of named) here.searchParams.set(name, value);
  } else return undefined;
  return here.href;
}

import { decodeHTML } from 'entities/decode';
import * as z from 'zod/mini';
import { tidy } from '../../../text/tidy.ts';
import { currencyCode, type MoneyContext } from '../../../values/currency.ts';
import { parseDataStock } from '../../../values/stock.ts';
import type { Variant } from '../../kinds.ts';
import type { Content } from '../../page/content.ts';
import type { PageNode, Span } from '../../page/tree.ts';
import type { Features } from '../../ranking/ranker.ts';
import { flag } from '../../recipe/base.ts';
import { parseGtin } from '../identifiers.ts';
import { parsePrice } from '../schema-org/prices.ts';
import { LONGEST_LABEL } from './labels.ts';

/** What the reading of the price knows about the page's product. */
export interface ProductEvidence {
  names: string[];
  amount: string | null;
  currency: string | null;
  money: MoneyContext;
  /** The price that is shown, or else the heading. */
  node?: PageNode;
  /** Its data says that the variants' prices differ. */
  isRange?: boolean;
  /** The id or the options of the variant that is wanted. */
  wanted?: string;
}

export interface PricedVariant extends Variant {
  currency: string | null;
  listPrice?: string;
  shipping?: string;
  sku?: string;
  url?: string;
  /** How an address names it: `{ attribute_pa_capacity: '2tb' }`. */
  parameters?: Record<string, string>;
  /** What the shop calls its options in addresses, where that is not their words. */
  codes?: string[];
}

/** A variant's fields as some data has them. */
export type WrittenVariant = { [Field in keyof PricedVariant]?: unknown } & Pick<
  PricedVariant,
  'parameters'
> & {
    options: unknown[];
    codes?: unknown[];
  };

export const variantLocatorSchema = z.object({
  source: z.enum(['platform', 'schema-org', 'app-state', 'choices']),
  /** Which of the source's sets: a platform, a syntax, the names of some menus, or the keys that lead to a list. */
  path: z.array(z.nullable(z.string())),
  /** The sort of data block that has it. */
  block: z.optional(z.string()),
  /** In app state: the keys from a member of that list to the variants inside it. */
  innerPath: z.optional(z.array(z.nullable(z.string()))),
  /** The keys of the options, and of each other field. */
  options: z.optional(z.array(z.string())),
  fields: z.optional(z.record(z.string(), z.string())),
  isInCents: z.optional(z.boolean()),
  /** Some of the variants' ids. They tell the set from those of other products in the same place. */
  marks: z.optional(z.array(z.string())),
  /** The page's ordinary price was among theirs, which confirms their unit and currency. */
  hasPrice: z.optional(z.boolean()),
  /** They are more likely not the product's variants than they are. */
  isUnlikely: flag,
});
export type VariantLocator = z.infer<typeof variantLocatorSchema>;

/** Some things on a page that may be its product's variants. */
export interface VariantCandidate {
  variants: PricedVariant[];
  locator: VariantLocator;
  span?: Span;
  /** The name of the product that its data gives them to. */
  owner?: string;
  /** Where the options had to be picked out: how likely they are to be options. */
  optionProbability?: number;
  /** Evidence that only its source has. */
  features?: Features;
}

/** Finds one source's candidates. Given a locator, it follows that and asks no ranker. */
export type VariantFinder = (
  content: Content,
  product: ProductEvidence,
  known?: VariantLocator,
) => VariantCandidate[];

export const MOST_VARIANTS = 500;
export const MOST_OPTIONS = 5;

export function parseVariantText(value: unknown): string | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  return tidy(decodeHTML(String(value).slice(0, 2 * LONGEST_LABEL))) || undefined;
}

export function parseVariant(written: WrittenVariant, product: ProductEvidence): PricedVariant {
  const options = written.options.flatMap((option) => parseVariantText(option) ?? []);
  const currency = currencyCode(parseVariantText(written.currency)) ?? product.currency;
  return {
    id: parseVariantText(written.id) ?? options.join(' / '),
    options,
    amount: parsePrice(written.amount, currency ?? undefined) ?? null,
    currency,
    availability: parseDataStock(written.availability) ?? null,
    listPrice: parsePrice(written.listPrice, currency ?? undefined),
    gtin: parseGtin(parseVariantText(written.gtin)),
    mpn: parseVariantText(written.mpn),
    sku: parseVariantText(written.sku),
    url: parseVariantText(written.url),
    parameters: written.parameters,
    codes: written.codes?.flatMap((code) => parseVariantText(code) ?? []),
  };
}

export interface VariantSet {
  variants: PricedVariant[];
  locator: VariantLocator;
  span?: Span;
  /** The probability that these are the product's variants, at their prices. */
  confidence: number;
}

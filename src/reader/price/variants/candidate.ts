import * as z from 'zod/mini';
import type { Variant } from '../../kinds.ts';
import type { Content } from '../../page/content.ts';
import type { PageNode, Span } from '../../page/tree.ts';
import type { Features } from '../../ranking/ranker.ts';

/** What the reading of the price knows about the page's product. */
export interface ProductEvidence {
  names: string[];
  amount: string | null;
  currency: string | null;
  /** The price that is shown, or else the heading. */
  node?: PageNode;
  /** The id or the options of the variant that is wanted. */
  wanted?: string;
}

export interface PricedVariant extends Variant {
  currency: string | null;
  listPrice?: string;
  shipping?: string;
  gtin?: string;
  mpn?: string;
  sku?: string;
  url?: string;
  span?: Span;
  /** How an address names it: `{ attribute_pa_capacity: '2tb' }`. */
  parameters?: Record<string, string>;
  /** What the shop calls its options in addresses, where that is not their words. */
  codes?: string[];
  /** The page shows one price for all its choices, which may be only that of the selected one. */
  isPriceAssumed?: boolean;
}

export const SOURCES = [
  'schema-org',
  'shopify',
  'woocommerce',
  'magento',
  'prestashop',
  'salesforce',
  'app-state',
  'choices',
  'boxes',
] as const;
export type Source = (typeof SOURCES)[number];

const pathSchema = z.array(z.nullable(z.string()));

export const variantLocatorSchema = z.object({
  source: z.enum(SOURCES),
  /** Which of the source's sets: a syntax, the names of some menus, or the keys that lead to a list. */
  path: pathSchema,
  /** In app state: the keys from a member of that list to the variants inside it. */
  innerPath: z.optional(pathSchema),
  /** The slots of the options, and of each other field. */
  options: z.optional(z.array(z.string())),
  fields: z.optional(z.record(z.string(), z.string())),
  isInCents: z.optional(z.boolean()),
  /** Some of the variants' ids. They tell the set from those of other products in the same place. */
  marks: z.optional(z.array(z.string())),
  /** The page's ordinary price was among theirs, which vouches for their unit and currency. */
  hasPrice: z.optional(z.boolean()),
});
export type VariantLocator = z.infer<typeof variantLocatorSchema>;

/** Some things on a page that may be its product's variants. */
export interface Candidate {
  variants: PricedVariant[];
  locator: VariantLocator;
  /** The name of the product that its data gives them to. */
  owner?: string;
  /** The words of its key, caption or class names. */
  naming?: string;
  /** In markup: the first of them. */
  node?: PageNode;
  /** Where the options had to be picked out: how likely they are to be options. */
  optionProbability?: number;
  /** Evidence that only its source has. */
  features?: Features;
}

/** Finds one source's candidates. Given a locator, it follows that and asks no ranker. */
export type FindCandidates = (
  content: Content,
  product: ProductEvidence,
  known?: VariantLocator,
) => Candidate[];

export const MOST_VARIANTS = 500;
export const MOST_OPTIONS = 5;

import * as z from 'zod/mini';
import { fieldHintSchema, flag, RECIPE_BASE } from '../recipe/base.ts';
import { DATA_SOURCES, type DataSource } from './evidence/data-offers.ts';
import { variantLocatorSchema } from './variants/candidate.ts';
import { heldVariantSchema } from './variants/held.ts';

const text = z.optional(z.string());
const path = z.array(z.string());
const source = z.enum(DATA_SOURCES);
const hint = z.optional(fieldHintSchema);

/** What tells the product from any other. `title` is the page's, and `address` its canonical path and query. */
export const identitySchema = z.object({
  name: text,
  title: text,
  address: text,
  sku: text,
  gtin: text,
  mpn: text,
});

export const fieldsSchema = z.object({ amount: hint, name: hint, availability: hint });

/** Three independent locators of the price in the text, and the marks that it had there which would rule out another amount. */
const shownSchema = z.object({
  path,
  /** The words before it on its line, without digits. */
  label: z.string(),
  /** How many pieces of text after the heading; negative before it. */
  offset: z.number(),
  role: text,
  isReplaced: flag,
  /** It is hidden, or stands like another product's. */
  isAside: flag,
});

/** An offer in a kind of data: the one at `position` among the `count` that have its key. */
const dataSchema = z.object({ source, key: z.string(), position: z.number(), count: z.number() });

export const priceRecipeSchema = z.object({
  ...RECIPE_BASE,
  kind: z.literal('price'),
  product: identitySchema,
  /** `position` counts the elements that have its tag and its text. */
  heading: z.optional(z.object({ path, text: z.string(), position: z.number() })),
  shown: z.optional(shownSchema),
  /** The offers in the data that give the price. */
  data: z.array(dataSchema),
  /** The kinds of data that tell of the product, but give no price or another: a stale one, one without tax. */
  otherData: z.array(source),
  /** How many pieces of text a check reads before the heading, and after it. */
  reach: z.tuple([z.number(), z.number()]),
  variants: z.optional(variantLocatorSchema),
  /** The variant that is followed. The other locators then lead to the price that the page shows first. */
  variant: z.optional(heldVariantSchema),
  /** The user's hints. They overrule the other locators of their fields. */
  fields: z.optional(fieldsSchema),
  /** The user chose another amount than the likeliest. */
  isChosen: flag,
  /** The last reading that had a price, and the other amounts that stood around that. */
  profile: z.object({
    amount: z.nullable(z.string()),
    currency: z.nullable(z.string()),
    listPrice: text,
    availability: text,
    others: z.array(z.object({ amount: z.string(), label: z.string(), element: z.string(), isClose: flag })),
  }),
});

export type PriceRecipe = z.infer<typeof priceRecipeSchema>;
export type ProductIdentity = PriceRecipe['product'];
export type ShownLocator = z.infer<typeof shownSchema>;
export type DataLocator = z.infer<typeof dataSchema>;
export type OtherAmount = PriceRecipe['profile']['others'][number];

const DATA_NAMES: Record<DataSource, string> = {
  'json-ld': 'JSON-LD',
  microdata: 'microdata',
  rdfa: 'RDFa',
  'open-graph': 'OpenGraph tags',
  state: 'JSON',
  script: 'scripts',
  attribute: 'attributes',
};

/** "page’s data (JSON-LD, microdata)". */
export function nameData(data: { source: DataSource }[]): string {
  return `page’s data (${[...new Set(data.map((each) => DATA_NAMES[each.source]))].join(', ')})`;
}

export function sourcesOf({ data, otherData }: PriceRecipe): DataSource[] {
  return [...data.map((each) => each.source), ...otherData];
}

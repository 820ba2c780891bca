import * as z from 'zod/mini';
import { BLOCK_SOURCES } from '../page/data/block.ts';
import { flag, RECIPE_BASE } from '../recipe/base.ts';
import { recordLocatorSchema } from '../recipe/record-locator.ts';
import { EXTENTS } from '../records/records.ts';

const slots = z.array(z.string());

/** Where a list's items are. */
const sourceSchema = z.object({
  /** The sort of data that holds them; absent for markup. */
  block: z.optional(z.enum(BLOCK_SOURCES)),
  locator: recordLocatorSchema,
  extent: z.enum(EXTENTS),
});

const fieldsSchema = z.object({
  /** The slots of the name, the preferred one first. Empty on a page that compares the sellers of one product. */
  name: slots,
  /** What tells items of one name apart, such as a size. It is added to the name. */
  detail: z.optional(z.string()),
  seller: slots,
  /** The slots that prices were found in, the commonest first. */
  price: slots,
  /** For each arrangement of amounts that an item has shown, which of them is the price; -1 for none. */
  arrangements: z.record(z.string(), z.int()),
  /** The user chose the price's slot, so it wins in every arrangement, and any number in it is a price. */
  isPinned: flag,
  /** Chosen by the user; otherwise the whole item is searched. */
  availability: z.optional(z.string()),
  /** What an item's key is made from. It outlasts repairs, so that items keep their history. */
  keyFrom: z.enum(['link', 'code', 'name']),
});

const rememberedItemSchema = z.object({
  /** The start of its name, or of its seller on a page that compares sellers. */
  title: z.string(),
  amount: z.nullable(z.string()),
  /** The other amounts that it showed. */
  others: z.optional(z.array(z.string())),
});

/** What the list looked like when it was last read. */
export const profileSchema = z.object({
  url: z.string(),
  /** The page's heading or title. */
  subject: z.string(),
  count: z.number(),
  /** How many of the items had a price. */
  priced: z.number(),
  /** How many records showed any amount, repeats and adverts included. */
  withAmounts: z.optional(z.number()),
  /** For a list in a page's data: how many amounts the page itself showed. */
  shownAmounts: z.optional(z.number()),
  currency: z.nullable(z.string()),
  columns: z.optional(slots),
  /** What the words beside most prices said: rents are by the month, and a wholesaler's are before tax. */
  terms: z.optional(slots),
  sample: z.array(rememberedItemSchema),
  /** The keys and amounts of items that only their prices tell apart. */
  twins: z.optional(z.array(z.tuple([z.string(), z.nullable(z.string())]))),
});

export const listRecipeSchema = z.object({
  ...RECIPE_BASE,
  kind: z.literal('list'),
  /** Absent in a search that has had no results yet. */
  source: z.optional(sourceSchema),
  fields: fieldsSchema,
  profile: profileSchema,
});

export type ListRecipe = z.infer<typeof listRecipeSchema>;
export type ListSource = z.infer<typeof sourceSchema>;
export type ListFields = z.infer<typeof fieldsSchema>;
export type ListProfile = z.infer<typeof profileSchema>;
export type RememberedItem = z.infer<typeof rememberedItemSchema>;

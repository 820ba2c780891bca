import * as z from 'zod/mini';
import { fieldHintSchema, flag, RECIPE_BASE, UPGRADED } from '../recipe/base.ts';
import { occurrenceSchema } from '../table/occurrence.ts';
import { decimalMarkSchema } from '../table/quantity.ts';

/** What a page calls a value. */
const namingSchema = z.object({
  /** With a column, the labels of its row: "North / Ash". */
  label: z.string(),
  column: z.optional(z.string()),
});

/** Up to three independent locators of one value, and what the value looked like. */
export const valueRecipeSchema = z.object({
  ...RECIPE_BASE,
  kind: z.literal('value'),
  /** Its name in the record. It stays when the page changes the label, so that the history goes on. */
  name: z.string(),
  /** The selector, cell, pattern or path that the user gave, or that an example led to. */
  hint: z.optional(fieldHintSchema),
  /** With `byRecord`, the occurrence's caption is the line that opens the value's card or row, and no heading. */
  naming: z.optional(z.extend(namingSchema, { occurrence: occurrenceSchema, byRecord: flag })),
  /** Kept only when no other element on the page has it. */
  path: z.optional(z.array(z.string())),
  profile: z.object({
    /** Its last value, as the page showed it. */
    last: z.string(),
    /** The labels around it, so that their values are never taken for it. */
    neighbours: z.array(z.string()),
    decimal: z.optional(decimalMarkSchema),
  }),
});

export type ValueNaming = z.infer<typeof namingSchema>;
export type ValueRecipe = z.infer<typeof valueRecipeSchema>;

export function upgradeValueRecipe(unversioned: object): ValueRecipe | undefined {
  const {
    way: hint,
    naming: old,
    last,
    neighbours,
    decimal,
    ...rest
  } = unversioned as Record<string, object>;
  const naming = old && { ...old, occurrence: Reflect.get(Object(old), 'standing') };
  const profile = { last, neighbours, decimal };
  return valueRecipeSchema.safeParse({ ...rest, ...UPGRADED, hint, naming, profile }).data;
}

import * as z from 'zod/mini';
import { flag, RECIPE_BASE, UPGRADED } from '../recipe/base.ts';
import { occurrenceSchema } from './occurrence.ts';
import { decimalMarkSchema } from './quantity.ts';

const columnSchema = z.object({
  /** Its name in the records. It stays when the page renames the column, so that the history goes on. */
  name: z.string(),
  /** What the page calls it now, and its place from 0. */
  header: z.string(),
  position: z.int(),
  /** The share of rows that have a value in it, and the share of those values that are numbers. */
  fill: z.number(),
  numeric: z.number(),
  /** What stands beside its numbers: "%", "km/h". */
  unit: z.optional(z.string()),
  /** Its cells in the first rows. */
  sample: z.array(z.string()),
});

export const tableRecipeSchema = z.object({
  ...RECIPE_BASE,
  kind: z.literal('table'),
  /** Which of the tables with these headers it is. */
  occurrence: occurrenceSchema,
  /** Columns headed by a date come and go, and are not listed. */
  columns: z.array(columnSchema).check(z.minLength(1)),
  /** The name of the column that tells rows apart. */
  keyColumn: z.string(),
  /** How rows that share a key are told apart. */
  repeats: z.optional(
    z.object({
      /** The names of the other columns that label them. An empty one stands for the headings of groups. */
      labels: z.array(z.string()),
      /** The keys that have been repeated; without it, all keys have those labels added. */
      only: z.optional(z.array(z.string())),
      /** By their labels, the numbered keys that rows had under a recipe with no version. */
      aliases: z.optional(z.array(z.tuple([z.string(), z.string()]))),
    }),
  ),
  /** The page shows each row as a card of labelled values. */
  asCards: flag,
  profile: z.object({ rowCount: z.int(), decimal: z.optional(decimalMarkSchema) }),
});

export type TableRecipe = z.infer<typeof tableRecipeSchema>;
export type ColumnRecipe = z.infer<typeof columnSchema>;

export function upgradeTableRecipe(unversioned: object): TableRecipe | undefined {
  const { standing, rowCount, decimal, ...rest } = unversioned as Record<string, unknown>;
  const recipe = { ...rest, ...UPGRADED, occurrence: standing, profile: { rowCount, decimal } };
  return tableRecipeSchema.safeParse(recipe).data;
}

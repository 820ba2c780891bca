import * as z from 'zod/mini';
import { CURRENCY_CODES } from '../../values/currency-marks.ts';

export const RECIPE_VERSION = 2;

/** A member that is true or left out. */
export const flag = z.optional(z.literal(true));

/** The members of every recipe. Each kind adds its `kind`, its locators and its `profile` of the last reading. */
export const RECIPE_BASE = {
  version: z.literal(RECIPE_VERSION),
  /** The probability that the locators lead to the right values, as judged when they were made. */
  confidence: z.number().check(z.gte(0), z.lte(1)),
  /** It was converted from a recipe with no version, so locators that are made anew are no change of layout. */
  isUpgraded: flag,
  /** What a person said that the page's prices are in. */
  currency: z.optional(z.enum(CURRENCY_CODES)),
};

export interface RecipeBase {
  version: typeof RECIPE_VERSION;
  confidence: number;
  isUpgraded?: true;
  currency?: string;
}

/** What a converted recipe starts from. Its source has been read before, so it counts as settled. */
export const UPGRADED: RecipeBase = { version: RECIPE_VERSION, confidence: 1, isUpgraded: true };

const coordinate = z.union([z.number(), z.string()]);

export const fieldHintSchema = z.discriminatedUnion('by', [
  z.object({ by: z.literal('css'), selector: z.string(), attribute: z.optional(z.string()) }),
  z.object({ by: z.literal('label'), label: z.string() }),
  z.object({ by: z.literal('cell'), table: z.number(), column: coordinate, row: coordinate }),
  z.object({ by: z.literal('pattern'), pattern: z.string() }),
  z.object({ by: z.literal('jsonpath'), path: z.string() }),
  z.object({ by: z.literal('example'), value: z.string() }),
]);

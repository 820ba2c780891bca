import * as z from 'zod/mini';
import { BLOCK_SOURCES } from '../../page/data/block.ts';
import { flag, RECIPE_BASE } from '../../recipe/base.ts';
import { recordLocatorSchema } from '../../recipe/record-locator.ts';
import { EXTENTS } from '../../records/records.ts';
import { TIMING_STEPS, type TimingStep } from '../candidates.ts';
import { DOUBTS } from '../guide.ts';
import { TIME_FORMS } from '../times/time.ts';

const texts = z.array(z.string());
const shape = { length: z.number(), variety: z.number() };

/** Where the programmes are. It holds no date and no channel: each page tells its own. */
const layoutSchema = z.object({
  origin: z.object({
    source: z.enum([...BLOCK_SOURCES, 'carried']),
    name: z.string(),
    isReshaped: flag,
  }),
  /** The records are found by a step, such as a grid's geometry, or else by a locator. */
  step: z.optional(z.enum(Object.keys(TIMING_STEPS) as TimingStep[])),
  records: z.optional(recordLocatorSchema),
  /** Where the locator also leads to timed nodes that are no programmes: the signatures of those that are. */
  signatures: z.optional(texts),
  extent: z.enum(EXTENTS),
  anchor: z.enum(TIME_FORMS),
  start: texts,
  title: texts,
  /** The slots of the lesser fields, by what a person calls them. */
  fields: z.record(z.string(), z.string()),
});

/** What the last reading looked like. Shares run from 0 to 1. */
const profileSchema = z.object({
  form: z.enum(['list', 'table', 'grid', 'data']),
  /** In a table: the title's column, from 1. */
  column: z.optional(z.number()),
  count: z.number(),
  /** Times on the page that belong to no programme. */
  otherTimes: z.number(),
  /** The share of the records that could not be read. */
  dropped: z.number(),
  order: z.number(),
  clashes: z.number(),
  /** Whether the rows' other times are their stops, or come before their starts. */
  secondTimes: z.optional(z.enum(['stops', 'earlier'])),
  hasOffsets: z.boolean(),
  /** The guide is read from a page's data, and the page shows it too. */
  isShown: z.boolean(),
  title: z.object({ ...shape, genres: z.number(), words: z.number() }),
  /** The other columns of words. If the titles are dropped, none of these has become the title. */
  others: z.array(z.object({ slot: z.string(), ...shape })),
  doubts: z.array(z.enum(DOUBTS)),
});

export const guideRecipeSchema = z.object({
  ...RECIPE_BASE,
  kind: z.literal('guide'),
  isXmltv: flag,
  layout: z.optional(layoutSchema),
  /** A person pointed at the title, so that no other text takes its place for looking more like one. */
  isTaught: flag,
  /** In a recipe with no layout yet: a selector for the titles, or in data their slot. */
  formerTitle: z.optional(z.string()),
  formerStart: z.optional(z.string()),
  /** The zone that was guessed for the source. It stays, so that its programmes do not move. */
  zone: z.optional(z.object({ name: z.string(), from: z.enum(['country', 'language', 'machine']) })),
  /** Texts of the last reading. They come round again, and so show where the fields went after a redesign. */
  titles: texts,
  labels: texts,
  profile: z.optional(profileSchema),
});

export type GuideRecipe = z.infer<typeof guideRecipeSchema>;
export type GuideLayout = z.infer<typeof layoutSchema>;
export type GuideProfile = z.infer<typeof profileSchema>;

export type TextShape = Omit<GuideProfile['others'][number], 'slot'>;

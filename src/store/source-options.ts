import { normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { z } from 'zod';
import { MOST_LIST_PAGES } from '../limits.ts';
import type { Hints } from '../reader/hints/hints.ts';
import { dayInput, timeOfDayInput } from '../values/time-inputs.ts';
import { guideOptions } from './guide/options.ts';

/** Python's names, which urlwatch uses, have `_` or `-` where browsers' labels have the other or none. */
function findEncoding(name: string): string | undefined {
  const spellings = [name, name.replaceAll('_', '-'), name.replace(/[-_]/g, '')];
  return spellings.map(normalizeEncoding).find((found) => found && found !== 'replacement') ?? undefined;
}

/** Empty leaves it to the page. */
export const encodingInput = z
  .string()
  .trim()
  .refine((name) => name === '' || findEncoding(name), {
    error: ({ input }) => `"${String(input)}" is not an encoding such as windows-1251 or shift_jis.`,
  })
  .overwrite((name) => findEncoding(name) ?? name);

/** Empty asks for none. */
const languageInput = z
  .string()
  .trim()
  .regex(/^(?:[a-z]{2,3}(?:-[a-z\d]{2,8}){0,3})?$/i, 'A language is written as de or en-GB.');

export const textInput = z.string().trim().min(1).max(4000);
const coordinate = z.union([z.int().min(0), textInput]);

const fieldHint = z.discriminatedUnion('by', [
  z.object({ by: z.literal('css'), selector: textInput, attribute: textInput.optional() }),
  z.object({ by: z.literal('label'), label: textInput }),
  z.object({ by: z.literal('cell'), table: z.int().min(0), column: coordinate, row: coordinate }),
  z.object({ by: z.literal('pattern'), pattern: textInput }),
  z.object({ by: z.literal('jsonpath'), path: textInput }),
  z.object({ by: z.literal('example'), value: textInput }),
]);

export const hintsInput = z.object({
  fields: z.record(textInput, fieldHint).optional(),
  variant: textInput.optional(),
  table: z.int().min(0).optional(),
  keyColumn: textInput.optional(),
}) satisfies z.ZodType<Hints>;

export const sourceOptions = z.object({
  hints: hintsInput.optional(),
  /** For a list: at most how many pages to read by following "next" links. */
  maxPages: z.int().min(1).max(MOST_LIST_PAGES).optional(),
  /** For a guide that states no date: the day that it shows. */
  date: dayInput.optional(),
  guide: guideOptions.optional(),
  /** Times of day to check at, in place of an interval. */
  times: timeOfDayInput.array().max(48).optional(),
  /** Whether to load it in a browser. Left out, a browser is tried when the plain page will not do. */
  rendered: z.boolean().optional(),
  /** Its address came from a file, and may never lead to the local network. */
  publicOnly: z.literal(true).optional(),
  /** For a page that names no encoding, or a wrong one. */
  encoding: encodingInput.optional(),
  /** What to send as Accept-Language. A new source gets the machine's. */
  language: languageInput.optional(),
});

export type SourceOptions = z.infer<typeof sourceOptions>;

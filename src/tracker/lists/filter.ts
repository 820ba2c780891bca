import { z } from 'zod';
import type { ListFilter } from '../../store/lists.ts';
import { indexWords } from '../../store/search/index-text.ts';
import { LONGEST_QUERY, matchesText, parseQuery, phraseOf } from '../../store/search/query.ts';

const MOST_LEFT_OUT = 200;
const LONGEST_PHRASE = 100;

function hasWords(text: string): boolean {
  return indexWords(text).length > 0;
}

/** A part that is absent stays as it is. */
export const filterChanges = z.strictObject({
  words: z
    .string()
    .trim()
    .max(LONGEST_QUERY, `A filter has at most ${LONGEST_QUERY} characters.`)
    .refine((words) => words === '' || hasWords(words), 'A filter needs a letter or a digit.')
    .optional(),
  leaveOut: z
    .string()
    .trim()
    .max(LONGEST_PHRASE, `A phrase to leave out has at most ${LONGEST_PHRASE} characters.`)
    .refine(hasWords, 'A word to leave out needs a letter or a digit.')
    .array()
    .max(MOST_LEFT_OUT, `A list leaves out at most ${MOST_LEFT_OUT} words.`)
    .transform((phrases) => [...new Set(phrases)])
    .optional(),
});

export type FilterChanges = z.input<typeof filterChanges>;

/** Gives the test of whether an item's name passes the filter. */
export function testOf({ words, leaveOut }: ListFilter): (name: string) => boolean {
  const query = parseQuery(words);
  query.unwanted.push(...leaveOut.map(phraseOf));
  return (name) => matchesText(query, name);
}

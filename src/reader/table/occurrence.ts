import * as z from 'zod/mini';
import type { Element } from '../../markup/index.ts';
import { clip, nameKey, tidy } from '../../text/tidy.ts';
import { flag } from '../recipe/base.ts';
import { mentionsDate } from './headers.ts';

/** Which of several like tables or values on a page is meant. */
export const occurrenceSchema = z.object({
  /** The caption or heading over it; empty if it has none. */
  caption: z.string(),
  /** Its place among them, from 0, and how many they are. */
  position: z.int(),
  count: z.int(),
  /** Another of them has the same caption, which then tells nothing. */
  isCaptionShared: flag,
});

export type Occurrence = z.infer<typeof occurrenceSchema>;

const LONGEST_CAPTION = 80;
const COMPARED_LENGTH = 60;
/** A heading is sought this many nodes back. */
const HEADING_REACH = 400;
const HEADING_TAG = /^(?:h[1-6]|caption|legend|summary)$/;

/** The headings before an element, the nearest first. */
export function* headingsBefore({ document, index }: Element): Generator<string, undefined> {
  for (let at = index - 1; at > 0 && index - at <= HEADING_REACH; at--) {
    if (!HEADING_TAG.test(document.tagAt(at)) || document.endAt(at) > index) continue;
    yield clip(tidy((document.nodeAt(at) as Element).toText()), LONGEST_CAPTION);
  }
}

export function buildOccurrence(captions: string[], position: number): Occurrence {
  const caption = captions[position]!;
  const isCaptionShared = captions.indexOf(caption) !== captions.lastIndexOf(caption);
  return {
    caption: clip(caption, LONGEST_CAPTION),
    position,
    count: captions.length,
    ...(isCaptionShared && { isCaptionShared }),
  };
}

function captionKeyOf(caption: string): string {
  return nameKey(caption.slice(0, COMPARED_LENGTH));
}

/** Whether a caption says something else than it did. Counts and dates change by themselves: "Results (48)". */
export function isRecaptioned(known: string, now: string): boolean {
  const [before, after] = [known, now].map((caption) => captionKeyOf(caption).replace(/\d+/g, ''));
  return known !== '' && now !== '' && before !== after && !(mentionsDate(known) && mentionsDate(now));
}

/**
 * The position of the one that is meant: by its caption or, where captions do not tell them apart and none has
 * come or gone, where it was. -1 when that cannot be known.
 */
export function findOccurrence(captions: string[], known: Occurrence): number {
  if (known.count === 1 && captions.length === 1) return 0;
  const [keys, wanted] = [captions.map(captionKeyOf), captionKeyOf(known.caption)];
  const isTelling =
    wanted !== '' && !known.isCaptionShared && keys.indexOf(wanted) === keys.lastIndexOf(wanted);
  const named = isTelling ? keys.indexOf(wanted) : -1;
  if (named >= 0 && !mentionsDate(known.caption)) return named;
  const isInPlace =
    captions.length === known.count && !isRecaptioned(known.caption, captions[known.position] ?? '');
  return isInPlace ? known.position : named;
}

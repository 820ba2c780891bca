import { mentionsDate, type Standing } from '../reader/table/standing.ts';
import { nameKey } from '../text/tidy.ts';

/** Recipes keep no more of a caption than this. */
const COMPARED_LENGTH = 60;

/** Counts and dates in a caption change by themselves: "Results (48)". */
function wordsOf(caption: string): string {
  return nameKey(caption.slice(0, COMPARED_LENGTH)).replace(/\d+/g, '');
}

/** Whether a caption says something else than it did, other than by the passing of time. */
export function isRecaptioned(known: string, now: string): boolean {
  if (known === '' || now === '' || wordsOf(known) === wordsOf(now)) return false;
  return !(mentionsDate(known) && mentionsDate(now));
}

/**
 * The one of several like things that a recipe means: by its caption or, where captions do not tell them
 * apart and none has come or gone, by its position. Undefined when that cannot be known.
 */
export function findAgain<Thing extends { caption: string }>(
  alike: Thing[],
  known: Standing,
): Thing | undefined {
  if (known.count === 1 && alike.length === 1) return alike[0];
  const wanted = nameKey(known.caption.slice(0, COMPARED_LENGTH));
  const named = alike.filter(
    ({ caption }) => wanted !== '' && nameKey(caption.slice(0, COMPARED_LENGTH)) === wanted,
  );
  const inPlace = alike.length === known.count ? alike[known.position] : undefined;
  if (named.length === 1 && !mentionsDate(known.caption) && !known.isCaptionShared) return named[0];
  if (inPlace && !isRecaptioned(known.caption, inPlace.caption)) return inPlace;
  return named.length === 1 && !known.isCaptionShared ? named[0] : undefined;
}

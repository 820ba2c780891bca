import { findClocks } from '../../../../values/clock.ts';
import { parseDuration } from '../../../../values/duration.ts';
import { perPage } from '../../../structure/per-page.ts';
import { fold } from '../../../../text/tidy.ts';
import { isGenre } from './genres.ts';
import type { Piece } from './pieces.ts';
import { BADGE, EPISODE } from './wording.ts';

/** What a piece of text looks like by itself. A title can look like any of these; a column of titles is mostly `words`. */
export type Nature =
  | 'sign'
  | 'number'
  | 'time'
  | 'duration'
  | 'badge'
  | 'episode'
  | 'genre'
  | 'words'
  | 'image';

const LONGEST_LABEL = 32;
/** Separators and brackets around a value. */
const EDGES = /^[\s\-–—|·•,:;/~]+|[\s\-–—|·•,:;/~]+$/g;
const LONGEST_TRIMMED = 400;

export function withoutSeparators(text: string): string {
  return text.length > LONGEST_TRIMMED ? text : text.replace(EDGES, '');
}

/** The minutes in "45 min", "(45')" or "Duration: 1h 30". */
export function lengthIn(text: string): number | undefined {
  return parseDuration(withoutSeparators(text).replace(/^\p{L}+ ?: ?|[()[\]]/gu, ''));
}

function classify(text: string): Nature {
  if (!/[\p{L}\p{N}]/u.test(text)) return 'sign';
  const folded = fold(text.slice(0, 2 * LONGEST_LABEL));
  if (EPISODE.test(folded)) return 'episode';
  if (text.length > LONGEST_LABEL) return 'words';
  if (BADGE.test(folded)) return 'badge';
  if (/\d/.test(folded)) {
    if (lengthIn(text) !== undefined) return 'duration';
    const clockLength = findClocks(text).reduce((sum, { start, end }) => sum + end - start, 0);
    if (clockLength > 0 && text.length - clockLength <= 4) return 'time';
  }
  if (!/\p{L}/u.test(text)) return 'number';
  return isGenre(folded) ? 'genre' : 'words';
}

const natureOfText = perPage(classify);

export function natureOf({ kind, element, text }: Piece): Nature {
  return kind === 'text' ? natureOfText(element, text) : 'image';
}

export function isWordy(piece: Piece): boolean {
  const nature = natureOf(piece);
  return nature === 'words' || nature === 'genre';
}

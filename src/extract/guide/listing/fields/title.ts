import { bestOf, weighSigns } from '../../../../reader/statistics.ts';
import { isWordy } from '../page/nature.ts';
import type { Piece } from '../page/pieces.ts';
import type { Row } from '../rows/rows.ts';
import { type Column, overlap, shareOf, variety } from './columns.ts';
import { isInside } from './title-markup.ts';
import { proseShare, signsOf, WEIGHTS } from './title-signs.ts';

/** The score of a column of plain, varied words that come first in their rows. */
export const CLEAR_TITLE_SCORE = WEIGHTS.words + WEIGHTS.variety / 2 + WEIGHTS.firstWords;
const LEAST_TITLE_SCORE = 1;
/** A way to the titles must reach this share of the rows. */
export const LEAST_TITLE_FILL = 0.3;
/** Ways that share this much of their cells lead to the same texts. */
const MOSTLY_SAME = 0.7;

const scores = new WeakMap<Column, number>();

/** How much a column looks like titles. Every programme has one, so gaps count against it. */
export function titleScore(column: Column): number {
  let score = scores.get(column);
  if (score === undefined) {
    const sum = weighSigns(WEIGHTS, signsOf(column));
    // Order is the way most easily upset by an odd row, so it yields to the others.
    score = sum * column.fill - (column.key.startsWith('order') ? 0.4 : 0);
    scores.set(column, score);
  }
  return score;
}

export function likeliestTitles(columns: Column[]): Column | undefined {
  const filled = columns.filter(({ fill }) => fill >= LEAST_TITLE_FILL);
  const best = bestOf(filled, titleScore, LEAST_TITLE_SCORE);
  if (!best?.key.startsWith('order')) return best;
  // Order skips a title that does not look like one, such as "1917"; markup does not.
  const marked = filled.filter(
    (column) =>
      !column.key.startsWith('order') && column.fill >= best.fill && overlap(best, column) >= MOSTLY_SAME,
  );
  return bestOf(marked, (column) => overlap(best, column)) ?? best;
}

/**
 * Whether other words come first in the rows and may be the titles, though they hardly vary: a heading
 * that is the same all day, or short texts ahead of sentences.
 */
export function followsLikelyTitles(title: Column, columns: Column[]): boolean {
  const isInHeading = isInside(/^h[1-6]$/);
  if (shareOf(title, isInHeading) > 0.5) return false;
  const isProse = proseShare(title) > 0.5;
  const mayBeTitle = (piece: Piece, row: Row): boolean =>
    piece.kind === 'text' &&
    isWordy(piece) &&
    piece.position < (title.cells.get(row)?.position ?? 0) &&
    (isProse || isInHeading(piece, row));
  return columns.some(
    (column) =>
      column.fill === 1 && (isProse || variety(column) === 0) && shareOf(column, mayBeTitle) > MOSTLY_SAME,
  );
}

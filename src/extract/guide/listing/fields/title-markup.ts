import { isWordy } from '../page/nature.ts';
import type { Piece } from '../page/pieces.ts';
import type { Row } from '../rows/rows.ts';
import { elementsAround } from './columns.ts';

export function isInside(tags: RegExp): (piece: Piece, row: Row) => boolean {
  return (piece, row) => elementsAround(piece, row).some(({ tag }) => tags.test(tag));
}

/** How utility classes and inline styles make a text stand out, or step back. */
export const LARGE_STYLE =
  /(?:^|[ -])(?:(?:semi|extra)?bold|h[1-5])(?: |$)|\btext-(?:lg|\d?xl)\b|font-weight: ?(?:bold|[6-9]00)/;
export const SMALL_STYLE = /\btext-(?:xs|muted|secondary)\b|(?:^| )(?:small|caption)(?: |$)/;

export function isStyled(style: RegExp): (piece: Piece, row: Row) => boolean {
  return (piece, row) =>
    elementsAround(piece, row)
      .slice(0, 2)
      .some((element) =>
        style.test(`${element.attribute('class') ?? ''} ${element.attribute('style') ?? ''}`),
      );
}

/** Whether the text stands with the time in the control that unfolds the row. */
export function opensRow(piece: Piece, row: Row): boolean {
  return elementsAround(piece, row).some(
    (element) => /^(?:button|label|summary)$/.test(element.tag) && element.contains(row.mark.element),
  );
}

export function isLesserHeading(piece: Piece, row: Row): boolean {
  const rankOf = (text: Piece): string | undefined =>
    elementsAround(text, row).find(({ tag }) => /^h[1-6]$/.test(tag))?.tag;
  const rank = rankOf(piece);
  return rank !== undefined && row.texts.some((other) => isWordy(other) && (rankOf(other) ?? rank) < rank);
}

export function isRepeatedInAttribute(piece: Piece, row: Row): boolean {
  const inImage = row.texts.some((other) => other.kind === 'alt' && other.text.startsWith(piece.text));
  const elements = [...elementsAround(piece, row), row.element];
  return (
    piece.kind === 'text' &&
    !piece.attribute &&
    (inImage || elements.some((each) => each.attribute('title')?.trim() === piece.text))
  );
}

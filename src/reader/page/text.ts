import { align } from './align.ts';
import { MarkupTree } from './markup-tree.ts';
import type { PageNode, Piece, Span } from './tree.ts';

/** These mark a few words inside a text, as search pages mark the words that were searched for. */
export const FORMATTING_TAGS = new Set('b big bdi em font i mark nobr strong sub sup u'.split(' '));

/** Whether a node is shown when `within` is; with none given, when the page is. */
export function isShown({ hiddenBy }: PageNode, within?: PageNode): boolean {
  return hiddenBy === undefined || (within !== undefined && hiddenBy.holds(within));
}

/** What a reader sees of a node. A node that is itself hidden is read as if it were shown. */
export function shownPieces(node: PageNode): Piece[] {
  return node.pieces.filter((piece) => isShown(piece.node, node));
}

/** Pieces, grouped by what stands between two line breaks. Each table cell and each value in data is a line. */
export function splitLines(pieces: Piece[]): Piece[][] {
  const lines: Piece[][] = [];
  for (const [position, piece] of pieces.entries()) {
    // A piece that was left out may have been the first of its line.
    const opensLine = piece.gap === 'line' || piece.node.block !== pieces[position - 1]?.node.block;
    if (opensLine) lines.push([piece]);
    else lines.at(-1)!.push(piece);
  }
  return lines;
}

/** The text of some pieces, on one line. */
export function joinPieces(pieces: Piece[]): string {
  let text = '';
  for (const piece of pieces) text += text === '' || piece.gap === 'none' ? piece.text : ` ${piece.text}`;
  return text;
}

/** The same, for a name: style sheets part neighbouring elements that the markup does not, such as brand and model. */
export function joinAsName(pieces: Piece[]): string {
  let text = '';
  for (const [position, { node, gap, text: words }] of pieces.entries()) {
    const before = pieces[position - 1]?.node;
    const isApart =
      before !== node && !FORMATTING_TAGS.has(node.tag) && !FORMATTING_TAGS.has(before?.tag ?? '');
    text += before && (gap !== 'none' || isApart) ? ` ${words}` : words;
  }
  return text;
}

/** Where some characters of a piece of markup stand in the page; failing that, the whole piece. */
export function locateInPiece(piece: Piece, from: number, to: number): Span | undefined {
  const { tree } = piece.node;
  const [whole] = tree.spansOf([piece]);
  if (!whole || !(tree instanceof MarkupTree)) return whole;
  const written = tree.document.source.slice(whole.start, whole.end);
  if (written === piece.text) return { start: whole.start + from, end: whole.start + to };
  const alignment = align(piece.text, written);
  const [start, end] = [alignment?.starts[from], alignment?.ends[to - 1]];
  return start === undefined || end === undefined
    ? whole
    : { start: whole.start + start, end: whole.start + end };
}

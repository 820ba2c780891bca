import type { MarkupNode } from '../page/markup-tree.ts';
import { memoize } from '../page/memoize.ts';
import { isShown, joinPieces, locateInPiece, splitLines } from '../page/text.ts';
import { commonAncestor, type PageTree, type Piece, type Span } from '../page/tree.ts';
import { firstAtLeast } from '../statistics.ts';
import type { HintMatch } from './match.ts';

/** What a reader sees between two line breaks. */
export interface TextLine {
  text: string;
  pieces: Piece[];
  /** Where each piece ends in the text. */
  ends: number[];
  /** The element that shows its first piece. */
  node: MarkupNode;
}

export function toLines(all: Piece[]): TextLine[] {
  return splitLines(all).map((pieces) => {
    let end = 0;
    const ends = pieces.map(({ text, gap }, at) => (end += text.length + Number(at > 0 && gap !== 'none')));
    return { text: joinPieces(pieces), pieces, ends, node: pieces[0]!.node as MarkupNode };
  });
}

/** The lines that an HTML page shows; none for data. */
export const shownLines: (tree: PageTree) => TextLine[] = memoize((tree) =>
  toLines(tree.isData ? [] : tree.pieces.filter(({ node }) => isShown(node))),
);

/** The piece that has a character of a line, and the character's offset in it. */
function pieceAt({ pieces, ends }: TextLine, offset: number): [Piece, number] {
  const at = Math.min(firstAtLeast(ends, Number, offset + 1), pieces.length - 1);
  return [pieces[at]!, pieces[at]!.text.length - Math.max(1, ends[at]! - offset)];
}

/** Some characters of a line. Their span takes a pass over the piece, so it is found only if it is asked for. */
export function matchInLine(line: TextLine, from: number = 0, to: number = line.text.length): HintMatch {
  const text = line.text.slice(from, to).trim();
  const start = line.text.indexOf(text, from);
  const [[first, opening], [last, closing]] = [pieceAt(line, start), pieceAt(line, start + text.length - 1)];
  const node = commonAncestor(first.node, last) as MarkupNode;
  let span: Span | undefined;
  return {
    text,
    node,
    element: node.element,
    get span() {
      return (span ??= {
        start: locateInPiece(first, opening, first.text.length)!.start,
        end: locateInPiece(last, 0, closing + 1)!.end,
      });
    },
  };
}

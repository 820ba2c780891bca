import type { MarkupNode } from '../page/markup-tree.ts';
import type { TextLine } from './lines.ts';

/** A stretch of a line that may be a label or a value. Offsets are into the line's text. */
export interface Segment {
  from: number;
  to: number;
  node: MarkupNode;
  /** A colon follows a label, and a separator, such as a comma or a bar, follows a value. */
  followedBy?: 'colon' | 'separator';
}

/** A colon that is no part of a time or an address, or else a separator. */
const BOUNDARY = /(：|(?<!\d):(?!\/\/)|:(?!\d|\/\/)| =(?= |$))|[|·•]|[,;](?= |$)/g;
/** "Humidity 64%": words, then the figure that they name. */
const WORDS_THEN_FIGURE = /^([^\d\p{Sc}]{2,60}) (?=[-+−]?\p{Sc}?\d)/u;
/** The "64% Wind" of "Humidity: 64% Wind: 3": a figure, then the next label. */
const FIGURE_THEN_LABEL = /^( ?\S{0,20}\d\S{0,10}(?: [^\p{Lu}\s]\S{0,8})?) (?=\p{Lu})/u;

function splitAtBoundaries({ text, pieces, ends }: TextLine): Segment[] {
  const segments: Segment[] = [];
  for (const [at, { node }] of pieces.entries()) {
    const start = ends[at - 1] ?? 0;
    let from = start;
    const add = (to: number): void => {
      if (text.slice(from, to).trim() !== '') segments.push({ from, to, node: node as MarkupNode });
    };
    for (const { 0: boundary, 1: colon, index } of text.slice(start, ends[at]).matchAll(BOUNDARY)) {
      add(start + index);
      if (segments.length > 0) segments.at(-1)!.followedBy ??= colon ? 'colon' : 'separator';
      from = start + index + boundary.length;
    }
    add(ends[at]!);
  }
  return segments;
}

/** Cuts a line where its elements, colons and separators part labels from values. */
export function splitSegments(line: TextLine): Segment[] {
  return splitAtBoundaries(line).flatMap((segment, at, all): Segment[] => {
    const isValue = all[at - 1]?.followedBy === 'colon';
    // What stands between two colons, or beside none, may be both a label and a value.
    if (isValue !== (segment.followedBy === 'colon')) return [segment];
    const head = (isValue ? FIGURE_THEN_LABEL : WORDS_THEN_FIGURE).exec(
      line.text.slice(segment.from, segment.to),
    );
    if (!head) return [segment];
    const cut = segment.from + head[1]!.length;
    return [
      { ...segment, to: cut, followedBy: isValue ? 'separator' : 'colon' },
      { ...segment, from: cut },
    ];
  });
}

import type { Tree } from './tree.ts';

/** How many of the ascending values are at most `limit`. */
function countUpTo(length: number, valueAt: (position: number) => number, limit: number): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (valueAt(middle) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Both count from 1. */
export interface SourcePosition {
  line: number;
  column: number;
}

/** Answers what lies at an offset in the source. Each index is built on first use. */
export class SourcePositions {
  readonly #tree: Tree;
  #lineStarts: number[] | undefined;
  #inSourceOrder: number[] | undefined;

  constructor(tree: Tree) {
    this.#tree = tree;
  }

  positionAt(offset: number): SourcePosition {
    const starts = (this.#lineStarts ??= this.#findLineStarts());
    const line = countUpTo(starts.length, (position) => starts[position]!, offset);
    return { line, column: offset - starts[line - 1]! + 1 };
  }

  /** The innermost node whose source holds the offset. */
  nodeAt(offset: number): number {
    const { startOffsets, endOffsets, parents } = this.#tree;
    const order = (this.#inSourceOrder ??= this.#sortBySource());
    const started = countUpTo(order.length, (position) => startOffsets[order[position]!]!, offset);
    let node = order[started - 1] ?? 0;
    while (node > 0 && (endOffsets[node]! <= offset || startOffsets[node]! > offset)) node = parents[node]!;
    return node;
  }

  #findLineStarts(): number[] {
    const starts = [0];
    const lineBreak = /\r\n?|\n/g;
    while (lineBreak.test(this.#tree.reader.source)) starts.push(lineBreak.lastIndex);
    return starts;
  }

  /** Error recovery moves some nodes, so document order is not always source order. */
  #sortBySource(): number[] {
    const { startOffsets, endOffsets } = this.#tree;
    const nodes: number[] = [];
    for (let node = 0; node < startOffsets.length; node++) {
      if (endOffsets[node]! > startOffsets[node]!) nodes.push(node);
    }
    return nodes.sort((a, b) => startOffsets[a]! - startOffsets[b]!);
  }
}

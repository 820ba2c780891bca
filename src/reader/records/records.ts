import type { MarkupNode } from '../page/markup-tree.ts';
import { splitLines } from '../page/text.ts';
import { between, type PageNode } from '../page/tree.ts';
import { median } from '../statistics.ts';
import type { AnchorTest, PageRecord, RecordPart } from './record.ts';
import { cellsAbove, cellsOfRow } from './table-parts.ts';

export const EXTENTS = ['node', 'before', 'after', 'above', 'line', 'lines before', 'lines after'] as const;

/**
 * What a record is made of: a repeated node alone; that node with its siblings since the last one (`<dt>` and
 * `<dd>`) or up to the next (a time, then a title); a table cell with the cells above it; or lines of text
 * inside the node, taken in the same three ways.
 */
export type Extent = (typeof EXTENTS)[number];

/** A record takes in at most this many siblings or lines. */
const MOST_PARTS = 8;

function recordOf(node: PageNode, parts: RecordPart[]): PageRecord {
  return {
    node,
    parts,
    pieces: parts.length === 1 ? parts[0]!.pieces : parts.flatMap(({ pieces }) => pieces),
  };
}

/**
 * Gives each anchored part those before it, back to the last anchored one, or those after it. None gets more
 * before it than most do, so that a heading above the first, or between two, stays out. Each part is named by
 * how far it is from the anchored one.
 */
function gather(
  parts: RecordPart[],
  isAnchored: (part: RecordPart) => boolean,
  isBefore: boolean,
): PageRecord[] {
  const anchored = parts.flatMap((part, at) => (isAnchored(part) ? at : []));
  const gaps = anchored.slice(1).map((at, order) => at - anchored[order]! - 1);
  const usual = Math.min(MOST_PARTS, gaps.length > 0 ? median(gaps) : parts.length - 1);
  return anchored.map((at, order) => {
    const from = isBefore ? Math.max((anchored[order - 1] ?? -1) + 1, at - usual) : at;
    const to = isBefore ? at + 1 : Math.min(anchored[order + 1] ?? Infinity, at + 1 + MOST_PARTS);
    const named = parts.slice(from, to).map((part, position) => {
      const distance = from + position - at;
      return { ...part, name: distance === 0 ? '' : `${distance > 0 ? '+' : ''}${distance}` };
    });
    return recordOf(parts[at]!.node, named);
  });
}

/** A node's children, and the loose text between them. */
function splitChildren(parent: PageNode): RecordPart[] {
  const all = parent.pieces;
  const parts: RecordPart[] = [];
  let from = parent.index;
  for (const node of [...parent.children, undefined]) {
    const loose = between(all, from, node?.index ?? parent.end);
    if (loose.length > 0) parts.push({ node: parent, pieces: loose, name: '', isPartial: true });
    if (node && node.tag !== 'br') parts.push({ node, pieces: between(all, node.index, node.end), name: '' });
    from = node?.end ?? from;
  }
  return parts;
}

function withSiblings(nodes: PageNode[], isAnchor: AnchorTest, isBefore: boolean): PageRecord[] {
  const repeated = new Set(nodes);
  const isAnchored = ({ node, pieces }: RecordPart): boolean => repeated.has(node) && isAnchor(pieces);
  const parents = [...new Set(nodes.map(({ parent }) => parent!))];
  return parents.flatMap((parent) => gather(splitChildren(parent), isAnchored, isBefore));
}

function byLines(node: PageNode, extent: Extent, isAnchor: AnchorTest): PageRecord[] {
  const lines = splitLines(node.pieces).map((pieces): RecordPart => ({
    node,
    pieces,
    name: '',
    isPartial: true,
  }));
  const isAnchored = ({ pieces }: RecordPart): boolean => isAnchor(pieces);
  return extent === 'line'
    ? lines.filter(isAnchored).map((line) => recordOf(node, [line]))
    : gather(lines, isAnchored, extent === 'lines before');
}

/** The records that some repeated nodes stand for. With the extent `node`, those with no anchor are kept too. */
export function buildPageRecords(nodes: PageNode[], extent: Extent, isAnchor: AnchorTest): PageRecord[] {
  if (extent === 'before' || extent === 'after') return withSiblings(nodes, isAnchor, extent === 'before');
  if (extent === 'above') {
    return cellsAbove(nodes as MarkupNode[], isAnchor).map((parts) => recordOf(parts[0]!.node, parts));
  }
  if (extent !== 'node') return nodes.flatMap((node) => byLines(node, extent, isAnchor));
  return nodes.flatMap((node) => {
    const isRow = node.tag === 'tr' && !node.tree.isData;
    const parts = isRow ? cellsOfRow(node as MarkupNode) : [{ node, pieces: node.pieces, name: '' }];
    return parts.length > 0 ? recordOf(node, parts) : [];
  });
}

import { TidemarkError } from '../../error.ts';
import type { Content } from '../../reader/page/content.ts';
import type { Node } from '../../markup/index.ts';

const LABEL_WIDTH = 60;

/** A page's source, and its nodes but for blank text. Labels are many times larger, and are asked for apart. */
export interface NodeTree {
  source: string;
  nodes: number[];
  /** From 0, for each of `nodes`. */
  depths: number[];
}

export function isMarkup({ format }: Content): boolean {
  return format === 'html' || format === 'xml';
}

export function nodeOf({ document }: Content, index: number): Node {
  if (index < document.nodeCount) return document.nodeAt(index);
  throw new TidemarkError('not_found', `The page has no node ${index}.`);
}

export function treeOf(content: Content): NodeTree {
  const tree: NodeTree = { source: content.text, nodes: [], depths: [] };
  if (!isMarkup(content)) return tree;
  const { document } = content;
  const depthAt = new Int32Array(document.nodeCount).fill(-1);
  for (let index = 1; index < document.nodeCount; index++) {
    depthAt[index] = depthAt[document.parentAt(index)]! + 1;
    if (document.typeAt(index) === 'text' && document.textAt(index).trim() === '') continue;
    tree.nodes.push(index);
    tree.depths.push(depthAt[index]!);
  }
  return tree;
}

export function labelOf(node: Node): string {
  return node.toOutline({ depth: 1, width: LABEL_WIDTH });
}

export function labelsOf(content: Content, nodes: number[]): string[] {
  return nodes.map((index) => labelOf(nodeOf(content, index)));
}

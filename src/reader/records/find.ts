import { FORMATTING_TAGS } from '../page/text.ts';
import { commonAncestor, inPageOrder, type PageNode } from '../page/tree.ts';
import { sum } from '../statistics.ts';

/** Nodes that repeat one pattern, in page order. None of them stands inside another. */
export type Repeat = PageNode[];

/** A class that marks records at several depths must have this many letters; shorter ones are styling. */
const SHORTEST_TELLING_CLASS = 3;

/** An unclosed `<font>` wraps all that follows it, so formatting is no level of a page's structure. */
export function structuralParent(node: PageNode): PageNode | undefined {
  let { parent } = node;
  while (parent && !node.tree.isData && FORMATTING_TAGS.has(parent.tag)) parent = parent.parent;
  return parent;
}

/** The anchors and all nodes above them, grouped by the tags on the way down. Each group is in page order. */
function groupByTagPath(anchors: PageNode[]): PageNode[][] {
  const groups: PageNode[][] = [];
  const groupOf = new Map<PageNode | undefined, number>([[undefined, -1]]);
  const groupByPath = new Map<string, number>();
  for (const anchor of anchors) {
    const unseen: PageNode[] = [];
    for (let at: PageNode | undefined = anchor; !groupOf.has(at); at = structuralParent(at!))
      unseen.push(at!);
    for (const node of unseen.reverse()) {
      const path = `${groupOf.get(structuralParent(node))} ${node.tag}`;
      const group = groupByPath.get(path) ?? groups.push([]) - 1;
      groupByPath.set(path, group);
      groupOf.set(node, group);
      groups[group]!.push(node);
    }
  }
  return groups;
}

/** A group, and the parts of it that stand under one ancestor: a whole page's cards, a section's, a row's. */
function splitByAncestor(group: PageNode[]): Repeat[] {
  const depths = group.map((node, at) => (at === 0 ? -1 : commonAncestor(node, group[at - 1]!).depth));
  const repeats: Repeat[] = [];
  const pending: [from: number, to: number][] = [[0, group.length]];
  for (const [from, to] of pending) {
    if (to - from < 2) continue;
    repeats.push(group.slice(from, to));
    let top = Infinity;
    for (let at = from + 1; at < to; at++) top = Math.min(top, depths[at]!);
    for (let start = from, at = from + 1; at <= to; at++) {
      if (at < to && depths[at] !== top) continue;
      // What formatting alone sets apart is no section.
      const isSection =
        at - start > 1 && !FORMATTING_TAGS.has(commonAncestor(group[start]!, group[at - 1]!).tag);
      if (isSection) pending.push([start, at]);
      start = at;
    }
  }
  return repeats;
}

function isFlat(nodes: PageNode[]): boolean {
  return nodes.every((node, at) => at === 0 || node.index >= nodes[at - 1]!.end);
}

function groupBySignature(nodes: PageNode[]): PageNode[][] {
  return [...Map.groupBy(nodes, ({ signature }) => signature).values()];
}

/**
 * Every way in which the nodes that hold some anchors (amounts, clock times) repeat, in markup or in data.
 * Anchors are given in page order. Repeats overlap: the rows of a grid are one, and its cards are another.
 * Which of them is meant is for a ranker to say. In data, a list of one counts too.
 */
export function findRepeats(anchors: PageNode[]): Repeat[] {
  const byPath = groupByTagPath(anchors);
  if (anchors[0]?.tree.isData) return byPath.filter(([first]) => first!.tag === '*');

  const levels = byPath.filter(({ length }) => length > 1);
  const byClass = levels.map(groupBySignature).flatMap((groups) => (groups.length > 1 ? groups : []));
  const named = byPath
    .flat()
    .filter(({ tag, signature }) => signature.length > tag.length + SHORTEST_TELLING_CLASS);
  const atAnyDepth = groupBySignature(named.sort(inPageOrder)).filter((nodes) =>
    nodes.some(({ depth }) => depth !== nodes[0]!.depth),
  );
  const repeats = new Map<string, Repeat>();
  for (const repeat of [...levels, ...byClass, ...atAnyDepth].filter(isFlat).flatMap(splitByAncestor)) {
    const key = `${repeat.length} ${repeat[0]!.index} ${sum(repeat, ({ index }) => index)}`;
    if (!repeats.has(key)) repeats.set(key, repeat);
  }
  return [...repeats.values()];
}

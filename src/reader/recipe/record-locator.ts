import * as z from 'zod/mini';
import { stableName } from '../page/naming.ts';
import { commonAncestor, inPageOrder, type PageNode, type PageTree } from '../page/tree.ts';
import { structuralParent } from '../records/find.ts';
import { FORMATTING_TAGS } from '../page/text.ts';
import { flag } from './base.ts';

/** Where a page's repeated nodes are. A step is a tag with at most one class or id; in data, a key or `*`. */
export const recordLocatorSchema = z.object({
  /** Down to the node that holds them all. The first step may be anywhere in the page. */
  container: z.array(z.string()),
  /** Which of the containers that have such nodes, from 0, where the steps cannot tell. */
  nth: z.optional(z.int()),
  /** From the container down to each. */
  items: z.array(z.string()),
  /** The one step of `items` may be at any depth. */
  isDeep: flag,
});

export type RecordLocator = z.infer<typeof recordLocatorSchema>;

/** Steps are added above the container until this many of them have a name. */
const NAMED_STEPS = 2;

function compileStep(step: string, isData: boolean): (node: PageNode) => boolean {
  const [, tag, sign, name = ''] = (!isData && /^([^.#]*)([.#])(.*)$/s.exec(step)) || [step, step];
  if (sign === '#') return (node) => node.tag === tag && node.attribute('id') === name;
  return (node) => node.tag === tag && (sign === undefined || node.classes.includes(name));
}

function tagOf(step: string): string {
  return step.split(/[.#]/)[0]!;
}

function findChildren(node: PageNode, tag: string): PageNode[] {
  return node.children.flatMap((child) => {
    if (node.tree.isData || !FORMATTING_TAGS.has(child.tag)) return child;
    return child.tag === tag ? [child, ...findChildren(child, tag)] : findChildren(child, tag);
  });
}

function descend(nodes: PageNode[], steps: string[]): PageNode[] {
  return steps.reduce((level, step) => {
    const test = compileStep(step, level[0]?.tree.isData ?? false);
    return level.flatMap((node) => findChildren(node, tagOf(step)).filter(test));
  }, nodes);
}

function outermost(nodes: PageNode[]): PageNode[] {
  let end = 0;
  return nodes.toSorted(inPageOrder).filter((node) => node.index >= end && (end = node.end));
}

function findAnywhere(within: PageNode, step: string): PageNode[] {
  const name = step.slice(tagOf(step).length + 1);
  return within.tree.byTag(tagOf(step), within, name).filter(compileStep(step, false));
}

/** The nodes in each container that has any. */
function followEach(tree: PageTree, { container, items, isDeep }: RecordLocator): PageNode[][] {
  const [first, ...rest] = container;
  const containers = first === undefined ? [tree.root] : descend(findAnywhere(tree.root, first), rest);
  return containers
    .map((node) => (isDeep ? findAnywhere(node, items[0] ?? '') : descend([node], items)))
    .filter(({ length }) => length > 0);
}

/** The nodes that a locator leads to, in page order. None of them stands inside another. */
export function followLocator(tree: PageTree, locator: RecordLocator): PageNode[] {
  const found = followEach(tree, locator);
  return outermost(locator.nth === undefined ? found.flat() : (found[locator.nth] ?? []));
}

/** The steps that fit all of some like nodes, those that will outlast the site's next build first. */
function sharedSteps(nodes: PageNode[]): string[] {
  const [{ tag, classes }] = nodes as [PageNode];
  if (tag === 'body' || tag === 'html') return [];
  const id = nodes.length === 1 ? nodes[0]!.attribute('id') : undefined;
  const shared = classes.filter((name) => nodes.every((node) => node.classes.includes(name)));
  const isLasting = (name: string): boolean => stableName(name) === name && !/\d$/.test(name);
  return [
    ...(id && isLasting(id) ? [`${tag}#${id}`] : []),
    ...shared.filter(isLasting).map((name) => `${tag}.${name}`),
    ...shared.filter((name) => !isLasting(name)).map((name) => `${tag}.${name}`),
  ];
}

/** The levels from below a container down to some nodes; undefined if they are at different depths. */
function levelsBelow(top: PageNode, nodes: PageNode[]): PageNode[][] | undefined {
  const levels: PageNode[][] = [];
  for (
    let level = nodes;
    !level.includes(top);
    level = [...new Set(level.map((node) => structuralParent(node)!))]
  ) {
    if (level.some(({ tag }) => tag !== level[0]!.tag)) return undefined;
    levels.unshift(level);
  }
  return levels.length > 0 && levels[0]!.every((node) => structuralParent(node) === top) ? levels : undefined;
}

/**
 * The paths from a container to its nodes, the most lasting first. Items go by their tag alone where that
 * will do, as their classes change when they go on sale, sell out or are sponsored.
 */
function* findItemPaths(
  top: PageNode,
  nodes: PageNode[],
): Generator<Pick<RecordLocator, 'items' | 'isDeep'>> {
  const levels = levelsBelow(top, nodes);
  const own = sharedSteps(nodes);
  if (levels) {
    const tags = levels.map(([node]) => node!.tag);
    const named = levels.map((level, at) => sharedSteps(level)[0] ?? tags[at]!);
    yield { items: named.with(-1, tags.at(-1)!) };
    for (const step of own) yield { items: named.with(-1, step) };
  }
  for (const step of own) yield { items: [step], isDeep: true };
}

/**
 * A locator for repeated nodes. It may also lead to like nodes that hold no anchor, such as items that show
 * no price. `isRival` tells those that it must not lead to.
 */
export function makeLocator(nodes: PageNode[], isRival: (node: PageNode) => boolean): RecordLocator {
  const [first] = nodes as [PageNode];
  const { tree } = first;
  if (tree.isData) {
    const items: string[] = [];
    for (let node = first; node.parent; node = node.parent) items.unshift(node.tag);
    return { container: [], items };
  }
  const own = new Set(nodes);
  const countErrors = (found: PageNode[]): number =>
    nodes.length +
    found.reduce((sum, node) => sum + (own.has(node) ? -1 : Number(!top.holds(node) || isRival(node))), 0);
  const holder = nodes.length > 1 ? commonAncestor(first, nodes.at(-1)!) : first.parent!;
  const top = FORMATTING_TAGS.has(holder.tag) ? structuralParent(holder)! : holder;

  let best: Pick<RecordLocator, 'items' | 'isDeep'> = { items: [first.tag], isDeep: true };
  let fewest = Infinity;
  for (const each of findItemPaths(top, nodes)) {
    const errors = countErrors(
      outermost(each.isDeep ? findAnywhere(top, each.items[0]!) : descend([top], each.items)),
    );
    if (errors < fewest) [best, fewest] = [each, errors];
    if (errors === 0) break;
  }

  const locator: RecordLocator = { container: [], ...best };
  let named = 0;
  for (let node: PageNode | undefined = top; node?.parent; node = structuralParent(node)) {
    const [step] = sharedSteps([node]);
    locator.container.unshift(step ?? node.tag);
    if (step) named++;
    const isAtTop = node.tag === 'body';
    if (!isAtTop && (!step || named < NAMED_STEPS)) continue;
    if (countErrors(followLocator(tree, locator)) <= fewest) return locator;
    if (isAtTop) break;
  }
  return {
    ...locator,
    nth: Math.max(
      0,
      followEach(tree, locator).findIndex((found) => found.some((node) => own.has(node))),
    ),
  };
}

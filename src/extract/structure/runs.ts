import type { Element } from '../../markup/index.ts';
import { parentElement } from './ancestors.ts';
import { enclosingFurniture, type Furniture } from './furniture.ts';

/** Elements that repeat one pattern, in page order. They may stand in several rows or sections. */
export interface Run {
  items: Element[];
  /** The furniture that the items stand in. */
  furniture: Furniture | undefined;
}

interface Cluster extends Run {
  shape: Set<string>;
}

/** An element's shape is taken from this many of its first nodes. */
const SHAPE_NODES = 300;
/** The share of their parts that two elements of one run have in common. */
const LEAST_LIKENESS = 0.5;
/** Past this many patterns at one level, further odd elements are left out. */
const MOST_CLUSTERS = 12;

/** The ancestors of the anchors, grouped by the tags on the way down to them. */
function levelsAbove(anchors: Element[]): Element[][] {
  const levelOf = new Map<Element | undefined, number>([[undefined, -1]]);
  const levelByWay = new Map<string, number>();
  const levels: Element[][] = [];
  for (const anchor of anchors) {
    const unseen: Element[] = [];
    for (let at: Element | undefined = anchor; at && !levelOf.has(at); at = parentElement(at))
      unseen.push(at);
    for (const element of unseen.reverse()) {
      const way = `${levelOf.get(parentElement(element))} ${element.tag}`;
      const level = levelByWay.get(way) ?? levels.push([]) - 1;
      levelByWay.set(way, level);
      levelOf.set(element, level);
      levels[level]?.push(element);
    }
  }
  return levels;
}

/** Within one page, generated class names tell patterns apart as well as any; serial numbers do not. */
function partName(element: Element): string {
  const firstClass = element.classes[0];
  return firstClass ? `${element.tag}.${firstClass.replace(/\d+/g, '')}` : element.tag;
}

function shapeOf(element: Element): Set<string> {
  const shape = new Set<string>();
  const end = Math.min(element.endIndex, element.index + SHAPE_NODES);
  for (let node = element.nextInDocument; node && node.index < end; node = node.nextInDocument) {
    if (node.type === 'element') shape.add(partName(node));
  }
  return shape.add(partName(element));
}

function likeness(first: Set<string>, second: Set<string>): number {
  let shared = 0;
  for (const part of first) if (second.has(part)) shared += 1;
  return (2 * shared) / (first.size + second.size);
}

/** The name of the first element in a chain of nameless wrappers that has one. */
function outerName(element: Element): string {
  let inner = element;
  while (inner.tag === 'div' && inner.classes.length === 0) {
    const [only, another] = inner.childElements;
    if (!only || another) break;
    inner = only;
  }
  return partName(inner);
}

function clustersIn(level: Element[]): Cluster[] {
  const clusters: Cluster[] = [];
  let siblings = new Map<string, Cluster>();
  for (const [position, element] of level.entries()) {
    if (element.parent !== level[position - 1]?.parent) siblings = new Map();
    const name = outerName(element);
    const cluster = siblings.get(name) ?? clusterFor(element, clusters);
    if (!cluster) continue;
    cluster.items.push(element);
    siblings.set(name, cluster);
  }
  return clusters;
}

function clusterFor(element: Element, clusters: Cluster[]): Cluster | undefined {
  const parent = parentElement(element);
  const furniture = parent && enclosingFurniture(parent);
  const shape = shapeOf(element);
  const alike = clusters.find(
    (cluster) => cluster.furniture === furniture && likeness(cluster.shape, shape) >= LEAST_LIKENESS,
  );
  if (alike || clusters.length >= MOST_CLUSTERS) return alike;
  clusters.push({ items: [], furniture, shape });
  return clusters.at(-1);
}

function hasSiblings(elements: Element[]): boolean {
  return elements.some((element, position) => element.parent === elements[position - 1]?.parent);
}

/**
 * The runs of repeated elements that each hold one or more of the anchors (prices, clock times), longest first.
 * Anchors are given in page order. Runs nest: the rows of a grid are one run, and its cards are another.
 */
export function repeatedRuns(anchors: Element[]): Run[] {
  return levelsAbove(anchors)
    .filter(hasSiblings)
    .flatMap(clustersIn)
    .filter(({ items }) => hasSiblings(items))
    .map(({ items, furniture }) => ({ items, furniture }))
    .sort((first, second) => second.items.length - first.items.length);
}

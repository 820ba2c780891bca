import { isObject } from '../page/data/json.ts';
import { commonAncestor, inPageOrder, type PageNode } from '../page/tree.ts';
import { findRepeats, type Repeat, structuralParent } from '../records/find.ts';
import type { PageRecord } from '../records/record.ts';
import type { Extent } from '../records/records.ts';
import { sample, share, sum } from '../statistics.ts';
import { findBoxGrid } from './forms/box-grid.ts';
import { findSharedTimes } from './forms/shared-times.ts';
import { findTableGrid } from './forms/table-grid.ts';
import { buildGuideRecords, findTimesOf, isOfForm, type TimedRecord } from './records.ts';
import type { GuideSource } from './source.ts';
import { TIME_FORMS, type TimeForm } from './times/time.ts';

/** Layouts in which a programme shows no time of its own. Each step works one out from its position. */
export const TIMING_STEPS = {
  'table grid': findTableGrid,
  'box grid': findBoxGrid,
  'shared times': findSharedTimes,
};
export type TimingStep = keyof typeof TIMING_STEPS;

/** Some records that may be the guide. */
export interface GuideCandidate {
  source: GuideSource;
  step?: TimingStep;
  nodes: PageNode[];
  extent: Extent;
  anchor: TimeForm;
  count: number;
  /** Its records, from one position up to another. */
  slice: (from?: number, to?: number) => TimedRecord[];
}

const MOST_REPEATS = 10;
const SAMPLE_SIZE = 12;
const FEWEST_BARE_TIMES = 4;
/** The share of keys that two objects have in common, if they are records of one kind. */
const ALIKE = 0.8;

export function makeCandidate(
  source: GuideSource,
  nodes: PageNode[],
  extent: Extent,
  anchor: TimeForm,
): GuideCandidate {
  // Records of whole nodes are made when they are asked for, as most candidates are only sampled.
  const records = extent === 'node' ? undefined : buildGuideRecords(source, nodes, extent, anchor);
  const recordsIn = (from?: number, to?: number): PageRecord[] =>
    records?.slice(from, to) ?? buildGuideRecords(source, nodes.slice(from, to), extent, anchor);
  const slice: GuideCandidate['slice'] = (from, to) =>
    recordsIn(from, to).map((record) => findTimesOf(source, record, anchor));
  return { source, nodes, extent, anchor, count: (records ?? nodes).length, slice };
}

export function makeTimedCandidate(source: GuideSource, step: TimingStep): GuideCandidate {
  const records = TIMING_STEPS[step](source);
  const slice: GuideCandidate['slice'] = (from, to) => records.slice(from, to);
  return { source, step, nodes: [], extent: 'node', anchor: 'plain', count: records.length, slice };
}

function findAnchors({ times, tree }: GuideSource, anchor: TimeForm): PageNode[] {
  const nodes = new Set(
    times.filter((time) => tree.isData || isOfForm(time, anchor)).map(({ node }) => node),
  );
  return [...nodes].sort(inPageOrder);
}

/** The lists in some data that have times. Those with like records, as under "early" and "late", are one. */
export function findDataRepeats(source: GuideSource): Repeat[] {
  const keysOf = ([{ value }]: [PageNode, ...PageNode[]]): string[] =>
    isObject(value) ? Object.keys(value) : [];
  const groups: { keys: Set<string>; nodes: PageNode[] }[] = [];
  for (const nodes of findRepeats(findAnchors(source, 'plain'))) {
    const keys = keysOf(nodes as [PageNode]);
    const like = groups
      .slice(-MOST_REPEATS)
      .find(
        (group) =>
          group.nodes[0]!.depth === nodes[0]!.depth &&
          keys.filter((key) => group.keys.has(key)).length > ALIKE * Math.max(keys.length, group.keys.size),
      );
    if (like) for (const node of nodes) like.nodes.push(node);
    else groups.push({ keys: new Set(keys), nodes });
  }
  return groups.map(({ nodes }) => nodes.sort(inPageOrder));
}

/** Widens each node to the largest ancestor that holds no other node of the repeat. */
function widen(nodes: Repeat): Repeat {
  const parents = nodes.map((node) => structuralParent(node)!);
  const areApart = parents.every((parent, at) => at === 0 || parent.index >= parents[at - 1]!.end);
  return areApart && parents.every(({ tag }) => tag === parents[0]!.tag && tag !== 'tbody')
    ? widen(parents)
    : nodes;
}

/** Whether text stands between most of the nodes and the next. */
function hasTextBetween(nodes: PageNode[]): boolean {
  const pairs = sample([...nodes.keys()].slice(1), SAMPLE_SIZE);
  return (
    share(pairs, (at) => nodes[at]!.tree.piecesBetween(nodes[at - 1]!.end, nodes[at]!.index).length > 0) >=
    0.5
  );
}

/** A time in a cell that spans rows is that of each. */
function spansRows({ tag, children }: PageNode): boolean {
  return tag === 'tr' && Number(children[0]?.attribute('rowspan')) > 1;
}

function findMarkupCandidates(source: GuideSource, anchor: TimeForm, seen: Set<string>): GuideCandidate[] {
  const candidates: GuideCandidate[] = [];
  const add = (nodes: PageNode[], ...extents: Extent[]): void => {
    for (const extent of extents) {
      const form = extent === 'node' && anchor === 'inside' ? 'plain' : anchor;
      const key = `${extent} ${form} ${nodes.length} ${sum(nodes, ({ index }) => index)}`;
      if (!seen.has(key)) candidates.push(makeCandidate(source, nodes, extent, anchor));
      seen.add(key);
    }
  };
  const anchors = findAnchors(source, anchor);
  const repeats = findRepeats(anchors).sort((one, other) => other.length - one.length);
  const widened = new Map<string, Repeat>();
  for (const repeat of repeats.slice(0, 8 * MOST_REPEATS)) {
    const nodes = widen(repeat);
    widened.set(`${nodes.length} ${nodes[0]!.index} ${nodes.at(-1)!.index}`, nodes);
    if (widened.size === MOST_REPEATS) break;
  }
  for (const nodes of widened.values()) {
    add(nodes, 'node');
    if (spansRows(nodes[0]!)) add(nodes[0]!.parent!.children, 'node');
    if (hasTextBetween(nodes)) add(nodes, 'after', 'before');
  }
  if (anchor === 'attribute') return candidates;

  const times = source.times.filter((time) => isOfForm(time, anchor));
  const inBlocks = Map.groupBy(times, ({ node }) => node.block);
  const blocks = [...inBlocks].flatMap(([block, { length }]) => (length > 2 ? block : []));
  const outermost = blocks.filter(
    (block, at) => !blocks[at - 1]?.holds(block) && !blocks[at + 1]?.holds(block),
  );
  if (outermost.length > 0) add(outermost, 'lines after', 'lines before');
  // Where tags are left open or closed too early, only the order of the lines is left to go by.
  else if (anchors.length > 0 && (repeats[0]?.length ?? 0) < anchors.length / 2) {
    add([commonAncestor(anchors[0]!, anchors.at(-1)!)], 'lines after');
  }
  return candidates;
}

/** Every way in which a source's times may be those of records. */
export function findGuideCandidates(source: GuideSource): GuideCandidate[] {
  if (source.tree.isData) {
    const largest = findDataRepeats(source).sort((one, other) => other.length - one.length);
    return largest.slice(0, MOST_REPEATS).map((nodes) => makeCandidate(source, nodes, 'node', 'plain'));
  }
  const count = (form: TimeForm): number =>
    new Set(source.times.filter((time) => time.form === form).map(({ piece }) => piece)).size;
  const plain = count('plain');
  const fewest = {
    plain: 1,
    inside: Math.max(1, plain / 8),
    bare: Math.max(FEWEST_BARE_TIMES, plain),
    attribute: Math.max(2, plain / 2),
  };
  const seen = new Set<string>();
  return [
    ...TIME_FORMS.filter((form) => count(form) >= fewest[form]).flatMap((form) =>
      findMarkupCandidates(source, form, seen),
    ),
    ...Object.keys(TIMING_STEPS).map((step) => makeTimedCandidate(source, step as TimingStep)),
  ].filter((candidate) => candidate.count > 0);
}

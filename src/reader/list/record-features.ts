import { overlap } from '../../text/similarity.ts';
import { FIELD_WORDS } from '../lexicon/fields.ts';
import { type AmountCandidate, pageAmounts } from '../page/amounts.ts';
import type { Content } from '../page/content.ts';
import type { DataTree } from '../page/data-tree.ts';
import { isShown } from '../page/text.ts';
import {
  between,
  commonAncestor,
  countBetween,
  inPageOrder,
  type PageNode,
  type Piece,
  positionOf,
} from '../page/tree.ts';
import { type Features, logScale } from '../ranking/ranker.ts';
import { distinctShare, mean, median, sample } from '../statistics.ts';
import { buildCandidateRecords, type ListCandidate, type PricedTree } from './candidates.ts';
import { findListControls, type ListControls } from './controls.ts';
import { findDeclaredProduct } from './subject.ts';

/** What one record holds. */
interface RecordSummary {
  node: PageNode;
  amounts: AmountCandidate[];
  /** The pieces with words, other than those of amounts. */
  worded: Piece[];
  text: string;
  hasImage: boolean;
  size: number;
  values: number;
  shape: Set<string>;
}

/** What all of a page's candidates are measured against. */
interface PageFacts {
  heading: PageNode | undefined;
  images: PageNode[];
  controls: ListControls;
  /** The amounts in the text of an HTML page. */
  shown: Set<string>;
  declaresProduct: boolean;
  /** The nodes of all candidates, by their depth, tags and region. */
  alike: Map<string, PageNode[]>;
  summaries: Map<PageNode, RecordSummary>;
}

const SAMPLED_RECORDS = 8;
const SAMPLED_PIECES = 40;
const LONGEST_LABEL = 25;
const COMPARED_LENGTH = 100;
const FRAME = { pieces: 150, share: 0.35 };

function sortOf({ depth, tag, region, hiddenBy, parent }: PageNode): string {
  return `${depth} ${parent?.signature} ${tag} ${region?.node.index} ${hiddenBy?.index}`;
}

/** Filters differ only in their amounts: "Under $25", "Under $50". */
function wordingOf(piece: Piece, { isAnchor }: PricedTree): string {
  const text = piece.text.slice(0, COMPARED_LENGTH);
  return isAnchor([piece]) ? text.replace(/\d+/g, '') : text;
}

function summarise(node: PageNode, all: Piece[], source: PricedTree, { images }: PageFacts): RecordSummary {
  const [from, to] = [all[0]?.index ?? 0, (all.at(-1)?.index ?? -1) + 1];
  const pieces = all.slice(0, SAMPLED_PIECES);
  const own = new Set(node.block.tag === 'pre' ? all : undefined);
  const amounts = between(source.amounts, from, to).filter(
    (each) => own.size === 0 || own.has(each.pieces[each.first]!),
  );
  const worded = pieces.filter(
    (piece) =>
      (piece.text.length > LONGEST_LABEL / 2 || !source.isAnchor([piece])) &&
      /\p{L}{2}/u.test(piece.text.slice(0, 50)),
  );
  return {
    node,
    amounts,
    worded,
    text: worded.map((piece) => wordingOf(piece, source)).join(' '),
    hasImage: countBetween(images, Math.min(from, node.index), Math.max(to, node.end)) > 0,
    size: all.length,
    values: new Set(amounts.map(({ amount }) => amount)).size,
    shape: new Set(pieces.map((piece) => piece.node.signature)),
  };
}

/** Whether two of its amounts are marked up alike, with the words of another item between them. */
function holdsSeveralItems({ amounts, worded }: RecordSummary): boolean {
  const sortOfAmount = ({ node }: AmountCandidate): string =>
    `${node.depth} ${node.signature} ${node.parent?.signature}`;
  const [first, ...rest] = amounts.slice(0, SAMPLED_PIECES);
  const next =
    first &&
    rest.find((other) => other.amount !== first.amount && sortOfAmount(other) === sortOfAmount(first));
  return (
    next !== undefined &&
    between(worded, first!.index + 1, next.index).some(({ text }) => text.length > LONGEST_LABEL / 2)
  );
}

function namesSeller(node: PageNode): boolean {
  const { parent, tree } = node;
  return (
    node.namedAs(FIELD_WORDS).has('seller') || (tree.isData && parent!.namedAs(FIELD_WORDS).has('seller'))
  );
}

/** What the records are like, and how like each other. */
function recordFeatures(records: RecordSummary[]): Features {
  const typical = records[records.length >> 1]!;
  const likeness = records.map(({ shape }) => overlap(shape, typical.shape));
  const sizes = records.map(({ size }) => size || 1);
  const wordings = records.map(({ text }) => text);
  const isNamed = ({ node }: Piece): boolean => node.namedAs(FIELD_WORDS).has('name');
  return {
    'record: pieces': logScale(median(sizes)),
    'record: has words': mean(records, ({ worded }) => worded.length > 0),
    'record: round and brief': mean(
      records,
      ({ amounts, size }) => size <= 3 && amounts.every(({ value }) => value % 5 === 0),
    ),
    'alike: same words': records.length > 1 && new Set(wordings).size === 1,
    'record: has link': mean(records, ({ worded }) => worded.some(({ node }) => node.link)),
    'record: has image': mean(records, ({ hasImage }) => hasImage),
    'record: has heading': mean(records, ({ worded }) => worded.some(({ node }) => node.heading)),
    'record: has name': mean(records, ({ worded }) => worded.some(isNamed)),
    'record: values': mean(records, ({ values }) => logScale(values - 1)),
    'record: many values': mean(records, ({ values }) => values > 3),
    'record: several items': mean(records, holdsSeveralItems),
    'record: control': mean(records, ({ amounts }) => amounts.every(({ node }) => node.control)),
    'alike: distinct words': distinctShare(wordings),
    'alike: worst shape': Math.min(...likeness),
    'alike: spread': logScale(Math.max(...sizes) / Math.min(...sizes) - 1),
  };
}

/** The regions around a node. A "sidebar" or a "menu" that holds much of the page's text is the page's frame. */
function regionKindsOf(node: PageNode): Set<string> {
  const { pieces } = node.tree;
  const kinds = new Set<string>();
  for (let region = node.region; region; region = region.outer) {
    const isLarge =
      countBetween(pieces, region.node.index, region.node.end) >
      Math.max(FRAME.pieces, FRAME.share * pieces.length);
    kinds.add(isLarge && region.kind !== 'related' && region.kind !== 'carousel' ? 'frame' : region.kind);
  }
  return kinds;
}

/** Whether hardly any amounts stand between a control and an end of a list. */
function isNextTo(control: number | undefined, end: number, amounts: AmountCandidate[]): boolean {
  return control !== undefined && Math.abs(countBetween(amounts, control, end)) <= 1;
}

/** Where in the page some markup stands. */
function placeFeatures(
  { nodes, source }: ListCandidate,
  records: RecordSummary[],
  { heading, alike, controls }: PageFacts,
): Features {
  const { tree, amounts } = source;
  const [first, last] = [nodes[0]!, nodes.at(-1)!];
  const top = commonAncestor(first, last);
  const pieces = mean(nodes, ({ index, end }) => countBetween(tree.pieces, index, end)) * nodes.length;
  const parents = new Set(nodes.map(({ parent }) => parent)).size;
  const features: Features = {
    'size: text': pieces / tree.pieces.length,
    'size: text, in proportion': Math.log((pieces + 1) / tree.pieces.length) / 2,
    'size: of its sort': Math.min(1, nodes.length / alike.get(sortOf(nodes[nodes.length >> 1]!))!.length),
    'place: one parent': parents === 1,
    'place: parents': parents / nodes.length,
    'place: pager after': isNextTo(
      controls.pagers[positionOf(controls.pagers, last.end)]?.index,
      last.end,
      amounts,
    ),
    'place: sorter before': isNextTo(
      controls.sorters[positionOf(controls.sorters, first.index) - 1]?.index,
      first.index,
      amounts,
    ),
    'place: reach': logScale(first.depth - top.depth - 1),
    'place: hidden alone': mean(records, ({ node }) => !isShown(node, top)),
  };
  if (heading) {
    features['place: before heading'] = last.end <= heading.index;
    features['place: around heading'] =
      first.index <= heading.index &&
      heading.index < last.end &&
      records.some(({ worded }) => !worded.some(({ node }) => node.heading?.tag === 'h1'));
    features['place: holds heading'] = nodes.length === 1 && first.holds(heading);
  }
  for (const { node } of records) {
    for (const kind of regionKindsOf(node)) {
      features[`region: ${kind}`] = Number(features[`region: ${kind}`] ?? 0) + 1 / records.length;
    }
  }
  features['region: mixed'] = new Set(records.map(({ node }) => node.parent?.region?.kind)).size > 1;
  return features;
}

function dataFeatures(
  { nodes, source }: ListCandidate,
  records: RecordSummary[],
  { shown }: PageFacts,
): Features {
  const { origin } = source.tree as DataTree;
  return {
    'data: body': origin.source === 'body',
    'data: embedded': origin.source !== 'body',
    'data: linked': origin.source === 'json-ld',
    'data: nested': nodes[0]!.parent !== nodes.at(-1)!.parent,
    'data: plain value': typeof nodes[0]!.value !== 'object',
    'data: also shown': mean(records, ({ amounts }) => amounts.some(({ amount }) => shown.has(amount))),
  };
}

function candidateFeatures(candidate: ListCandidate, facts: PageFacts): Features {
  const { nodes, extent, source } = candidate;
  let count = nodes.length;
  let records: RecordSummary[];
  if (extent === 'node') {
    records = sample(nodes, SAMPLED_RECORDS).map((node) => {
      if (!facts.summaries.has(node)) facts.summaries.set(node, summarise(node, node.pieces, source, facts));
      return facts.summaries.get(node)!;
    });
  } else {
    const all = buildCandidateRecords(candidate);
    count = all.length;
    records = sample(all, SAMPLED_RECORDS).map(({ node, pieces }) =>
      summarise(node, pieces.toSorted(inPageOrder), source, facts),
    );
  }
  if (records.length === 0) return { 'size: none': true };
  const features = Object.assign(
    recordFeatures(records),
    source.tree.isData ? dataFeatures(candidate, records, facts) : placeFeatures(candidate, records, facts),
  );
  features[`extent: ${extent}`] = extent !== 'node';
  features['size: count'] = logScale(Math.min(count, 100)) * 3;
  features['size: one'] = count === 1;
  features['record: seller of the product'] =
    facts.declaresProduct &&
    count > 2 &&
    mean(records, ({ worded, node }) => namesSeller(node) || worded.some((piece) => namesSeller(piece.node)));
  return features;
}

/** The evidence for each candidate and, last, for the page having no list. */
export function listCandidateFeatures(candidates: ListCandidate[], content: Content): Features[] {
  const { tree } = content;
  const product = findDeclaredProduct(content);
  const facts: PageFacts = {
    shown: new Set(tree.isData ? [] : pageAmounts(content).map(({ amount }) => amount)),
    declaresProduct: product !== undefined,
    heading: tree.isData
      ? undefined
      : tree.byTag('h1').find((node) => isShown(node) && node.pieces.length > 0),
    images: tree.isData ? [] : tree.byTag('img'),
    controls: findListControls(content),
    alike: Map.groupBy(
      new Set(candidates.flatMap(({ nodes, source }) => (source.tree.isData ? [] : nodes))),
      sortOf,
    ),
    summaries: new Map(),
  };
  const none = {
    'none: always': true,
    'none: one product': product !== undefined,
  };
  return [...candidates.map((candidate) => candidateFeatures(candidate, facts)), none];
}

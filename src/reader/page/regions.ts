import { REGION_WORDS } from '../lexicon/regions.ts';
import { spellOut } from './naming.ts';
import { closest, type DocumentTree, type PageNode, type RegionKind } from './tree.ts';

type ElementNode = PageNode & { tree: DocumentTree };

const BY_TAG_OR_ROLE = new Map<string, RegionKind>([
  ['nav', 'navigation'],
  ['navigation', 'navigation'],
  ['menu', 'navigation'],
  ['menubar', 'navigation'],
  ['banner', 'navigation'],
  ['select', 'navigation'],
  ['contentinfo', 'footer'],
  ['aside', 'sidebar'],
  ['complementary', 'sidebar'],
  ['dialog', 'dialog'],
]);
const NEVER_A_REGION = new Set(['', 'html', 'body', 'main']);
const SECTIONS = new Set(['article', 'li', 'main', 'section']);
const HEADING_TAG = /^h[2-6]$/;
const LONGEST_HEADING = 80;
/** A heading stands within this many nodes of the start of its section. */
const HEADING_REACH = 12;
/** An element with this many nodes, and this share of the page's, is the frame of the page. */
const FRAME = { nodes: 300, share: 0.6 };

function regionOfName(name: string): RegionKind | undefined {
  const concepts = REGION_WORDS.conceptsIn(spellOut(name), 'markup');
  return concepts.has('surroundings') ? undefined : ([...concepts][0] as RegionKind | undefined);
}

function regionByNames(node: ElementNode): RegionKind | undefined {
  for (const name of node.classes) {
    const kind = node.tree.cached(regionOfName, name);
    if (kind) return kind;
  }
  const id = node.attribute('id');
  return id ? regionOfName(id) : undefined;
}

/** Cards have headers too, so the page's own is the first, and is followed by its main content. */
function regionByLandmark(node: ElementNode): RegionKind | undefined {
  if ((node.tag !== 'footer' && node.tag !== 'header') || closest(node, ({ tag }) => SECTIONS.has(tag))) {
    return undefined;
  }
  if (node.tag === 'footer') return 'footer';
  const isFirst = node.index === node.tree.document.nthTag('header', 0)?.index;
  return isFirst && node.tree.landmarks.some(({ index }) => index >= node.end) ? 'navigation' : undefined;
}

function announcesRelated({ tree }: ElementNode, index: number): boolean {
  const { document } = tree;
  if (!HEADING_TAG.test(document.tagAt(index)) || document.endAt(index) - index > HEADING_REACH) return false;
  const text = document.textAt(index).trim();
  if (text.length > LONGEST_HEADING || tree.nodeAt(index).link || tree.nodeAt(index).pieces[0]?.node.link) {
    return false;
  }
  return tree.conceptsIn(REGION_WORDS, text).has('related');
}

/** Whether the node opens with, or directly follows, a heading such as "You may also like". */
function isHeadedAsRelated(node: ElementNode): boolean {
  const { document } = node.tree;
  const before = document.tree.previousElementSibling(node.index);
  if (before > 0 && announcesRelated(node, before)) return true;
  const end = Math.min(node.end, node.index + HEADING_REACH);
  for (let index = node.index + 1; index < end; index++) {
    if (HEADING_TAG.test(document.tagAt(index))) return announcesRelated(node, index);
    if (document.typeAt(index) === 'text' && document.textAt(index).trim() !== '') return false;
  }
  return false;
}

/** Whatever it is called, a node that holds the page's heading, or is the page's frame, is no region. */
function holdsSubject(node: ElementNode, kind: RegionKind): boolean {
  const mayBeFrame = node.tag === 'div' && (kind === 'sidebar' || kind === 'dialog' || kind === 'navigation');
  const isFrame = node.end - node.index > Math.max(FRAME.nodes, FRAME.share * node.tree.root.end);
  return (mayBeFrame && isFrame) || node.tree.landmarks.some((landmark) => node.holds(landmark));
}

/** What region the node itself is, by its tag, role, names or heading. */
export function classifyRegion(node: ElementNode): RegionKind | undefined {
  if (NEVER_A_REGION.has(node.tag)) return undefined;
  const named =
    regionByLandmark(node) ?? BY_TAG_OR_ROLE.get(node.attribute('role') ?? node.tag) ?? regionByNames(node);
  // A sidebar may hold anything, the price too, so its heading says more.
  const kind = (named === undefined || named === 'sidebar') && isHeadedAsRelated(node) ? 'related' : named;
  return kind && !holdsSubject(node, kind) ? kind : undefined;
}

/** The kinds of all the regions that a node stands in, the innermost first. */
export function regionsAround(node: PageNode): RegionKind[] {
  const kinds: RegionKind[] = [];
  for (let region = node.region; region; region = region.outer) kinds.push(region.kind);
  return kinds;
}

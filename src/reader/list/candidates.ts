import { AMOUNT_WORDS } from '../lexicon/amounts.ts';
import { type AmountCandidate, findAmountCandidates, pageAmounts } from '../page/amounts.ts';
import type { Content } from '../page/content.ts';
import type { MarkupNode } from '../page/markup-tree.ts';
import { splitLines } from '../page/text.ts';
import { countBetween, inPageOrder, type PageNode, type PageTree, type Piece } from '../page/tree.ts';
import { embeddedTrees } from '../page/trees.ts';
import { findRepeats, type Repeat } from '../records/find.ts';
import type { AnchorTest } from '../records/record.ts';
import { buildPageRecords, type Extent } from '../records/records.ts';
import { cellsOfRow } from '../records/table-parts.ts';
import { sample, share } from '../statistics.ts';
import { isPriceHeader } from './items.ts';

/** A tree of the page, and the amounts in it. */
export interface PricedTree {
  tree: PageTree;
  amounts: AmountCandidate[];
  isAnchor: AnchorTest;
}

/** Some repeated nodes that may be the page's list. */
export interface ListCandidate {
  source: PricedTree;
  nodes: PageNode[];
  extent: Extent;
}

/** A page with more amounts than this is no search with a single result. */
const MOST_AMOUNTS_FOR_ONE_ITEM = 10;
const LEVELS_FOR_ONE_ITEM = 5;
const ROWS_SEARCHED_FOR_HEADERS = 5;
const SAMPLED = 8;
const MENTIONS_PRICE = /pric[ei]|preis|prix|precio|pre[cç]o|prezzo|prijs|cena/i;

export function mentionsPrice(text: string): boolean {
  return MENTIONS_PRICE.test(text);
}

export function pricedTree(tree: PageTree, amounts: AmountCandidate[]): PricedTree {
  const openings = new Set(amounts.map(({ pieces, first }) => pieces[first]));
  return { tree, amounts, isAnchor: (pieces) => pieces.some((piece) => openings.has(piece)) };
}

/** Under a header that says "Price", whole numbers need no currency mark. */
function amountsUnderHeaders(content: Content, known: AmountCandidate[]): AmountCandidate[] {
  const holdsAmount = ({ index, end }: PageNode): boolean => countBetween(known, index, end) > 0;
  return content.tree.byTag('table').flatMap((table) => {
    const opening = table.pieces.slice(0, SAMPLED * ROWS_SEARCHED_FOR_HEADERS);
    if (!opening.some(({ text }) => text.length < 40 && table.tree.cached(isPriceHeader, text))) return [];
    const rows = table.children
      .flatMap(({ children }) => children)
      .filter((row) => row.tag === 'tr' && !holdsAmount(row));
    const cells = rows.flatMap((row) => cellsOfRow(row as MarkupNode));
    const priced = cells.filter(({ header }) => header && table.tree.cached(isPriceHeader, header));
    return priced.flatMap(({ pieces }) => findAmountCandidates(pieces, content.money, () => true));
  });
}

/** Whether pieces may give an item its name: they have words, and are not just an amount's. */
function hasWords(pieces: Piece[], isAnchor: AnchorTest): boolean {
  return pieces.some((piece) => !isAnchor([piece]) && /\p{L}{3}/u.test(piece.text));
}

function findExtents(nodes: Repeat, { isAnchor }: PricedTree): Extent[] {
  const pairs = sample(nodes.map((_, at) => at).slice(1), SAMPLED).map(
    (at) => [nodes[at - 1]!, nodes[at]!] as const,
  );
  const siblings = pairs.filter(([one, next]) => one.parent === next.parent);
  const extents: Extent[] = ['node'];
  const isParted = ([one, next]: readonly [PageNode, PageNode]): boolean =>
    hasWords(one.tree.piecesBetween(one.end, next.index), isAnchor);
  if (siblings.length >= pairs.length / 2 && share(siblings, isParted) > 0.5) extents.push('before', 'after');
  if (siblings.length > 0 && nodes[0]!.tag === 'td') extents.push('above');
  return extents;
}

function hasLinesBetween(block: PageNode, { isAnchor }: PricedTree): boolean {
  return share(splitLines(block.pieces), isAnchor) <= 0.5;
}

/** Blocks in which line breaks, and no elements, part the items. */
function byLines(source: PricedTree): ListCandidate[] {
  const counts = Map.groupBy(source.amounts, ({ node }) => node.block);
  const blocks = [...counts].flatMap(([block, amounts]) => {
    const isBroken = amounts.some(({ pieces, first }, at) => {
      const before = amounts[at - 1];
      return (
        before?.pieces === pieces &&
        pieces.slice(before.first + 1, first + 1).some(({ gap }) => gap === 'line')
      );
    });
    return isBroken ? block : [];
  });
  const own = new Set(blocks);
  const groups = [
    ...blocks.map((block) => [block]),
    ...findRepeats(blocks).filter(([first]) => own.has(first!)),
  ];
  return groups.flatMap((nodes) =>
    (hasLinesBetween(nodes[0]!, source) ? (['line', 'lines before'] as const) : (['line'] as const)).map(
      (extent): ListCandidate => ({ source, nodes, extent }),
    ),
  );
}

/** A search may have one result, and then nothing repeats. */
function loneItems(source: PricedTree): ListCandidate[] {
  const nodes = new Set<PageNode>();
  for (const { node } of source.amounts.length <= MOST_AMOUNTS_FOR_ONE_ITEM ? source.amounts : []) {
    for (let at = node, level = 0; at.depth > 2 && level < LEVELS_FOR_ONE_ITEM; at = at.parent!, level++) {
      if (hasWords(at.pieces, source.isAnchor)) nodes.add(at);
    }
  }
  return [...nodes].map((node) => ({ source, nodes: [node], extent: 'node' }));
}

/** The candidates whose records hold some anchors. */
export function candidatesAround(source: PricedTree, anchors: PageNode[]): ListCandidate[] {
  return findRepeats(anchors).flatMap((nodes) =>
    (source.tree.isData ? (['node'] as const) : findExtents(nodes, source)).map((extent) => ({
      source,
      nodes,
      extent,
    })),
  );
}

function candidatesIn(source: PricedTree): ListCandidate[] {
  const repeated = candidatesAround(
    source,
    source.amounts.map(({ node }) => node),
  );
  return source.tree.isData ? repeated : [...repeated, ...byLines(source), ...loneItems(source)];
}

function candidatesInData(tree: PageTree, content: Content): ListCandidate[] {
  const isPriced = (node: PageNode): boolean => tree.cached(isPriceHeader, `${node.parent?.tag} ${node.tag}`);
  // App state is full of numbers and words, so only those under a key for a price are looked at.
  const pieces =
    content.format === 'html'
      ? tree.pieces.filter(
          ({ node }) =>
            node.namedAs(AMOUNT_WORDS).has('price') || node.parent?.namedAs(AMOUNT_WORDS).has('price'),
        )
      : tree.pieces;
  return candidatesIn(pricedTree(tree, findAmountCandidates(pieces, content.money, isPriced)));
}

/** The candidates in the page's body. */
export function findListCandidates(content: Content): ListCandidate[] {
  if (content.format !== 'html') return candidatesInData(content.tree, content);
  const shown = pageAmounts(content);
  const amounts = [...shown, ...amountsUnderHeaders(content, shown)].sort(inPageOrder);
  return candidatesIn(pricedTree(content.tree, amounts));
}

/** The candidates in the data inside an HTML page. Parsing it is slow, so they are asked for last. */
export function findEmbeddedCandidates(content: Content): ListCandidate[] {
  return embeddedTrees(content, mentionsPrice).flatMap((tree) => candidatesInData(tree, content));
}

/** A candidate's records; with `most`, no more than that many, evenly spread. */
export function buildCandidateRecords(
  { nodes, extent, source }: ListCandidate,
  most: number = Infinity,
): ReturnType<typeof buildPageRecords> {
  if (extent === 'node') return buildPageRecords(sample(nodes, most), extent, source.isAnchor);
  return sample(buildPageRecords(nodes, extent, source.isAnchor), most);
}

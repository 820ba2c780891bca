import { findAmountCandidates } from '../page/amounts.ts';
import type { Content } from '../page/content.ts';
import type { DataTree } from '../page/data-tree.ts';
import { countBetween, type PageNode, type PageTree } from '../page/tree.ts';
import { embeddedTrees } from '../page/trees.ts';
import { followLocator, makeLocator } from '../recipe/record-locator.ts';
import { buildPageRecords } from '../records/records.ts';
import { bestOf } from '../statistics.ts';
import { type ListCandidate, mentionsPrice } from './candidates.ts';
import { type ListItem, readItems } from './items.ts';
import { moneyContextFor } from './offers.ts';
import type { ListSource } from './recipe.ts';

/** How to find a candidate's records again. */
export function locateCandidate({ source: { tree, amounts }, nodes, extent }: ListCandidate): ListSource {
  const holdsAmount = ({ index, end }: PageNode): boolean => countBetween(amounts, index, end) > 0;
  const locator = makeLocator(nodes, holdsAmount);
  return tree.isData ? { block: (tree as DataTree).origin.source, locator, extent } : { locator, extent };
}

function treesOf({ block }: ListSource, content: Content): PageTree[] {
  if (block !== undefined && block !== 'body') return embeddedTrees(content, mentionsPrice, block);
  return content.tree.isData === (block === 'body') ? [content.tree] : [];
}

/** The repeated nodes at a source. Of several blocks of data that have some, the longest list counts. */
export function followSource(source: ListSource, content: Content): PageNode[] {
  const lists = treesOf(source, content).map((tree) => followLocator(tree, source.locator));
  return bestOf(lists, ({ length }) => length) ?? [];
}

/** The items at a source; none if the page is of another format. */
export function readSource(source: ListSource, content: Content, pinned?: string[]): ListItem[] {
  const nodes = followSource(source, content);
  const money = moneyContextFor(content, nodes[0]);
  const records = buildPageRecords(
    nodes,
    source.extent,
    (pieces) => findAmountCandidates(pieces, money).length > 0,
  );
  return readItems(records, money, pinned);
}

import { TidemarkError } from '../../error.ts';
import { quoted } from '../../text/phrases.ts';
import { findMoney, parseMoney } from '../../values/money.ts';
import { type FieldHint, OFFER_FIELDS } from '../hints/hints.ts';
import { type HintMatch, requireHint, resolveHint } from '../hints/resolve.ts';
import { findAmountCandidates } from '../page/amounts.ts';
import type { Content } from '../page/content.ts';
import type { PageNode } from '../page/tree.ts';
import { slotOf } from '../records/columns.ts';
import {
  candidatesAround,
  findEmbeddedCandidates,
  findListCandidates,
  type ListCandidate,
  pricedTree,
} from './candidates.ts';
import { type LearnedList, learnFields } from './fields.ts';
import type { ListItem } from './items.ts';
import { readItemCells } from './names.ts';
import { choosePrices, pinnedTo } from './prices.ts';
import { rankCandidates } from './rank.ts';
import { locateCandidate, readSource } from './source.ts';

type Matches = Map<string, HintMatch[]>;

const MATCHES_TRIED = 5;

function findItemAt(items: ListItem[], { node }: HintMatch): ListItem | undefined {
  const holds = ({ parts }: ListItem): boolean =>
    parts.some((part) =>
      part.isPartial ? part.pieces.some((piece) => piece.node === node) : part.node.holds(node!),
    );
  return node?.tree === items[0]?.node.tree ? items.find(holds) : undefined;
}

function findSlot(items: ListItem[], matches: HintMatch[]): string | undefined {
  for (const match of matches) {
    const item = findItemAt(items, match);
    const cells = item
      ? readItemCells(item).filter(({ node }) => node.holds(match.node!) || match.node!.holds(node))
      : [];
    const cell =
      cells.findLast(({ text }) => text === match.text) ??
      cells.findLast(({ text }) => text.includes(match.text));
    if (cell) return cell.slot;
  }
  return undefined;
}

/** The slot to take the prices from; null if the hint agrees with the reader's own choice. */
function findPriceSlot(items: ListItem[], matches: HintMatch[], content: Content): string | null | undefined {
  const { prices } = choosePrices(items);
  for (const match of matches) {
    const [item, node] = [findItemAt(items, match), match.node!];
    if (!item) continue;
    const wanted = parseMoney(match.text, content.money)?.amount;
    const pointedAt = item.amounts.filter((amount) => node.holds(amount.node) || amount.node.holds(node));
    const usual = prices[items.indexOf(item)];
    // A hint that takes in an old and a new price says where the price is, not which it is.
    const takesInSeveral = findMoney(match.text, content.money).length > 1;
    if (usual?.mark && pointedAt.includes(usual) && (usual.amount === wanted || takesInSeveral)) return null;
    const price = pointedAt.find(({ amount }) => amount === wanted) ?? pointedAt[0];
    const part = item.parts.find((each) => each.node.holds(node));
    return price?.slot ?? (part && wanted ? slotOf(node.pieces[0]?.node ?? node, part) : undefined);
  }
  return undefined;
}

function readAsHinted(candidate: ListCandidate, matches: Matches, content: Content): LearnedList | undefined {
  const source = locateCandidate(candidate);
  let items = readSource(source, content);
  const price = matches.has('amount') ? findPriceSlot(items, matches.get('amount')!, content) : undefined;
  const [title, availability] = ['name', 'availability'].map((field) =>
    findSlot(items, matches.get(field) ?? []),
  );
  if ([price, title, availability].filter((slot) => slot !== undefined).length < matches.size)
    return undefined;
  const pinned = typeof price === 'string' ? [price] : undefined;
  if (pinned) items = readSource(source, content, pinned);
  const choice = choosePrices(items, {}, pinned && pinnedTo(pinned));
  const isComparison = title === undefined ? undefined : false;
  return learnFields(source, items, choice, content, {
    title,
    isComparison,
    availability,
    isPinned: pinned && true,
  });
}

/** The user may point at a bare number that nothing calls a price, so every number is an anchor. */
function candidatesOfNumbers({ tree }: PageNode, content: Content): ListCandidate[] {
  const numbers = findAmountCandidates(tree.pieces, content.money, () => true);
  return candidatesAround(
    pricedTree(tree, numbers),
    numbers.map(({ node }) => node),
  );
}

/** Whether a candidate may hold a node, and stands wholly in that node's part of the page. */
function isAround({ nodes, extent, source }: ListCandidate, match: PageNode): boolean {
  if (match.tree !== source.tree || new Set(nodes.map(({ parent }) => parent?.region?.kind)).size > 1)
    return false;
  return extent === 'above' || nodes.some((node) => (extent === 'node' ? node : node.parent!).holds(match));
}

/** Reads the list that the user pointed into, with the fields that they pointed at. */
export function learnAsHinted(content: Content, hints: Record<string, FieldHint>): LearnedList {
  const matches: Matches = new Map();
  for (const [field, hint] of Object.entries(hints)) {
    if (!OFFER_FIELDS.includes(field)) {
      throw new TidemarkError(
        'invalid',
        `A list has no field ${quoted(field)}; give amount, name or availability.`,
      );
    }
    requireHint(content, field, hint);
    matches.set(field, resolveHint(content, hint).slice(0, MATCHES_TRIED));
  }

  const all = [...matches.values()].flat();
  const pointedAt = all.flatMap(({ node }) => node ?? []);
  const holdsMatch = (candidate: ListCandidate): boolean =>
    pointedAt.some((node) => isAround(candidate, node));
  const finders = [
    (): ListCandidate[] => findListCandidates(content),
    (): ListCandidate[] => findEmbeddedCandidates(content),
    (): ListCandidate[] => (pointedAt[0] ? candidatesOfNumbers(pointedAt[0], content) : []),
  ];
  for (const find of finders) {
    for (const candidate of rankCandidates(find().filter(holdsMatch), content)) {
      const list = readAsHinted(candidate, matches, content);
      if (list && list.entries.length > 1) return list;
    }
  }
  throw new TidemarkError(
    'invalid',
    `${quoted(all[0]?.text ?? '')} is not in a list of items that have names and prices.`,
  );
}

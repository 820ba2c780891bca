import { AMOUNT_WORDS } from '../lexicon/amounts.ts';
import type { Content } from '../page/content.ts';
import { isShown } from '../page/text.ts';
import type { PageTree, Piece } from '../page/tree.ts';
import { ownNodes } from '../ranking/amount-features.ts';
import { median } from '../statistics.ts';
import type { ItemAmount, ListItem } from './items.ts';
import { readItemCells, readName } from './names.ts';
import type { List, ListEntry } from './offers.ts';
import { QUALIFYING_TERMS, termsOf } from './labels.ts';
import { rememberedTitle } from './profile.ts';
import type { ListProfile, RememberedItem } from './recipe.ts';

/** An item of the last reading, found again. */
export interface MatchedItem {
  before: RememberedItem;
  entry: ListEntry;
}

/** How a reading's prices compare with the remembered ones. */
export interface MemoryComparison {
  matched: MatchedItem[];
  /** The old price is the price still, or is shown as the one before a sale. */
  confirmed: MatchedItem[];
  /** The old price is still shown as a plain price, and yet another amount was read. */
  displaced: MatchedItem[];
  /** What was read is an amount that used not to be the price. */
  promoted: MatchedItem[];
  /** The median of new price over old price. */
  ratio: number;
}

function conceptsOf(amount: ItemAmount): string[] {
  return [...termsOf(amount), ...amount.node.tree.conceptsIn(AMOUNT_WORDS, amount.header, 'markup')];
}

/** Whether the page itself says that an amount is not the price. */
export function isRuledOut(amount: ItemAmount, { node }: ListItem): boolean {
  const concepts = conceptsOf(amount);
  return (
    amount.digits.isStruck ||
    !isShown(amount.digits, node) ||
    QUALIFYING_TERMS.some((term) => concepts.includes(term))
  );
}

function isCalledCurrent(amount: ItemAmount): boolean {
  return (
    conceptsOf(amount).includes('current') ||
    ownNodes(amount).some((node) => node.namedAs(AMOUNT_WORDS).has('current'))
  );
}

function isOnSale({ before, entry: { item, price } }: MatchedItem): boolean {
  const old = item.amounts.filter(({ amount }) => amount === before.amount);
  if (!price || old.length === 0 || price.value >= old[0]!.value) return false;
  return isCalledCurrent(price) || old.some((amount) => isRuledOut(amount, item));
}

function isDisplaced(matched: MatchedItem): boolean {
  const {
    before,
    entry: { item },
  } = matched;
  const old = item.amounts.filter(({ amount }) => amount === before.amount);
  return old.length > 0 && !old.some((amount) => isRuledOut(amount, item)) && !isOnSale(matched);
}

export function compareWithMemory({ entries }: List, { sample }: ListProfile): MemoryComparison {
  const byTitle = Map.groupBy(entries, ({ title }) => rememberedTitle(title));
  const matched = sample.flatMap((before): MatchedItem[] => {
    const alike = byTitle.get(before.title) ?? [];
    const entry = alike.find(({ offer }) => offer.amount === before.amount) ?? alike[0];
    return entry ? [{ before, entry }] : [];
  });
  const changed = matched.filter(({ before, entry }) => entry.offer.amount !== before.amount);
  const ratios = matched.flatMap(({ before, entry: { price } }) =>
    price && before.amount ? price.value / Number(before.amount) : [],
  );
  return {
    matched,
    confirmed: matched.filter((each) => !changed.includes(each) || isOnSale(each)),
    displaced: changed.filter(isDisplaced),
    promoted: changed.filter(
      ({ before, entry: { price } }) => price && before.others?.includes(price.amount),
    ),
    ratio: median(ratios) || 1,
  };
}

/** For each item that shows a remembered title: which, and in what slots. */
export function recogniseItems(
  items: ListItem[],
  { sample }: ListProfile,
): Map<ListItem, { before: RememberedItem; slots: string[] }> {
  const byTitle = new Map(sample.map((before) => [before.title, before]));
  const recognised = new Map<ListItem, { before: RememberedItem; slots: string[] }>();
  for (const item of items) {
    for (const cell of readItemCells(item)) {
      const inside = item.amounts.findLast(({ index }) => cell.pieces.some((piece) => piece.index === index));
      const texts = new Set([readName(cell, item, undefined), readName(cell, item, inside)]);
      const before = [...texts]
        .map((text) => byTitle.get(item.node.tree.cached(rememberedTitle, text)))
        .find(Boolean);
      if (!before) continue;
      if (!recognised.has(item)) recognised.set(item, { before, slots: [] });
      if (recognised.get(item)!.before === before) recognised.get(item)!.slots.push(cell.slot);
    }
  }
  return recognised;
}

/** The pieces of a tree that are remembered titles. */
function findTitlePieces(tree: PageTree, remembered: RememberedItem[]): Piece[] {
  const titles = new Set(remembered.map(({ title }) => title));
  return tree.pieces.filter(({ text }) => titles.has(tree.cached(rememberedTitle, text)));
}

/** How many of some remembered items the page shows, outside its menus and suggestions. */
export function countShown(remembered: RememberedItem[], { tree, format }: Content): number {
  const pieces = format === 'html' ? findTitlePieces(tree, remembered) : [];
  return new Set(pieces.filter(({ node }) => isShown(node) && !node.region).map(({ text }) => text)).size;
}

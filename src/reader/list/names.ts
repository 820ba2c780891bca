import { clip, ELLIPSIS } from '../../text/tidy.ts';
import { FIELD_WORDS } from '../lexicon/fields.ts';
import type { ConceptOf } from '../lexicon/lexicon.ts';
import { LIST_WORDS } from '../lexicon/lists.ts';
import { spellOut } from '../page/naming.ts';
import { FORMATTING_TAGS, isShown } from '../page/text.ts';
import type { PageNode, Piece } from '../page/tree.ts';
import { readCells, type RecordCell } from '../records/columns.ts';
import { bestOf, commonest } from '../statistics.ts';
import { headerOf, type ItemAmount, type ListItem } from './items.ts';

export type FieldConcept = ConceptOf<typeof FIELD_WORDS>;

const LONGEST_NAME = 300;
const LONGEST_BADGE = 24;
const LOOSE_START = /^[\s\-–—:|,.·…)]+/;
const LOOSE_END = new Set(' -–—:|,.·…(@');
const NOTHING: ReadonlySet<FieldConcept> = new Set();

/** What a cell's header or keys say that it holds. In data, the last key that says anything decides. */
export function fieldOf({ node, part, attribute }: RecordCell): ReadonlySet<FieldConcept> {
  const header = attribute ? '' : headerOf(node, part);
  return header ? node.tree.conceptsIn(FIELD_WORDS, node.tree.cached(spellOut, header), 'markup') : NOTHING;
}

function isBadge({ node, text }: Piece): boolean {
  if (text.length > LONGEST_BADGE || node.tag === 'a' || FORMATTING_TAGS.has(node.tag)) return false;
  return node.tree.conceptsIn(LIST_WORDS, text).has('badge') || node.namedAs(LIST_WORDS).has('badge');
}

/** What is hidden, only spoken or a badge is no part of a name. */
function trim(pieces: Piece[], holder: PageNode): Piece[] {
  if (pieces.length === 1) return pieces;
  const isAside = ({ node }: Piece): boolean => !isShown(node, holder) || (node.isSpoken && !holder.isSpoken);
  return pieces.filter((piece) => piece.node === holder || !(isAside(piece) || isBadge(piece)));
}

export function readItemCells(item: ListItem, slots?: readonly string[]): RecordCell[] {
  return readCells(item, { slots, trim });
}

/** Without the dots, dashes and words that lead up to a price. */
function trimLead(lead: string): string {
  let end = lead.length;
  while (end > 0 && LOOSE_END.has(lead[end - 1]!)) end--;
  const text = lead.slice(0, end);
  const lastWord = text.slice(text.lastIndexOf(' ') + 1);
  return LIST_WORDS.has(lastWord, 'leadsToPrice') ? trimLead(text.slice(0, -lastWord.length)) : text;
}

/** Where an amount starts in a cell's text, whose pieces are joined otherwise than the amount's. */
function offsetOf({ pieces, first, start }: ItemAmount, { text }: RecordCell): number {
  const { text: own } = pieces[first]!;
  const at = text.indexOf(own);
  return at === -1 ? -1 : at + start;
}

/** A classified ad has its price in its title, and its name must not change when the price does. */
function withoutPrice(cell: RecordCell, { amounts }: ListItem, price: ItemAmount): string {
  const { text, pieces } = cell;
  const inside = amounts.filter(
    (amount) => pieces.some(({ index }) => index === amount.index) && offsetOf(amount, cell) >= 0,
  );
  const endsInPrice = inside.some(
    ({ amount, mark, written }) => mark && amount === price.amount && text.endsWith(written),
  );
  if (!inside.includes(price) && !endsInPrice) {
    const leadsUp =
      price.pieces[price.first]!.gap !== 'line' && price.pieces[price.first - 1] === pieces.at(-1);
    return leadsUp && !ELLIPSIS.test(text.slice(-4).replace('....', '')) ? trimLead(text) : text;
  }
  const before = trimLead(text.slice(0, Math.min(LONGEST_NAME, offsetOf(inside[0]!, cell))));
  if (/\p{L}{3}/u.test(before)) return before.replace(LOOSE_START, '');
  const { pieces: all, last, end } = inside.at(-1)!;
  const closing = text.lastIndexOf(all[last]!.text);
  return closing === -1
    ? ''
    : trimLead(text.slice(closing + end, closing + end + LONGEST_NAME).replace(LOOSE_START, ''));
}

/** A cell's text as a name. One that is cut short is often whole in a `title`. */
export function readName(cell: RecordCell, item: ListItem, price: ItemAmount | undefined): string {
  const text = price ? withoutPrice(cell, item, price) : cell.text;
  if (!ELLIPSIS.test(text.slice(-3))) return clip(text, LONGEST_NAME);
  const beginning = text.replace(ELLIPSIS, '').trim();
  const titles = [cell.node, cell.pieces[0]?.node.link].map((node) => node?.attribute('title')?.trim());
  return clip(titles.find((title) => title?.startsWith(beginning)) ?? text, LONGEST_NAME);
}

/** A slot without the number that tells it from others in the same kind of node. */
export function baseSlot(slot: string): string {
  return slot.endsWith(')') ? slot.replace(/ \(\d+\)$/, '') : slot;
}

/**
 * Each item's cell in the first of some slots that it has. Where an item has more cells of that sort than most
 * do, a badge may have pushed its name along; the name is then the one that other items do not repeat.
 */
export function findCells(rows: RecordCell[][], slots: string[]): (RecordCell | undefined)[] {
  const found: (RecordCell | undefined)[] = rows.map(() => undefined);
  for (const slot of slots) {
    const alike = rows.map((cells) => cells.filter((cell) => baseSlot(cell.slot) === baseSlot(slot)));
    const usual = commonest(alike.map(({ length }) => length).filter(Boolean)) ?? 0;
    const counts = Map.groupBy(
      alike.some(({ length }) => length > usual) ? alike.flat() : [],
      ({ text }) => text,
    );
    for (const [row, cells] of alike.entries()) {
      const at = cells.findIndex((cell) => cell.slot === slot);
      if (at === -1 || found[row]) continue;
      const shifted = cells.slice(at, at + 1 + Math.max(0, cells.length - usual));
      found[row] = bestOf(shifted, ({ text }) => -(counts.get(text)?.length ?? 0));
    }
  }
  return found;
}

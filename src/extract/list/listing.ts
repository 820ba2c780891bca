import type { Role } from '../price/role-words.ts';
import type { JsonPath } from '../../reader/page/data/index.ts';
import type { Span } from '../text/lines.ts';
import type { ListSource } from './recipe.ts';

/**
 * Cards, table rows, CSV rows and records in data are all brought to the form below, so that fields
 * are chosen, judged and repaired in one way.
 */
export interface Listing {
  source: ListSource;
  items: Item[];
  /** The headers of a table or a CSV file, in order. */
  columns?: string[];
}

export interface Item {
  cells: Cell[];
  prices: Price[];
  /** Addresses as the page writes them. */
  links: string[];
  image?: string;
  /** What the item's pictures and links are titled; a name tends to agree with them. */
  captions: string[];
  /** The spelled-out classes of the item's own element. */
  label?: string;
  /** For a record in data: the way to it. */
  path?: () => JsonPath;
}

interface Slotted {
  /** The same for the same field of every item: a header, a key in data, or a tag with its classes. */
  slot: string;
  /** What the page calls the slot, spelled out and folded. */
  label: string;
  /** Whether the label is a header or a key. Those say more than class names do. */
  isColumn: boolean;
  span?: Span;
  /** In data: the keys from the item to the value. */
  keys?: JsonPath;
}

/** A piece of an item's text. Cells may nest: a heading is one, and so is the link inside it. */
export interface Cell extends Slotted {
  text: string;
  link?: string;
  /** `aside` is text that a shopper does not read: a picture's description, words for screen readers. */
  emphasis?: 'heading' | 'aside';
}

/** A number in an item that may be its price. */
export interface Price extends Slotted {
  amount: string;
  /** Only where the page writes one beside the number. */
  currency?: string;
  /** The number and its currency mark as they are written. */
  written: string;
  /** What the page says that it is, when that is not the price to pay. */
  role?: Role;
  /** Whether the role is only a guess, from class names or from a lower amount beside it. */
  isRoleGuessed?: boolean;
  isStruck?: boolean;
  /** "Now", "Our price". */
  isCalledCurrent?: boolean;
  /** Whether it stands in a sentence or a title. */
  isInProse?: boolean;
}

/** The slot of an item's second or later value in the same kind of element. */
export function nthSlot(slot: string, position: number): string {
  return position === 1 ? slot : `${slot} (${position})`;
}

/** Undoes `nthSlot`. */
export function firstSlot(slot: string): string {
  return slot.endsWith(')') ? slot.replace(/ \(\d+\)$/, '') : slot;
}

export function cellIn(item: Item, slots: readonly string[]): Cell | undefined {
  for (const slot of slots) {
    const cell = item.cells.find((each) => each.slot === slot);
    if (cell) return cell;
  }
  return undefined;
}

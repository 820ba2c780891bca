import type { FieldHint } from '../../reader/hints/hints.ts';
import type { Recipe } from '../../reader/reading.ts';
import type { PastPrice } from '../../store/transfer.ts';
import { tidy } from '../../text/tidy.ts';

/** A row of a file that is not imported. */
export interface Skipped {
  /** Where it is in its file: "Line 3". */
  place: string;
  subject: string;
  reason: string;
  tags?: string[];
}

/** A price that a file gives for a time. */
export interface DatedPrice extends Omit<PastPrice, 'currency'> {
  place: string;
  /** A sign or a code. What "$" means depends on the shop. */
  currencyMark: string | undefined;
}

/** A page that a file asks to have tracked. */
export interface Watch {
  place: string;
  /** What to call it in the report, where it has no title. */
  label?: string;
  /** A `SourceInput`, as far as the file is right. Nothing has checked it yet. */
  source: { url: string; title?: string; request?: { headers?: object; body?: string } } & Record<
    string,
    unknown
  >;
  /** The address with the words after it, for when it cannot be read without them. */
  longerUrl?: string;
  /** Another tracker's filter, which may select a price, another value or a whole part of the page. */
  filter?: FieldHint;
  recipe?: Recipe;
  tags?: string[];
  /** Rules for a price, as `Condition`s that nothing has checked yet. */
  priceRules?: object[];
  /** Whether the other tracker told of each change to its text. */
  tellsOfChanges?: boolean;
  paused?: boolean;
  /** What the other tracker read, which counts if the page turns out to be of one price. */
  history?: DatedPrice[];
  /** The names of the products to keep for their history, if the page is gone. */
  products?: string[];
  /** What could not be carried over, a sentence each. */
  notes?: string[];
}

export type WatchEntry = Watch | Skipped;

export interface WatchFile {
  entries: WatchEntry[];
  /** What could not be carried over, of the file as a whole. */
  notes: string[];
}

export const LEARNED_INSTEAD = 'so the page is learned by itself';

export function isSkipped(entry: object): entry is Skipped {
  return 'reason' in entry;
}

export function tagsOf(entry: WatchEntry): string[] {
  return [...new Set((entry.tags ?? []).map(tidy).filter(Boolean))];
}

import type { FieldHint } from './hints/hints.ts';
import type { Variant } from './kinds.ts';

/** Where a value stands: offsets into the page's decoded text. */
export interface Place {
  field: string;
  start: number;
  end: number;
}

/** A value that lost to the chosen one. Passing `hint` to `learn` for `field` chooses it. */
export interface RunnerUp {
  field: string;
  value: string;
  /** The words around it, for a person. */
  context: string;
  hint: FieldHint;
  place?: Place;
}

/** Records found in a page, and what is known about them. */
export interface Findings<Found, Recipe> {
  records: Found[];
  /** Plain JSON, self-contained; pass it to the next read. */
  recipe: Recipe;
  /** The probability that the records are right. Below `UNSURE`, a person should look. */
  confidence: number;
  /** How many independent locators agree on the main value. */
  support?: number;
  runnersUp?: RunnerUp[];
  /** The places of the values; for many records, of the first hundred. */
  places?: Place[];
  /** For a price: every size, colour or edition that the page prices. */
  variants?: Variant[];
  /** For a list: the address of its next page. */
  nextUrl?: string;
  /** For a list: how many items the page says that there are, where it shows only some of them. */
  total?: number;
  /** For a list with no next page: true if the page loads more of it on a press or a scroll. */
  loadsMore?: boolean;
  /** For a table: the header of the column that tells rows apart. */
  keyColumn?: string;
  /** For a guide: the zone that its clock times were read in, and who said so. */
  timezone?: { name: string; from: 'user' | 'page' | 'country' | 'language' | 'machine' | 'xmltv' };
}

export const UNSURE = 0.85;

export interface Empty {
  status: 'empty';
  reason: string;
}

/** What learning one kind gives. */
export type Learned<Found, Recipe> =
  | ({ status: 'ok' } & Findings<Found, Recipe>)
  /** A list that is known to have no items has a recipe, which reads them once there are some. */
  | (Empty & { recipe?: Recipe });

/** What a later reading of one kind gives, once judged. Each `reason` says what changed, for a person. */
export type Judged<Found, Recipe> =
  | Learned<Found, Recipe>
  | ({ status: 'repaired'; reason: string } & Findings<Found, Recipe>)
  /** `proposal` is the best guess, held for a person to accept or refuse. */
  | { status: 'broken'; reason: string; proposal?: Findings<Found, Recipe> };

/** The confidence of a reading when nothing in the page can decide between it and another. */
export const EVEN_ODDS = 0.5;

/** A locator that the user gave for one field. */
export type FieldHint =
  | { by: 'css'; selector: string; attribute?: string }
  | { by: 'label'; label: string }
  /** A number is a coordinate from 0; a string is a column header or a row label. */
  | { by: 'cell'; table: number; column: number | string; row: number | string }
  /** Linear-time; the first group, or else the whole match. */
  | { by: 'pattern'; pattern: string }
  | { by: 'jsonpath'; path: string }
  /** The value as the page shows it now: "249.99". */
  | { by: 'example'; value: string };

/** What the user can tell `learn`. It needs none of it. */
export interface Hints {
  /**
   * By field: `amount`, `name` and `availability` for a price; the same, of one item, for a list;
   * `start` and `title`, of one programme, for a guide; `value` for a value.
   */
  fields?: Record<string, FieldHint>;
  /** For a price: the id of one of its variants, or its options, such as "2 TB". */
  variant?: string;
  /** For a table: its index in the page, and the header of the column that tells rows apart. */
  table?: number;
  keyColumn?: string;
}

/** The fields that can be given for a price, or for an item of a list. */
export const OFFER_FIELDS = ['amount', 'name', 'availability'];

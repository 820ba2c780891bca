import type { BlockSource, PathPattern } from '../../reader/page/data/index.ts';
import type { Role } from '../price/role-words.ts';
import type { Furniture } from '../structure/furniture.ts';

export interface MarkupSource {
  in: 'markup';
  /** Each step is a tag with at most one class or id, and the child of the step before; the last is an item. */
  steps: string[];
  /** How many elements before each priced one belong to its item, as a `<dt>` does to its `<dd>`; for a `<td>`, the cells above it. */
  leading?: number;
  /** Whether each line of the last step is an item, as in a list parted by `<br>`. */
  byLine?: true;
  /** Whether each column of the table at the last step is an item. */
  byColumn?: true;
  furniture?: Furniture;
}

export interface DataSource {
  in: 'data';
  block: BlockSource;
  /** The way to the records; null stands for every member. */
  pattern: PathPattern;
}

/** Where a list's items are. */
export type ListSource = MarkupSource | DataSource | { in: 'csv' };

/** Which of an item's numbers is its price. */
export interface PriceRule {
  /** The slots that the price was found in. */
  slots: string[];
  /** The slots of other amounts that nothing on the page marks as such. */
  passedOver: string[];
  /** What all of this list's prices are, when it has no plain ones: rents by the month, prices before tax. */
  role?: Role;
  /** Whether the user chose the slot over the one that would have been chosen. */
  pinned?: true;
}

/** The slots that hold each field, the preferred one first. */
export interface ListFields {
  /** Empty on a page that compares the sellers of one product. */
  name: string[];
  /** What tells items of one name apart, such as a size. It is added to the name. */
  detail?: string;
  seller: string[];
  price: PriceRule;
  /** Chosen by the user; otherwise the whole item is searched. */
  availability?: string;
  /** What an item's key is made from. It outlasts repairs, so that items keep their history. */
  keyFrom: 'link' | 'code' | 'name';
}

export interface RememberedItem {
  /** The start of its name, or its seller on a page that compares sellers. */
  title: string;
  amount: string;
  /** The other amounts that it showed. */
  others?: string[];
}

/** What the list looked like when it was last read. */
export interface ListNorm {
  url: string;
  /** The page's heading or title. */
  subject: string;
  count: number;
  /** How many of the items had a price. */
  priced: number;
  currency: string | null;
  columns?: string[];
  sample: RememberedItem[];
  /** The keys and amounts of items that only their prices tell apart. */
  twins?: [key: string, amount: string | null][];
}

export interface ListRecipe {
  kind: 'list';
  source: ListSource;
  fields: ListFields;
  normal: ListNorm;
}

import type { FieldHint } from '../../reader/hints/hints.ts';
import type { Offer } from '../../reader/kinds.ts';
import type { ElementPath } from '../../reader/recipe/element-path.ts';
import type { Role } from './role-words.ts';
import type { DataWay } from './stated/statement.ts';

/** What tells the product from any other. */
export interface Identity {
  name?: string;
  /** The heading that names it. */
  heading?: { tag: string; text: string; path: ElementPath };
  /** The page's title, without the shop's name. */
  title?: string;
  /** The path and query of the page's canonical address. */
  address?: string;
  sku?: string;
  gtin?: string;
}

/** Where the page shows the price. */
export interface ShownWay {
  path: ElementPath;
  /** How many pieces of text after the heading; negative before it. */
  offset: number;
  /** The words before it, without digits. */
  label?: string;
  /** The element of the former price beside it. */
  formerPrice?: string;
  /** What it would be taken for, had the data or the user not chosen it. */
  role?: Role;
  /** It is hidden, far from the name or among other products, so it only confirms other ways. */
  isFaint?: true;
  /** Words about delivery or a saving stood beside it. */
  hasNote?: true;
}

export interface PriceRecipe {
  kind: 'price';
  product: Identity;
  shown?: ShownWay;
  /** A lower amount with an unknown label stands beside the price. */
  hasRival?: true;
  /** How many pieces of text after the heading the button for buying stands, if far from the price. */
  buttonOffset?: number;
  /** The kinds of data that give the same price. */
  data: DataWay[];
  /** The kinds of data that tell of the product, but give no price or another: a stale one, one without tax. */
  misleadingData?: DataWay[];
  /** The offer in the data that the address names, or that the user chose. */
  variant?: string;
  /** The user's own ways. They decide their fields. */
  fields?: Partial<Record<'amount' | 'name' | 'availability', FieldHint>>;
  /** The user chose another amount than the likeliest. */
  isChosen?: true;
  /** The last reading that had a price. Data that still gives it, when the page does not, is stale. */
  last: Pick<Offer, 'amount' | 'currency' | 'listPrice'>;
  /** The amounts near the price that are not the price, and how often the text shows each. */
  otherAmounts: Record<string, number>;
}

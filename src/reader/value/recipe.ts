import type { DecimalMark } from '../../table/numbers.ts';
import type { FieldHint } from '../hints/hints.ts';
import type { ElementPath } from '../recipe/element-path.ts';
import type { Standing } from '../table/standing.ts';

/** What a page calls a value: its label or, in a table, its row's label and its column's header. */
export interface Naming {
  label: string;
  column?: string;
}

/** Up to three independent ways to one value, and what the value looked like. */
export interface ValueRecipe {
  kind: 'value';
  /** Its name in the record. It stays when the page changes the label, so that the history goes on. */
  name: string;
  /** The selector, cell, pattern or path that the user gave, or that an example led to. */
  way?: FieldHint;
  naming?: Naming & { standing: Standing };
  /** Kept only when no other element on the page has it. */
  path?: ElementPath;
  /** The labels around it, so that their values are never taken for it. */
  neighbours: string[];
  /** Its last value, as the page showed it. */
  last: string;
  decimal?: DecimalMark;
}

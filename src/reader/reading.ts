import type { GuideRecipe } from './guide/reader.ts';
import type { ListRecipe } from './list/reader.ts';
import type { Findings } from './outcome.ts';
import type { PriceRecipe } from './price/reader.ts';
import type { Kind, Offer, RecordOf } from './kinds.ts';
import type { TableRecipe } from './table/reader.ts';
import type { ValueRecipe } from './value/reader.ts';

export type Recipe = PriceRecipe | ListRecipe | GuideRecipe | TableRecipe | ValueRecipe;

export type ReadingStatus = 'ok' | 'repaired' | 'broken' | 'blocked' | 'empty';

export interface ReadingOf<K extends Kind> extends Partial<Findings<RecordOf[K], Recipe>> {
  status: ReadingStatus;
  kind: K;
  /** Empty unless the status is `ok` or `repaired`. */
  records: RecordOf[K][];
  /** For a person; present unless the status is `ok`. */
  reason?: string;
  /** What the page calls itself. */
  title?: string;
  /** The name of the shop or broadcaster. */
  site?: string;
  /** When nothing could be read: the page is a shell that scripts fill, so rendering it may help. */
  needsScripts?: true;
  /** When `broken`: the best guess, held for review. */
  proposal?: Findings<RecordOf[K], Recipe>;
}

export type Reading = { [K in Kind]: ReadingOf<K> }[Kind];

/** The one offer of a product's page. */
export function offerOf(reading: Reading): Offer | undefined {
  return reading.kind === 'price' ? reading.records[0] : undefined;
}

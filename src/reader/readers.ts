import { priceReader } from './price/reader.ts';
import { listReader } from './list/reader.ts';
import { guideReader } from './guide/reader.ts';
import { tableReader } from './table/reader.ts';
import { valueReader } from './value/reader.ts';
import type { Kind, RecordOf } from './kinds.ts';
import type { Recipe } from './reading.ts';
import type { KindReader } from './recipe/judge.ts';

/** Each takes only its own kind of recipe, which the key ensures. */
export const READERS: Record<Kind, KindReader<RecordOf[Kind], Recipe>> = {
  price: priceReader,
  list: listReader,
  guide: guideReader,
  table: tableReader,
  value: valueReader,
};

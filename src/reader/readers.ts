import { priceReader } from './price/reader.ts';
import { listReader } from './list/reader.ts';
import { guideReader } from './guide/reader.ts';
import { tableReader } from './table/reader.ts';
import { valueReader } from './value/reader.ts';
import type { Kind, RecordOf } from './kinds.ts';
import type { Recipe } from './reading.ts';
import type { RecipeBase } from './recipe/base.ts';
import type { KindReader } from './recipe/judge.ts';

type AnyReader = KindReader<RecordOf[Kind], Recipe & RecipeBase>;

export const READERS = {
  price: priceReader,
  list: listReader,
  guide: guideReader,
  table: tableReader,
  value: valueReader,
} as unknown as Record<Kind, AnyReader>;

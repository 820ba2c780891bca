import type { Content } from '../../reader/page/content.ts';
import { learnGuide } from '../guide/learn.ts';
import type { Hints } from '../../reader/hints/hints.ts';
import { learnList } from '../list/learn.ts';
import type { Learned } from '../../reader/outcome.ts';
import { learnPrice } from '../price/learn.ts';
import type { Recipe } from '../../reader/reading.ts';
import type { Kind, RecordOf } from '../../reader/kinds.ts';
import { learnTable } from '../../reader/table/learn.ts';
import { learnValue } from '../../reader/value/learn.ts';

export interface Lesson {
  kind: Kind;
  learned: Learned<RecordOf[Kind], Recipe>;
}

const LEARNERS: Record<Kind, (content: Content, hints: Hints) => Lesson['learned']> = {
  price: learnPrice,
  list: learnList,
  guide: learnGuide,
  table: learnTable,
  value: learnValue,
};

export function learnAs(kind: Kind, content: Content, hints: Hints = {}): Lesson {
  return { kind, learned: LEARNERS[kind](content, hints) };
}

/** 0 when nothing was found. */
export function confidenceOf({ learned }: Lesson): number {
  return learned.status === 'ok' ? learned.confidence : 0;
}

import type { Content } from '../../reader/page/content.ts';
import type { Hints } from '../../reader/hints/hints.ts';
import type { Learned } from '../../reader/outcome.ts';
import type { Recipe } from '../../reader/reading.ts';
import type { Kind, RecordOf } from '../../reader/kinds.ts';
import { READERS } from '../../reader/readers.ts';

export interface Lesson {
  kind: Kind;
  learned: Learned<RecordOf[Kind], Recipe>;
}

export function learnAs(kind: Kind, content: Content, hints: Hints = {}): Lesson {
  return { kind, learned: READERS[kind].learn(content, hints) };
}

/** 0 when nothing was found. */
export function confidenceOf({ learned }: Lesson): number {
  return learned.status === 'ok' ? learned.confidence : 0;
}

import type { Content } from '../content.ts';
import type { Hints } from '../hints.ts';
import { learnAs, type Lesson } from './learners.ts';

export function learnAnyKind(content: Content, hints: Hints): Lesson {
  const lessons = (['price', 'list', 'guide'] as const).map((kind) => learnAs(kind, content, hints));
  const sureness = ({ learned }: Lesson): number => (learned.status === 'ok' ? learned.confidence : 0);
  const best = lessons.reduce((one, other) => (sureness(other) > sureness(one) ? other : one));
  return best.learned.status === 'ok' ? best : learnAs('table', content, hints);
}

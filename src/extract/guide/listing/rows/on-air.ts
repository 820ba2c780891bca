import { namingOf } from '../../../structure/naming.ts';
import { fold } from '../../../../text/tidy.ts';
import type { Piece } from '../page/pieces.ts';
import { ON_AIR } from '../page/wording.ts';
import type { Row } from './rows.ts';

const ON_AIR_NAME = /\b(?:now|on ?air|current|playing|running)\b/;
const LONGEST_LABEL = 24;

/** Whether a class, a badge or a heading says that a list's first programme is on now. */
export function opensOnAir(pieces: Piece[], [first, second]: Row[]): boolean {
  if (!first || !second) return false;
  const isMarked = ({ element, to }: Row, from: number): boolean =>
    ON_AIR_NAME.test(namingOf(element)) ||
    pieces.slice(from, to).some(({ text }) => text.length <= LONGEST_LABEL && ON_AIR.test(fold(text)));
  return isMarked(first, Math.max(0, first.from - 1)) && !isMarked(second, second.from);
}

import { clip, tidy } from './tidy.ts';

const QUOTED_LENGTH = 60;
const ORDINAL_ENDINGS = ['th', 'st', 'nd', 'rd'];

/** "1st", "2nd", "11th". */
export function ordinal(position: number): string {
  const isTeen = Math.floor((position % 100) / 10) === 1;
  const ending = isTeen ? undefined : ORDINAL_ENDINGS[position % 10];
  return `${position}${ending ?? 'th'}`;
}

/** "1 row", "3 rows". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Text from a page or a user, made short enough for a message and put in quotation marks. */
export function quoted(text: string): string {
  return `“${clip(tidy(text), QUOTED_LENGTH)}”`;
}

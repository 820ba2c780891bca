import { clip, tidy } from './tidy.ts';

const QUOTED_LENGTH = 60;
const NAME_LENGTH = 120;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;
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

/** Unmarked, a right-to-left name is shown in pieces among the digits and words of the sentence around it. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** Text from a page or a user, made short enough for a message and put in quotation marks. */
export function quoted(text: string): string {
  return `“${isolated(clip(tidy(text), QUOTED_LENGTH))}”`;
}

/** Text from a page, made short enough to leave room for the rest of a message. */
export function shortName(name: string): string {
  return isolated(clip(tidy(name), NAME_LENGTH));
}

/** What one record of each kind of source is called. */
export const RECORD_NOUNS = {
  price: 'price',
  list: 'item',
  guide: 'programme',
  table: 'row',
  value: 'value',
};

import { indexWords } from '../search/index-text.ts';

const PICTURE_QUALITIES = new Set(['sd', 'hd', 'fhd', 'uhd']);
const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** The same for "North One HD" and "NORTH 1", and another for "North 1 +1". */
export function channelKey(name: string): string {
  const words = indexWords(name.replaceAll('+', ' plus '));
  if (words.length > 1 && PICTURE_QUALITIES.has(words.at(-1)!)) words.pop();
  return words.map((word) => String(NUMBER_WORDS.indexOf(word) + 1 || word)).join('');
}

import { words } from '../../text/tidy.ts';
import { LABEL_WORDS } from '../lexicon/labels.ts';
import { spellOut } from '../page/naming.ts';

const SHORTEST_ABBREVIATION = 3;

function tellingWords(label: string, unit: string): string[] {
  const unitWords = new Set(words(unit));
  return words(spellOut(label)).filter((word) => !LABEL_WORDS.has(word, 'filler') && !unitWords.has(word));
}

function abbreviates(short: string, long: string): boolean {
  return (
    short === long || (short.length >= SHORTEST_ABBREVIATION && !/\d/.test(short) && long.startsWith(short))
  );
}

/** Whether a new label says what the old one did: "Temp." and "Current temperature (°C)", for a value in °C. */
export function isRewording(old: string, now: string, unit: string = ''): boolean {
  const [before, after] = [tellingWords(old, unit), tellingWords(now, unit)];
  const isKept = (word: string): boolean =>
    after.some((other) => abbreviates(word, other) || abbreviates(other, word));
  return old === now || (before.length > 0 && before.length === after.length && before.every(isKept));
}

import { spellOut } from '../reader/page/naming.ts';
import { words } from '../text/tidy.ts';

/** Words that a label can gain or lose and still mean the same. "Indoor" or "yesterday" would not. */
const FILLERS = new Set(
  `the of current currently now latest live level value reading name amount number no aktuell aktuelle aktueller
  actuel actuelle actual atual attuale huidige`.split(/\s+/),
);
const SHORTEST_ABBREVIATION = 3;

function meaningOf(label: string, unit: string): string[] {
  const unitWords = new Set(words(unit));
  return words(spellOut(label)).filter((word) => !FILLERS.has(word) && !unitWords.has(word));
}

function abbreviates(short: string, long: string): boolean {
  return (
    short === long || (short.length >= SHORTEST_ABBREVIATION && !/\d/.test(short) && long.startsWith(short))
  );
}

/** Whether a new label says what the old one did: "Temp." and "Current temperature (°C)", for a value in °C. */
export function isRewording(old: string, now: string, unit: string = ''): boolean {
  const before = meaningOf(old, unit);
  const after = meaningOf(now, unit);
  const isKept = (word: string): boolean =>
    after.some((other) => abbreviates(word, other) || abbreviates(other, word));
  return before.length > 0 && before.length === after.length && before.every(isKept);
}

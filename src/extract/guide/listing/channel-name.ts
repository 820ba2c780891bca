import type { Document } from '../../../markup/index.ts';
import { calendarWord } from '../../../values/calendar-words.ts';
import { findDate } from '../../../values/date.ts';
import type { Day } from '../../../values/day.ts';
import { enclosingFurniture } from '../../structure/furniture.ts';
import { fold, tidy } from '../../text/tidy.ts';
import type { Piece } from './pieces.ts';
import { bestOf } from './statistics.ts';
import { GUIDE, PART_OF_DAY } from './wording.ts';

const PARTS = / [-–—:·»] |[|｜]|[:,] /;
const FILLER = /^(?:for|on|of|the|at|in|de|del|du|da|do|di|la|el|le|op|na|im|am|von|fur|van|logo|full|tv)$/;
const LONGEST_NAME = 40;
const LONGEST_GUIDE_PHRASE = 3;

/** How many words at one end of a phrase say "guide", "tonight" or the like. */
function genericWords(words: string[], end: 'start' | 'end'): number {
  for (let count = Math.min(LONGEST_GUIDE_PHRASE, words.length); count > 0; count -= 1) {
    const phrase = fold((end === 'start' ? words.slice(0, count) : words.slice(-count)).join(' '));
    if (phrase === 'logo' || [GUIDE, PART_OF_DAY].some((pattern) => pattern.exec(phrase)?.[0] === phrase))
      return count;
  }
  return 0;
}

function withoutGenericWords(part: string): string {
  let words = part.split(' ');
  for (let count = genericWords(words, 'start'); count > 0; count = genericWords(words, 'start')) {
    words = words.slice(count);
    while (words.length > 0 && FILLER.test(words[0]!)) words.shift();
  }
  for (let count = genericWords(words, 'end'); count > 0; count = genericWords(words, 'end')) {
    words = words.slice(0, -count);
  }
  return words.every((word) => FILLER.test(fold(word))) ? '' : words.join(' ');
}

/** A name must be the same on every day's page, so the words from a date onwards are cut off. */
function beforeDate(part: string, near: Day | undefined): string {
  if (!findDate(part, near ?? 0)) return part;
  const words = part.split(' ');
  const opensDate = (word: string, at: number): boolean => {
    const meaning = calendarWord(word.replace(/\P{L}+$/u, '') || '-');
    const isDayName =
      meaning && (meaning.daysAhead !== undefined || (meaning.isFull && meaning.weekdays.length > 0));
    return Boolean(isDayName) || (findDate(words.slice(at).join(' '), near ?? 0)?.leftover ?? Infinity) <= 1;
  };
  const kept = words.slice(0, Math.max(0, words.findIndex(opensDate)));
  while (kept.length > 0 && FILLER.test(kept.at(-1)!)) kept.pop();
  return kept.join(' ');
}

/** The channel in a heading such as "TV guide: Wattle Network, 11 August". */
export function channelName(heading: string, near: Day | undefined): string | undefined {
  return tidy(heading)
    .split(PARTS)
    .map((part) => withoutGenericWords(beforeDate(part.trim(), near)))
    .find((name) => name.length <= LONGEST_NAME && /\p{L}/u.test(name));
}

/** The channel of a page that lists only one. `above` are the pieces before its first row. */
export function soleChannel(document: Document, above: Piece[], near: Day | undefined): string | undefined {
  const pageTitle = document.title ?? '';
  const headings = above.filter(
    ({ kind, element }) => kind !== 'file' && element.closest('h1, h2, h3, caption'),
  );
  const names = headings.slice(-20).flatMap(({ text, element }, at) => {
    const name = channelName(text, near);
    const isInTitle = name !== undefined && fold(pageTitle).includes(fold(name));
    const isMain = element.closest('h1') != null;
    if (!name || !(isInTitle || isMain) || enclosingFurniture(element) === 'navigation') return [];
    return [{ name, score: 2 * Number(isInTitle) + Number(isMain) + at / 100 }];
  });
  return bestOf(names, ({ score }) => score)?.name ?? channelName(pageTitle, near);
}

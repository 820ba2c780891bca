import type { Document } from '../../../../markup/index.ts';
import { calendarWord } from '../../../../values/calendar-words.ts';
import { findDate } from '../../../../values/date.ts';
import type { Day } from '../../../../values/day.ts';
import { enclosingFurniture } from '../../../structure/furniture.ts';
import { fold, tidy, words } from '../../../../text/tidy.ts';
import { bestOf } from '../../../../reader/statistics.ts';
import { natureOf } from '../page/nature.ts';
import type { Piece } from '../page/pieces.ts';
import { FIELD_NAMES, GUIDE, isOnly, PART_OF_DAY } from '../page/wording.ts';

const PARTS = / [-–—:·»] |[|｜]|[:,] /;
const FILLER = /^(?:for|on|of|the|at|in|de|del|du|da|do|di|la|el|le|op|na|im|am|von|fur|van|logo|full|tv)$/;
const LONGEST_LABEL = 60;
const LONGEST_NAME = 40;
const MOST_NAME_WORDS = 5;
const MOST_WORDS = 20;
const MOST_HEADINGS = 12;
const LONGEST_GUIDE_PHRASE = 3;

export function mayNameChannel(piece: Piece): boolean {
  return piece.text.length <= LONGEST_LABEL && !['sign', 'time', 'duration'].includes(natureOf(piece));
}

/** How many words at one end of a phrase say "guide", "tonight" or the like. */
function genericWords(parts: string[], end: 'start' | 'end'): number {
  for (let count = Math.min(LONGEST_GUIDE_PHRASE, parts.length); count > 0; count -= 1) {
    const phrase = fold((end === 'start' ? parts.slice(0, count) : parts.slice(-count)).join(' '));
    if (phrase === 'logo' || [GUIDE, PART_OF_DAY].some((pattern) => isOnly(pattern, phrase))) return count;
  }
  return 0;
}

function withoutGenericWords(part: string): string {
  let parts = part.split(' ');
  for (let count = genericWords(parts, 'start'); count > 0; count = genericWords(parts, 'start')) {
    parts = parts.slice(count);
    while (parts.length > 0 && FILLER.test(parts[0]!)) parts.shift();
  }
  for (let count = genericWords(parts, 'end'); count > 0; count = genericWords(parts, 'end')) {
    parts = parts.slice(0, -count);
  }
  return parts.every((word) => FILLER.test(fold(word))) ? '' : parts.join(' ');
}

/** A name must be the same on every day's page, so the words from a date onwards are cut off. */
function beforeDate(part: string, near: Day | undefined): string {
  if (!findDate(part, near ?? 0)) return part;
  const parts = part.split(' ');
  const opensDate = (word: string, at: number): boolean => {
    const meaning = calendarWord(word.replace(/\P{L}+$/u, '') || '-');
    const isDayName =
      meaning && (meaning.daysAhead !== undefined || (meaning.isFull && meaning.weekdays.length > 0));
    return Boolean(isDayName) || (findDate(parts.slice(at).join(' '), near ?? 0)?.leftover ?? Infinity) <= 1;
  };
  const kept = parts.slice(0, Math.max(0, parts.findIndex(opensDate)));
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

const squashed = (text: string): string => words(text).join('');

/** The longest run of a text's words that the address's path or query also has: "La Sexta" for /guide/la-sexta. */
function nameInAddress(text: string, address: string, near: Day | undefined): string | undefined {
  const url = URL.parse(address);
  const path = `-${words(`${url?.pathname} ${url?.search}`.replace(/%[\da-f]{2}/gi, ' ')).join('-')}-`;
  const parts = tidy(text).split(' ').slice(0, MOST_WORDS);
  const runs = parts.flatMap((_, from) =>
    [4, 3, 2, 1].map((count) => parts.slice(from, from + count).join(' ')),
  );
  const isInPath = (run: string): boolean =>
    path.includes(`-${words(run).join('-')}-`) || path.includes(`-${squashed(run)}-`);
  const isName = (run: string): boolean =>
    /^[\p{Lu}\d].*[\p{L}\d+]$/u.test(run) &&
    channelName(run, near) === run &&
    !GUIDE.test(fold(run)) &&
    !isOnly(FIELD_NAMES.channel, fold(run));
  return bestOf(
    runs.filter((run) => isInPath(run) && isName(run)),
    (name) => name.length,
    2,
  );
}

/** The channel of a page that lists only one. `above` are the pieces before its first row. */
export function soleChannel(
  document: Document,
  address: string,
  above: Piece[],
  near: Day | undefined,
): string | undefined {
  const pageTitle = document.title ?? '';
  const headings = above
    .filter(({ kind, element }) => kind !== 'file' && element.closest('h1, h2, h3, caption'))
    .slice(-MOST_HEADINGS);
  const addressed = [pageTitle, ...headings.map(({ text }) => text).reverse()]
    .values()
    .map((text) => nameInAddress(text, address, near))
    .find(Boolean);
  const names = headings.flatMap(({ text, element }, at) => {
    const name = channelName(text, near);
    if (!name || name.split(' ').length > MOST_NAME_WORDS || enclosingFurniture(element) === 'navigation')
      return [];
    const isInTitle = fold(pageTitle).includes(fold(name));
    const isMain = element.closest('h1') != null && document.byTag('h1').length === 1;
    const isWholeHeading = name === text;
    if (addressed ? !isWholeHeading || !fold(name).includes(fold(addressed)) : !isInTitle && !isMain)
      return [];
    return [{ name, score: 2 * Number(isInTitle) + Number(isMain) + Number(isWholeHeading) + at / 100 }];
  });
  // On a site with a page for each channel, the name in the title is often the site's own.
  const isSiteOfOne = /^[^/]*\/\/[^/]*(?:\/[^/?]*)?$/.test(address);
  const titled = isSiteOfOne && GUIDE.test(fold(pageTitle)) ? channelName(pageTitle, near) : undefined;
  return bestOf(names, ({ score }) => score)?.name ?? addressed ?? titled;
}

import { fold, words } from '../../../text/tidy.ts';
import { namesDay } from '../../../values/calendar-words.ts';
import { findDate } from '../../../values/date.ts';
import type { Day } from '../../../values/day.ts';
import { bestOf } from '../../statistics.ts';
import type { GuideSource } from '../source.ts';
import { fieldsOfKey, says, saysOnly } from '../words.ts';
import type { GuideLabel } from './labels.ts';

const PARTS = / [-–—:·»] |[|｜]|[:,] /;
const LONGEST_HEADING = 160;
const LONGEST_NAME = 40;
const MOST_NAME_WORDS = 5;
const MOST_HEADINGS = 12;

function isJoining(word: string | undefined): boolean {
  return word !== undefined && saysOnly(word, 'joining');
}

/** Takes "guide", "tonight" and the like off both ends. */
function trimGenericWords(parts: string[]): string[] {
  const isGeneric = (phrase: string[]): boolean =>
    /^logo$/i.test(phrase.join()) || saysOnly(phrase.join(' '), 'guide', 'partOfDay');
  const opening = [3, 2, 1].find((count) => parts.length >= count && isGeneric(parts.slice(0, count)));
  if (opening) {
    const first = parts.findIndex((word, at) => at >= opening && !isJoining(word));
    return first < 0 ? [] : trimGenericWords(parts.slice(first));
  }
  const closing = [3, 2, 1].find((count) => parts.length >= count && isGeneric(parts.slice(-count)));
  return closing ? trimGenericWords(parts.slice(0, -closing)) : parts.every(isJoining) ? [] : parts;
}

/** A name must be the same on every day's page, so the words from a date onwards are cut off. */
function cutAtDate(parts: string[], near: Day): string[] {
  if (!findDate(parts.join(' '), near)) return parts;
  const opensDate = (word: string, at: number): boolean =>
    namesDay(word.replace(/\P{L}{1,3}$/u, '') || '-') ||
    (findDate(parts.slice(at).join(' '), near)?.leftover ?? Infinity) <= 1;
  const kept = parts.slice(0, Math.max(0, parts.findIndex(opensDate)));
  while (isJoining(kept.at(-1))) kept.pop();
  return kept;
}

/** The channel in a heading such as "TV guide: Wattle Network, 11 August". */
export function findChannelName(heading: string, near: Day | undefined): string | undefined {
  return heading
    .slice(0, LONGEST_HEADING)
    .split(PARTS)
    .map((part) => trimGenericWords(cutAtDate(part.trim().split(' '), near ?? 0)).join(' '))
    .find((name) => name.length <= LONGEST_NAME && /\p{L}/u.test(name));
}

/** The longest run of a text's words that the address's path or query also has: "La Sexta" for /guide/la-sexta. */
function findNameInAddress(text: string, path: string, near: Day | undefined): string | undefined {
  const parts = text.slice(0, LONGEST_HEADING).split(' ');
  const runs = parts.flatMap((_, from) =>
    [4, 3, 2, 1].map((count) => parts.slice(from, from + count).join(' ')),
  );
  const isInPath = (run: string): boolean =>
    ['-', ''].some((joint) => path.includes(`-${words(run).join(joint)}-`));
  const isName = (run: string): boolean =>
    /^[\p{Lu}\d].*[\p{L}\d+]$/u.test(run) &&
    isInPath(run) &&
    findChannelName(run, near) === run &&
    !says(run, 'guide') &&
    (run.includes(' ') || !fieldsOfKey(run).has('channel'));
  return bestOf(runs.filter(isName), ({ length }) => length, 2);
}

/** The channel of a page that lists only one. `above` are the labels before its first row. */
export function findSoleChannel(
  { content: { document, page, tree }, asked }: GuideSource,
  above: GuideLabel[],
): string | undefined {
  const { title } = document;
  const url = URL.parse(page.url);
  const path = `-${words(`${url?.pathname} ${url?.search}`.replace(/%[\da-f]{2}/gi, ' ')).join('-')}-`;
  const headings = above.filter(({ node }) => /^h[123]$/.test(node.heading?.tag ?? '')).slice(-MOST_HEADINGS);
  const addressed = [title, ...headings.map(({ text }) => text).reverse()]
    .values()
    .map((text) => findNameInAddress(text, path, asked))
    .find(Boolean);
  const names = headings.flatMap(({ text, node }, at) => {
    const name = findChannelName(text, asked);
    if (!name || name.split(' ').length > MOST_NAME_WORDS) return [];
    const isInTitle = fold(title).includes(fold(name));
    const isMain = node.heading?.tag === 'h1' && tree.byTag('h1').length === 1;
    const isPossible = addressed
      ? name === text && fold(name).includes(fold(addressed))
      : isInTitle || isMain;
    return isPossible
      ? { name, signs: 2 * Number(isInTitle) + Number(isMain) + Number(name === text) + at / 100 }
      : [];
  });
  // On a site with a page for each channel, the name in the title is often the site's own.
  const isSiteOfOne = /^\/[^/]*$/.test(url?.pathname ?? '') && !url!.search;
  return (
    bestOf(names, ({ signs }) => signs)?.name ??
    addressed ??
    (isSiteOfOne && says(title, 'guide') ? findChannelName(title, asked) : undefined)
  );
}

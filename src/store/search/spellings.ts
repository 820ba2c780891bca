import { indexText, indexWords } from './index-text.ts';

// What the guide's index holds beside a text's own words, so that a name is found however it is spelt.
// No text or query can hold these two signs, as folding removes them.

/** A word of its own, which keeps a phrase from running from one name into the next. */
const BREAK = ' ¦ ';
const RUN_TOGETHER = '¬';

/** As in Spider-Man, M*A*S*H, S.W.A.T., 9-1-1, 20/20, WALL·E and O'Brien. */
const JOINER = /(?<=[\p{L}\p{M}\p{N}])[-‐‑*./:·•'’](?=[\p{L}\p{N}])/gu;
const AMPERSAND = /[&＆]/g;
/** In running text, a joiner between digits is that of a score, a date or a decimal. */
const PROSE_JOINER = /[-‐‑*.·'’](?!s\b)\p{L}|&|-\d-\d/gu;
const LONGEST_COMPOUND = 40;

/** "Spiderman and Friends" for "Spider-Man & Friends". */
export function respell(text: string): string {
  return text.replace(JOINER, '').replace(AMPERSAND, ' and ');
}

/** The word that stands for these words of a title, typed with no spaces. No prefix finds it. */
export function runTogether(words: string[]): string {
  return RUN_TOGETHER + words.join('');
}

function indexName(name: string): string {
  const respelt = respell(name);
  return respelt === name ? indexText(name) : indexText(name) + BREAK + indexText(respelt);
}

/** For categories, people and the titles of episodes. */
export function indexNames(names: string[]): string {
  return names.map(indexName).join(BREAK);
}

function indexTitle(title: string): string {
  const words = indexWords(respell(title));
  const runs = words.slice(1).map((word, index) => runTogether([words[index]!, word]));
  if (words.length > 2) runs.push(runTogether(words));
  return `${indexName(title)} ${runs.join(' ')}`;
}

/** As `indexNames`, and "Star Wars" is also found by "starwars". */
export function indexTitles(titles: string[]): string {
  return titles.map(indexTitle).join(BREAK);
}

/** A description is too long to index twice, so only its compounds are. */
export function indexProse(text: string | null): string {
  if (!text) return '';
  let compounds = '';
  let done = 0;
  for (const { index, 0: joiner } of text.matchAll(PROSE_JOINER)) {
    if (index < done) continue;
    // An ampersand joins the words on either side of its spaces.
    const reach = joiner === '&' ? 2 : 0;
    const from = Math.max(text.lastIndexOf(' ', index - reach) + 1, done);
    const space = text.indexOf(' ', index + reach);
    done = space < 0 ? text.length : space;
    if (done - from <= LONGEST_COMPOUND) compounds += BREAK + indexText(respell(text.slice(from, done)));
  }
  return indexText(text) + compounds;
}

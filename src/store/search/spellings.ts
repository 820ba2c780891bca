import { indexText, indexWords } from './index-text.ts';
import type { Query, Term } from './query.ts';

// What the guide's index holds beside a text's own words, so that a name is found however it is spelt.
// No text or query can hold these two signs, as folding removes them.

/** A word of its own, which keeps a phrase from running from one name into the next. */
const BREAK = ' ¦ ';
const RUN_TOGETHER = '¬';

/** As in Spider-Man, M*A*S*H, S.W.A.T., 9-1-1, 20/20, WALL·E and O'Brien. */
const JOINER = /(?<=[\p{L}\p{M}])[-‐‑–*./·•'’](?=\p{L})|(?<=\d)[-‐‑–/](?=\d)/gu;
/** As in Law & Order, Romeo + Juliet and Rock 'n' Roll. */
const AND = /[&＆]| \+ | ?['’]n['’] ?| (?:['’]n|n['’]) /gi;
/** Most names have nothing that either of those could match, and this is much quicker to tell. */
const PUNCTUATED = /[^\w \u00c0-\u024f]/;
/** What people read an ampersand as, in the languages where that word is little else. */
const WORDS_FOR_AND = new Set(['n', 'und', 'et', 'y', 'e', 'en', 'og', 'och', 'ja', 'и']);
/** Shorter words come about by chance, as "ago" does in "A Go". */
const RUN_OF_LETTERS = /^\p{L}{4,}$/u;
/** In running text, a joiner between digits is that of a score, a date or a decimal. */
const PROSE_JOINER = /[-‐‑*.·'’](?!s\b)\p{L}|&|-\d-\d/gu;
const LONGEST_COMPOUND = 40;

/** "Spiderman and Friends" for "Spider-Man & Friends". */
export function respell(text: string): string {
  return PUNCTUATED.test(text) ? text.replace(AND, ' and ').replace(JOINER, '') : text;
}

/** The word that stands for these words of a title, typed with no spaces. No prefix finds it. */
export function runTogether(words: string[]): string {
  return RUN_TOGETHER + words.join('');
}

function indexName(name: string): string {
  const plain = indexText(name);
  const respelt = PUNCTUATED.test(name) ? indexText(respell(name)) : plain;
  return respelt === plain ? plain : plain + BREAK + respelt;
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

function isWord(term: Term | undefined): term is Term {
  return term?.isQuoted === false && term.words.length === 1 && /^\p{L}+$/u.test(term.words[0]!);
}

/** The term, and the same with its punctuation closed up and "and" for what stands for it. */
function spellingsOf(term: Term): Term[] {
  const words = indexWords(respell(term.text)).map((word, index, all) =>
    index > 0 && index < all.length - 1 && WORDS_FOR_AND.has(word) ? 'and' : word,
  );
  if (words.length === 0 || words.join(' ') === term.words.join(' ')) return [term];
  return [term, { ...term, words, isPrefix: term.isPrefix && !/\d$/.test(words.at(-1)!) }];
}

/** Widens a query to the other ways in which what it names is written, for an index that this file filled. */
export function withSpellings({ wanted, unwanted }: Query): Query {
  const alone = (index: number): Term | undefined =>
    wanted[index]?.length === 1 ? wanted[index][0] : undefined;
  const widened = wanted.map((choices, index) => {
    const [before, term, after] = [alone(index - 1), alone(index), alone(index + 1)];
    const others = choices
      .filter((choice) => isWord(choice) && RUN_OF_LETTERS.test(choice.words[0]!))
      .map(({ words }) => runTogether(words));
    if (isWord(term)) {
      const word = term.words[0]!;
      // "spider man" finds Spiderman.
      if (isWord(before)) others.push(before.words[0]! + word);
      if (isWord(after)) others.push(word + after.words[0]!);
      if (before && after && WORDS_FOR_AND.has(word)) others.push('and');
    }
    const whole = others.map((text) => ({ text, words: [text], isPrefix: false, isQuoted: false }));
    return [...choices.flatMap(spellingsOf), ...whole];
  });
  return { wanted: widened, unwanted: unwanted.flatMap(spellingsOf) };
}

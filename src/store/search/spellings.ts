import { indexText, indexWords } from './index-text.ts';
import type { TextQuery, Term } from './query.ts';

// What the guide's index holds beside a text's own words, so that a name is found however it is spelt.
// No text or query can hold these three signs, as folding removes them.

/** A word of its own, which keeps a phrase from running from one name into the next. */
const BREAK = ' ¦ ';
const RUN_TOGETHER = '¬';
/** Before a second copy of each word of a title. A filter by column would read through every description that has it. */
const IN_TITLE = '°';

/** As in Spider-Man, M*A*S*H, S.W.A.T., 9-1-1, 20/20, WALL·E and O'Brien. */
const JOINER = /(?<=[\p{L}\p{M}])[-‐‑–*./·•'’](?=\p{L})|(?<=\d)[-‐‑–/](?=\d)/gu;
/** As in Law & Order, Romeo + Juliet and Rock 'n' Roll. */
const AND = /[&＆]| \+ | ?['’]n['’] ?| (?:['’]n|n['’]) /gi;
/** Most names have nothing that either of those could match, and this is much quicker to tell. */
const PUNCTUATED = /[^\w \u00c0-\u024f]/;
/** What people read an ampersand as, in the languages where that word is little else. */
const WORDS_FOR_AND = new Set(['and', 'n', 'und', 'et', 'y', 'e', 'en', 'og', 'och', 'ja', 'и']);
/** Shorter words come about by chance, as "ago" does in "A Go". */
const RUN_OF_LETTERS = /^\p{L}{4,30}$/u;
/** In running text, a joiner between digits is that of a score, a date or a decimal. */
const PROSE_JOINER = /[-‐‑*.·'’](?!s\b)\p{L}|&|-\d-\d/gu;
const INDEXED_WORD = /[A-Za-z\d\u0080-\uffff]+/g;
const LONGEST_COMPOUND = 40;

/** "Spiderman and Friends" for "Spider-Man & Friends". */
export function respell(text: string): string {
  return PUNCTUATED.test(text) ? text.replace(AND, ' and ').replace(JOINER, '') : text;
}

/** The word that stands for these words of a title, typed with no spaces. No prefix finds it. */
export function runTogether(words: string[]): string {
  return RUN_TOGETHER + words.join('');
}

/** What finds a word in titles only. */
export function titleWord(word: string): string {
  return IN_TITLE + word;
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
  const indexed = indexName(title);
  let extras = indexed.replace(INDEXED_WORD, `${IN_TITLE}$&`);
  if (words.length > 1) extras += ` ${runTogether(words)}`;
  if (words.length > 2 && words[0] === 'the') extras += ` ${runTogether(words.slice(1))}`;
  return `${indexed} ${extras}`;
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

function isWord(term: Term | undefined): boolean {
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

function isAnd([term, other]: Term[]): boolean {
  return !other && isWord(term) && WORDS_FOR_AND.has(term!.words[0]!);
}

function inTitle(term: Term): Term {
  return { ...term, words: term.words.map(titleWord) };
}

function wholeWords(...words: string[]): Term {
  return { text: words.join(' '), words, isPrefix: false, isQuoted: false };
}

/** What a word may be short for in a title: the whole of it, or two of its words. */
function spacedOut(term: Term): Term[] {
  const word = term.words[0]!;
  if (!isWord(term) || !RUN_OF_LETTERS.test(word)) return [];
  const cuts = Array.from({ length: word.length - 4 }, (_, index) => index + 2);
  return [
    wholeWords(runTogether([word])),
    ...cuts.map((cut) => inTitle(wholeWords(word.slice(0, cut), word.slice(cut)))),
  ];
}

/** Widens a query to the other ways in which what it names is written, for an index that this file filled. */
export function withSpellings(query: TextQuery, titlesOnly: boolean = false): TextQuery {
  // Between other words, "and" is as little as "&": nearly every programme has it, and it is slow to look for.
  const wanted = query.wanted.filter(
    (choices, index, all) => index === 0 || index === all.length - 1 || !isAnd(choices),
  );
  const placed = (terms: Term[]): Term[] => (titlesOnly ? terms.map(inTitle) : terms);
  const loneWord = (index: number): string | undefined => {
    const [term, other] = wanted[index] ?? [];
    return !other && isWord(term) ? term!.words[0] : undefined;
  };
  const widened = wanted.map((choices, index) => {
    const [before, word, after] = [loneWord(index - 1), loneWord(index), loneWord(index + 1)];
    const terms = choices.flatMap(spellingsOf);
    // "spider man" finds Spiderman.
    if (word && before) terms.push(wholeWords(before + word));
    if (word && after) terms.push(wholeWords(word + after));
    return [...placed(terms), ...choices.flatMap(spacedOut)];
  });
  return { wanted: widened, unwanted: placed(query.unwanted.flatMap(spellingsOf)) };
}

import { fold } from '../../text/tidy.ts';

/**
 * Phrases by language, parted by commas. Case, accents and punctuation are ignored. In a phrase, `#` is any
 * number and `¤` any currency sign; `^` and `$` are the ends of the text; `word*` and `*word` are the
 * beginning and the end of a longer word. Phrases under `markup` count only in class names and keys.
 */
export type Phrases = Record<string, string>;

/** A phrase in a text. `from` and `to` count words. */
export interface PhraseMatch<Concept> {
  concepts: Concept[];
  from: number;
  to: number;
  /** How many words follow it. */
  rest: number;
}

/** A tree of phrases, one word to a step. */
interface Branch<Concept> {
  concepts: Concept[];
  next?: Map<string, Branch<Concept>>;
  /** Those of `next` that are the beginning of a word, by their first letters, and those that are its end. */
  openings?: Map<string, [string, Branch<Concept>][]>;
  endings?: [string, Branch<Concept>][];
}

/** Scripts that put no spaces between words, or glue particles to them. Each character counts as a word. */
const UNSPACED = String.raw`\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af`;
const LETTER = String.raw`a-z\u00df-\u00f6\u00f8-\u0dff\u1000-\u1fff`;
const WORD = new RegExp(String.raw`[${LETTER}]+|\d+(?:[.,]\d+)?|[${UNSPACED}%/+~≈×=&$¢-¥\u20a0-\u20c0]`, 'g');
const SIGN = `${UNSPACED}%/+~≈×=&#¤^$`;
const PHRASE_WORD = new RegExp(String.raw`\*?[${LETTER}]+\*?|[${SIGN}]`, 'g');
const BEFORE_PHRASE = new RegExp(`,[^${LETTER}${SIGN}*]+`, 'g');
const CURRENCY_SIGN = /^[$¢-¥\u20a0-\u20c0]/;

/** A word's beginning has at least this many letters. */
const AFFIX_KEY = 2;
/** Once a lexicon has been asked for so many different beginnings of words, it is built whole. */
const MOST_BEGINNINGS = 100;
const NONE: ReadonlySet<never> = new Set();
const PLAIN = /^[ -~]*$/;

function splitWords(text: string): string[] {
  const words = ['^'];
  for (const word of (PLAIN.test(text) ? text.toLowerCase() : fold(text)).match(WORD) ?? []) {
    const code = word.charCodeAt(0);
    if (code >= 0x30 && code <= 0x39) words.push('#');
    else words.push(word.length === 1 && CURRENCY_SIGN.test(word) ? '¤' : word);
  }
  words.push('$');
  return words;
}

function addPhrase<Concept>(root: Branch<Concept>, phrase: string, concept: Concept): void {
  let branch = root;
  for (const word of phrase.match(PHRASE_WORD) ?? []) {
    const next = (branch.next ??= new Map<string, Branch<Concept>>());
    const onward = next.get(word) ?? { concepts: [] };
    if (!next.has(word) && word.startsWith('*')) (branch.endings ??= []).push([word.slice(1), onward]);
    else if (!next.has(word) && word.endsWith('*')) {
      const [openings, key] = [(branch.openings ??= new Map()), word.slice(0, AFFIX_KEY)];
      openings.set(key, [...(openings.get(key) ?? []), [word.slice(0, -1), onward]]);
    }
    next.set(word, (branch = onward));
  }
  if (!branch.concepts.includes(concept)) branch.concepts.push(concept);
}

/** Building a whole tree takes longer than reading a small page, so it first grows only where words lead. */
class PhraseTree<Concept> {
  readonly #root: Branch<Concept> = { concepts: [] };
  /** Each phrase stands between commas. */
  readonly #lists: [concept: Concept, phrases: string][];
  /** Undefined once the tree is whole. */
  #beginnings: Set<string> | undefined = new Set();

  constructor(lists: [Concept, string][]) {
    this.#lists = lists.map(([concept, list]) => [concept, `,${fold(list)},`.replace(BEFORE_PHRASE, ',')]);
    this.#addPhrasesFrom('*');
  }

  /** The root, with every phrase that may start at one of these words. */
  rootFor(words: string[]): Branch<Concept> {
    for (let at = 0; this.#beginnings && at < words.length; at++) {
      const beginning = words[at]!.slice(0, AFFIX_KEY);
      if (this.#beginnings.has(beginning)) continue;
      if (this.#beginnings.add(beginning).size > MOST_BEGINNINGS) this.#beginnings = undefined;
      this.#addPhrasesFrom(this.#beginnings ? beginning : '');
    }
    return this.#root;
  }

  #addPhrasesFrom(beginning: string): void {
    const sought = `,${beginning}`;
    for (const [concept, list] of this.#lists) {
      for (let at = list.indexOf(sought); at >= 0 && at < list.length - 1; at = list.indexOf(sought, at + 1))
        addPhrase(this.#root, list.slice(at + 1, list.indexOf(',', at + 1)), concept);
    }
  }
}

/** Adds the branches that a word leads to from a branch. */
function step<Concept>(branch: Branch<Concept>, word: string, reached: Branch<Concept>[]): void {
  const { next, openings, endings } = branch;
  const whole = next?.get(word);
  if (whole) reached.push(whole);
  if (whole?.concepts.length) return;
  const opened = openings?.get(word.slice(0, AFFIX_KEY));
  if (opened) for (const each of opened) if (word.startsWith(each[0])) reached.push(each[1]);
  if (endings) for (const each of endings) if (word.endsWith(each[0])) reached.push(each[1]);
}

/** The longest phrase that starts at a word. */
function longestAt<Concept>(
  root: Branch<Concept>,
  words: string[],
  from: number,
): { concepts: Concept[]; to: number } | undefined {
  let longest: { concepts: Concept[]; to: number } | undefined;
  let branches: Branch<Concept>[] = [];
  step(root, words[from]!, branches);
  for (let to = from + 1; branches.length > 0; to++) {
    const concepts = branches.flatMap((branch) => branch.concepts);
    if (concepts.length > 0) longest = { concepts, to };
    const reached: Branch<Concept>[] = [];
    if (to < words.length) for (const branch of branches) step(branch, words[to]!, reached);
    branches = reached;
  }
  return longest;
}

/** Words by concept and language. Looking a text up takes linear time, whatever the words are. */
export class Lexicon<Concept extends string> {
  readonly #phrases: Record<Concept, Phrases>;
  readonly #trees: { text?: PhraseTree<Concept>; markup?: PhraseTree<Concept> } = {};

  // The same function each time, so that a page can keep its results.
  readonly conceptsInText = (text: string): ReadonlySet<Concept> => this.conceptsIn(text);
  readonly conceptsInMarkup = (text: string): ReadonlySet<Concept> => this.conceptsIn(text, 'markup');

  constructor(phrases: Record<Concept, Phrases>) {
    this.#phrases = phrases;
  }

  /** The phrases in a text, in order. A longer one hides those inside it: "non-members" are no "members". */
  find(text: string, usage: 'text' | 'markup' = 'text'): PhraseMatch<Concept>[] {
    const words = splitWords(text);
    const root = (this.#trees[usage] ??= this.#build(usage)).rootFor(words);
    const count = words.length - 2;
    const matches: PhraseMatch<Concept>[] = [];
    for (let at = 0; at <= count;) {
      const match = longestAt(root, words, at);
      if (match) {
        const to = Math.min(match.to - 1, count);
        matches.push({ concepts: match.concepts, from: Math.max(0, at - 1), to, rest: count - to });
      }
      at = match?.to ?? at + 1;
    }
    return matches;
  }

  /** What a text means, if all of it is one phrase. */
  conceptsOfWhole(text: string, usage: 'text' | 'markup' = 'text'): Concept[] {
    const [match] = this.find(text, usage);
    return match?.from === 0 && match.rest === 0 ? match.concepts : [];
  }

  conceptsIn(text: string, usage: 'text' | 'markup' = 'text'): ReadonlySet<Concept> {
    const matches = this.find(text, usage);
    return matches.length > 0 ? new Set(matches.flatMap(({ concepts }) => concepts)) : NONE;
  }

  has(text: string, concept: Concept): boolean {
    return this.find(text).some(({ concepts }) => concepts.includes(concept));
  }

  #build(usage: 'text' | 'markup'): PhraseTree<Concept> {
    return new PhraseTree(
      Object.entries<Phrases>(this.#phrases).map(([concept, { markup = '', ...languages }]) => [
        concept as Concept,
        [...Object.values(languages), usage === 'markup' ? markup : ''].join(','),
      ]),
    );
  }
}

export type ConceptOf<Words> = Words extends Lexicon<infer Concept> ? Concept : never;

import { indexWords } from './index-text.ts';

/** Words that stand together, in order. */
export interface Term {
  /** As it was typed. */
  text: string;
  isQuoted: boolean;
  words: string[];
  /** Whether the last word need only begin one. */
  isPrefix: boolean;
}

/** A text is a hit when it has a term of each of `wanted`, and none of `unwanted`. */
export interface TextQuery {
  wanted: Term[][];
  unwanted: Term[];
}

/** FTS5 expressions. A row is a hit when it matches `wanted` and does not match `unwanted`. */
export interface MatchExpression {
  /** Absent when the query is blank or only excludes. */
  wanted?: string;
  unwanted?: string;
}

export const LONGEST_QUERY = 500;
const MATCHES_NOTHING = '""';
const QUOTES = /[“”„«»「」＂]/g;
/** An optional minus, then a phrase, whose closing quote may be still to come, or a run of other text. */
const TERM = /(-?)(?:"([^"]*)"?|([^\s"]+))/g;
/** One letter, digit or character of an unspaced script begins too many words to be a prefix. Hangul does not. */
const TOO_SHORT = /^\P{sc=Hangul}$/u;

/** The indexed words that begin with a prefix, or undefined to leave that to FTS5. */
export type Completer = (prefix: string) => string[] | undefined;

/**
 * Reads what a person typed; any text is a valid query. Words match the beginnings of words, "quoted words"
 * match whole and in order, -word or -"some words" excludes, and OR takes either of its neighbours.
 */
export function parseQuery(typed: string): TextQuery {
  const query: TextQuery = { wanted: [], unwanted: [] };
  const text = typed.trim().slice(0, LONGEST_QUERY).replace(QUOTES, '"');
  let follows = false;
  for (const [whole, minus, quoted, bare] of text.matchAll(TERM)) {
    if (whole === 'OR' && query.wanted.length > 0) {
      follows = true;
      continue;
    }
    const words = indexWords(quoted ?? bare!);
    const last = words.at(-1);
    if (last === undefined) continue;
    const isPrefix = bare !== undefined && (bare.endsWith('*') || (!minus && !TOO_SHORT.test(last)));
    const term = { text: quoted ?? bare!, isQuoted: bare === undefined, words, isPrefix };
    if (minus) query.unwanted.push(term);
    else if (follows) query.wanted.at(-1)!.push(term);
    else query.wanted.push([term]);
    follows = false;
  }
  // Nothing has punctuation alone.
  if (text && query.wanted.length + query.unwanted.length === 0) query.wanted.push([]);
  return query;
}

/** Whole words, unless the text ends in a star. */
export function phraseOf(text: string): Term {
  return { text, isQuoted: true, words: indexWords(text), isPrefix: text.endsWith('*') };
}

/** Tests one text as an index would, for when there is none. */
export function matchesText({ wanted, unwanted }: TextQuery, text: string): boolean {
  if (wanted.length + unwanted.length === 0) return true;
  const spaced = ` ${indexWords(text).join(' ')} `;
  const has = ({ words, isPrefix }: Term): boolean =>
    spaced.includes(` ${words.join(' ')}${isPrefix ? '' : ' '}`);
  return wanted.every((choices) => choices.some(has)) && !unwanted.some(has);
}

function phrase(words: string[]): string {
  return `"${words.join(' ')}"`;
}

function anyOf(expressions: string[]): string {
  return expressions.length === 1 ? expressions[0]! : `(${expressions.join(' OR ') || MATCHES_NOTHING})`;
}

export function matchExpression({ wanted, unwanted }: TextQuery, complete?: Completer): MatchExpression {
  const expressionOf = ({ words, isPrefix }: Term): string => {
    if (!isPrefix) return phrase(words);
    const endings = complete?.(words.at(-1)!);
    return endings ? anyOf(endings.map((ending) => phrase(words.with(-1, ending)))) : `${phrase(words)}*`;
  };
  return {
    wanted:
      [...new Set(wanted.map((choices) => anyOf(choices.map(expressionOf))))].join(' AND ') || undefined,
    unwanted: [...new Set(unwanted.map(expressionOf))].join(' OR ') || undefined,
  };
}

/** As `matchExpression`, but a lone letter is a name that is being typed, and not a whole word. */
export function nameExpression(typed: string): MatchExpression {
  return matchExpression(parseQuery(/^[a-z]$/i.test(typed) ? `${typed}*` : typed));
}

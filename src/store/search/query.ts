import { indexWords } from './index-text.ts';

/** FTS5 expressions. A row is a hit when it matches `wanted` and does not match `unwanted`. */
export interface MatchExpression {
  /** Absent when the query is blank or only excludes. */
  wanted?: string;
  unwanted?: string;
}

const LONGEST_QUERY = 500;
const MATCHES_NOTHING = '""';
const QUOTES = /[“”„«»「」＂]/g;
/** An optional minus, then a phrase, whose closing quote may be still to come, or a run of other text. */
const TERM = /(-?)(?:"([^"]*)"?|([^\s"]+))/g;
/** One letter, digit or character of an unspaced script begins too many words to be a prefix. Hangul does not. */
const TOO_SHORT = /^\P{sc=Hangul}$/u;

/** The indexed words that begin with a prefix, or undefined to leave that to FTS5. */
export type Completer = (prefix: string) => string[] | undefined;

function phrase(words: string[]): string {
  return `"${words.join(' ')}"`;
}

function prefix(words: string[], complete: Completer | undefined): string {
  const endings = complete?.(words.at(-1)!);
  if (!endings) return `${phrase(words)}*`;
  return `(${endings.map((ending) => phrase(words.with(-1, ending))).join(' OR ') || MATCHES_NOTHING})`;
}

/**
 * Reads what a person typed; any text is a valid query. Words match the beginnings of words,
 * "quoted words" match whole and in order, and -word or -"some words" excludes.
 */
export function matchExpression(query: string, complete?: Completer): MatchExpression {
  const wanted = new Set<string>();
  const unwanted = new Set<string>();
  const text = query.trim().slice(0, LONGEST_QUERY).replace(QUOTES, '"');
  for (const [, minus, quoted, bare] of text.matchAll(TERM)) {
    const words = indexWords(quoted ?? bare!);
    const last = words.at(-1);
    if (last === undefined) continue;
    const isPrefix = bare !== undefined && (bare.endsWith('*') || (!minus && !TOO_SHORT.test(last)));
    (minus ? unwanted : wanted).add(isPrefix ? prefix(words, complete) : phrase(words));
  }
  if (text && wanted.size + unwanted.size === 0) return { wanted: MATCHES_NOTHING };
  return {
    wanted: [...wanted].join(' AND ') || undefined,
    unwanted: [...unwanted].join(' OR ') || undefined,
  };
}

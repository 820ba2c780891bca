import { DOUBTFUL_MARKS } from './currency-marks.ts';
import { currencyMarks, localCurrency, type MoneyContext } from './currency.ts';

/** A currency's symbol, word or code beside a number. */
export interface CurrencyMark {
  text: string;
  /** With the space that parts it from the number. */
  length: number;
}

const NUMBER_AHEAD = /(\s{0,3})\d[\d.,]{0,20}/y;
/** Beside a doubtful mark, only these are money wherever the page is from: "1,299", "12.50", "12 990". */
const WRITTEN_AS_MONEY = /\D\d{2,3}$/;
/** Doubtful marks that mean nothing else after a number. */
const PLAIN_AFTER_NUMBER = /^(?:CAD|COP|PHP|SEK|TL|TRY)$/;

const WORD_BEFORE = /(?<=(?:^| )([a-zA-Z]{1,20}) )/y;
const WORD_AFTER = / ?([a-zA-Z]{1,20})(?= |$)/y;

let edgeWords: Set<string> | undefined;
let patterns: { before: RegExp; after: RegExp } | undefined;

function markPatterns(): { before: RegExp; after: RegExp } {
  if (patterns) return patterns;
  const letter = '[a-zÀ-ɏа-яά-ώ]';
  const spellings = [...currencyMarks().keys()].sort((a, b) => b.length - a.length);
  const any = (list: string[]): string => list.map((mark) => mark.replace(/[$.]/g, '\\$&')).join('|');
  const words = any(spellings.filter((mark) => new RegExp(letter, 'iu').test(mark)));
  const signs = `${any(spellings.filter((mark) => !new RegExp(letter, 'iu').test(mark)))}|\\p{Sc}`;
  patterns = {
    before: new RegExp(`(?<=(((?<!${letter})(?:${words})\\.?|${signs}):?\\s{0,3}))`, 'iuy'),
    after: new RegExp(`(\\s{0,3}((?:${words})(?!${letter})|${signs}))`, 'iuy'),
  };
  return patterns;
}

/** Most numbers stand beside a word that is in no mark, which is quicker to look up than to match. */
function mayBeMark(word: string | undefined): boolean {
  edgeWords ??= new Set([...currencyMarks().keys()].flatMap((mark) => mark.match(/[a-z]+/g) ?? []));
  return word === undefined || edgeWords.has(word.toLowerCase());
}

/** What a sticky pattern matches at an offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

function markAt(pattern: RegExp, text: string, offset: number): CurrencyMark | undefined {
  const [, whole, mark] = matchAt(pattern, text, offset) ?? [];
  return whole && mark ? { text: mark, length: whole.length } : undefined;
}

function isBelievable(mark: CurrencyMark, digits: string, context: MoneyContext): boolean {
  const spelling = mark.text.toLowerCase().replace(/\.$/, '');
  if (!DOUBTFUL_MARKS.has(spelling) || localCurrency(mark.text, context)) return true;
  const isLowerCaseWord = /^[a-z]+$/.test(mark.text);
  return !isLowerCaseWord && (WRITTEN_AS_MONEY.test(digits) || /^(?:rs|р)\.?$/i.test(mark.text));
}

/** In "Pack of 2 $15.00" the mark after the 2 belongs to the 15. */
export function belongsToNext(mark: CurrencyMark, digits: string, text: string, end: number): boolean {
  const next = matchAt(NUMBER_AHEAD, text, end + mark.length);
  if (!next || markAt(markPatterns().after, text, next.index + next[0].length)) return false;
  const isSpacedBefore = mark.length > mark.text.length;
  if (next[1] === '') return isSpacedBefore;
  return !/[.,]/.test(digits) && /[.,]\d/.test(next[0]);
}

/** The mark before the digits that start at an offset. */
export function markBefore(
  text: string,
  offset: number,
  digits: string,
  context: MoneyContext,
): CurrencyMark | undefined {
  if (offset === 0 || !mayBeMark(matchAt(WORD_BEFORE, text, offset)?.[1])) return undefined;
  const mark = markAt(markPatterns().before, text, offset);
  return mark && isBelievable(mark, digits, context) ? mark : undefined;
}

/** The mark after the digits that end at an offset. */
export function markAfter(
  text: string,
  offset: number,
  digits: string,
  context: MoneyContext,
): CurrencyMark | undefined {
  if (offset === text.length || !mayBeMark(matchAt(WORD_AFTER, text, offset)?.[1])) return undefined;
  const mark = markAt(markPatterns().after, text, offset);
  return mark && (PLAIN_AFTER_NUMBER.test(mark.text) || isBelievable(mark, digits, context))
    ? mark
    : undefined;
}

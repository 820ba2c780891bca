import { DOUBTFUL_MARKS } from './currency-marks.ts';
import { currencyMarks, decimalsOf, localCurrency, resolveCurrency, type MoneyContext } from './currency.ts';
import { amountOfDigits, amountOfNumber, withAsciiDigits } from './money-digits.ts';

export interface Money {
  /** An exact decimal with at least two decimals, so that equal amounts are equal strings. */
  amount: string;
  /** ISO 4217. */
  currency: string | null;
  /** The symbol, word or code as the text has it; absent for a bare number. */
  mark?: string;
  /** Offsets into the text, the mark included. */
  start: number;
  end: number;
}

const SPACE = String.raw`[ \u00a0\u2009\u202f]`;
const NUMBER = new RegExp(
  [
    String.raw`[1-9]\d{0,2}(?:${SPACE}\d{3}(?!\d|[.,]\d{3}))+(?:[.,]\d+)?`,
    String.raw`\d+(?:[.,'’]\d+)*(?:(?<![.,]\d\d)[.,]\s\d\d(?=\s?(?:[\p{Sc}*]|\p{L}{0,3}\.?$)))?`,
    String.raw`(?<![\p{L}\d])[.,]\d\d(?!\d)`,
  ].join('|'),
  'gu',
);
/** What may close a number: raised cents, or a dash for none. */
const ENDING = /[.,]?([⁰¹²³⁴⁵⁶⁷⁸⁹]{2})|[.,] ?[-–—=]{1,2}(?!\d)/y;
/** The cents of "12€99". */
const CENTS_AFTER_MARK = /\d\d(?![\d%\p{L}]|[.,]\d|\s?\p{Sc})/uy;
const NUMBER_AHEAD = /(\s{0,3})\d[\d.,]{0,20}/y;
/** Beside a doubtful mark, only these are money wherever the page is from: "1,299", "12.50", "12 990". */
const WRITTEN_AS_MONEY = /\D\d{2,3}$/;
/** Doubtful marks that mean nothing else after a number. */
const PLAIN_AFTER_NUMBER = /^(?:CAD|COP|PHP|SEK|TL|TRY)$/;
/** Their shops write cents after a point, so "$3.459" is a price of fuel and not thousands. */
const POINT_CURRENCIES = new Set(['USD', 'GBP']);
const POINT_REGIONS = new Set(['US', 'GB']);

let patterns: { before: RegExp; after: RegExp } | undefined;

function markPatterns(): { before: RegExp; after: RegExp } {
  if (patterns) return patterns;
  const letter = '[a-zÀ-ɏа-яά-ώ]';
  const spellings = [...currencyMarks().keys()].sort((a, b) => b.length - a.length);
  const any = (list: string[]): string => list.map((mark) => mark.replace(/[$.]/g, '\\$&')).join('|');
  const words = any(spellings.filter((mark) => new RegExp(letter, 'iu').test(mark)));
  const signs = `${any(spellings.filter((mark) => !new RegExp(letter, 'iu').test(mark)))}|\\p{Sc}`;
  patterns = {
    before: new RegExp(`(?<=(?<whole>(?<mark>(?<!${letter})(?:${words})\\.?|${signs}):?\\s{0,3}))`, 'iuy'),
    after: new RegExp(`(?<whole>\\s{0,3}(?<mark>(?:${words})(?!${letter})|${signs}))`, 'iuy'),
  };
  return patterns;
}

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

interface Mark {
  text: string;
  /** With the space that parts it from the number. */
  length: number;
}

function markAt(pattern: RegExp, text: string, offset: number): Mark | undefined {
  const { whole, mark } = matchAt(pattern, text, offset)?.groups ?? {};
  return whole && mark ? { text: mark, length: whole.length } : undefined;
}

function isBelievable(mark: Mark, digits: string, context: MoneyContext): boolean {
  const spelling = mark.text.toLowerCase().replace(/\.$/, '');
  if (!DOUBTFUL_MARKS.has(spelling) || localCurrency(mark.text, context)) return true;
  const isLowerCaseWord = /^[a-z]+$/.test(mark.text);
  return !isLowerCaseWord && (WRITTEN_AS_MONEY.test(digits) || /^(?:rs|р)\.?$/i.test(mark.text));
}

/** In "Pack of 2 $15.00" the mark after the 2 belongs to the 15. */
function belongsToNext(mark: Mark, digits: string, text: string, end: number): boolean {
  const next = matchAt(NUMBER_AHEAD, text, end + mark.length);
  if (!next || markAt(markPatterns().after, text, next.index + next[0].length)) return false;
  const isSpacedBefore = mark.length > mark.text.length;
  if (next[1] === '') return isSpacedBefore;
  return !/[.,]/.test(digits) && /[.,]\d/.test(next[0]);
}

function hasThreeDecimals(separator: string, currency: string | null, context: MoneyContext): boolean {
  if (!currency) return false;
  if (decimalsOf(currency) === 3) return separator === '.' || currency === 'TND';
  return separator === '.' && POINT_CURRENCIES.has(currency) && POINT_REGIONS.has(context.regions?.[0] ?? '');
}

/** Reads the number at `start`, with the mark on either side; text before `taken` is an earlier amount's. */
function readAt(
  text: string,
  { 0: digits, index: start }: RegExpExecArray,
  taken: number,
  context: MoneyContext,
): Money | undefined {
  const ending = matchAt(ENDING, text, start + digits.length);
  let end = start + digits.length + (ending?.[0].length ?? 0);
  let cents = ending?.[1]?.normalize('NFKC');

  let before = markAt(markPatterns().before, text, start);
  if (before && (start - before.length < taken || !isBelievable(before, digits, context))) before = undefined;
  let after = markAt(markPatterns().after, text, end);
  if (after && !PLAIN_AFTER_NUMBER.test(after.text) && !isBelievable(after, digits, context))
    after = undefined;
  if (after && !before && after.text === '€' && !/[.,]\d\d?$/.test(digits)) {
    cents ??= matchAt(CENTS_AFTER_MARK, text, end + after.length)?.[0];
    if (cents && !ending) end += cents.length;
  }
  if (after && !cents && belongsToNext(after, digits, text, end)) after = undefined;
  // After "$10", only a code adds anything: "$10 CAD".
  if (after && before && !/^[A-Z]{3}$/.test(after.text)) after = undefined;

  const code =
    before && /([A-Z]{3}) ?$/.exec(text.slice(Math.max(0, start - before.length - 4), start - before.length));
  const mark = (after ?? before)?.text;
  const currency = resolveCurrency(mark, code ? { ...context, currency: code[1] } : context);
  const amount = amountOfDigits(cents ? `${digits},${cents}` : digits, (separator) =>
    hasThreeDecimals(separator, mark ? currency : (context.currency ?? null), context),
  );
  if (amount === undefined) return undefined;
  return { amount, currency, mark, start: start - (before?.length ?? 0), end: end + (after?.length ?? 0) };
}

/** Every number in a text, read as money whether or not it has a currency mark. Percentages are left out. */
export function findAmounts(text: string, context: MoneyContext = {}): Money[] {
  const plain = withAsciiDigits(text);
  const found: Money[] = [];
  let taken = 0;
  for (const number of plain.matchAll(NUMBER)) {
    if (number.index < taken) continue;
    const money = readAt(plain, number, taken, context);
    if (!money || /^\d\s?%/.test(plain.slice(money.end - 1, money.end + 2))) continue;
    found.push(money);
    taken = money.end;
  }
  return found;
}

/** Every amount in a text that has a currency mark beside it, in order. */
export function findMoney(text: string, context: MoneyContext = {}): Money[] {
  return findAmounts(text, context).filter((money) => money.mark);
}

/** Cents that stood in an element of their own, when the text is nothing else: "$ 12 99". */
const SPLIT_CENTS = /^(\D{0,4}\d[\d.,]{0,12})\s(\d\d\s?\D{0,4})$/;

/** The amount in a text that is known to be a price: the first with a mark, or else the first number. */
export function parseMoney(text: string, context: MoneyContext = {}): Money | undefined {
  const joined = /[.,](?:\d\d)?\s/.test(text) ? text : text.replace(SPLIT_CENTS, '$1,$2');
  const amounts = findAmounts(joined, context);
  return amounts.find((money) => money.mark) ?? amounts[0];
}

/**
 * The amount in a field of structured data. A point there is a decimal point, as schema.org demands;
 * other spellings are read as a person would.
 */
export function amountOfData(value: unknown, context: MoneyContext = {}): string | undefined {
  if (typeof value === 'number') return amountOfNumber(value);
  if (typeof value !== 'string' || /^\s*-/.test(value)) return undefined;
  if (/^\d{1,15}(?:\.\d{1,20})?$/.test(value)) return amountOfNumber(Number(value));
  return parseMoney(value, context)?.amount;
}

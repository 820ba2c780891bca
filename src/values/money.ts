import { currencyCode, decimalsOf, localCurrency, resolveCurrency, type MoneyContext } from './currency.ts';
import { withAsciiNumbers } from './digits.ts';
import { amountOfMyriads, amountOfNumber, parseAmountDigits } from './money-digits.ts';
import { belongsToNext, type CurrencyMark, markAfter, markBefore, matchAt } from './money-marks.ts';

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
    String.raw`[1-9]\d{0,2}(?:${SPACE}\d{3}(?!\d|[.,]\d{3}(?!\s?(?:DT|TND|د\.ت))))+(?:[.,]\d+)?`,
    String.raw`\d+(?:[.,'’]\d+)*(?:(?<![.,]\d\d)[.,]\s\d\d(?=\s?(?:[\p{Sc}*]|\p{L}{0,3}\.?$)))?`,
    String.raw`(?<![\p{L}\d])[.,]\d\d(?!\d)`,
  ].join('|'),
  'gu',
);
/** What may close a number: raised cents, or a dash for none. */
const ENDING = /[.,]?([⁰¹²³⁴⁵⁶⁷⁸⁹]{2})|[.,] ?[-–—=]{1,2}(?!\d)/y;
/** The cents of "12€99". */
const CENTS_AFTER_MARK = /\d\d(?![\d%\p{L}]|[.,]\d|\s?\p{Sc})/uy;
const COINS = /(?<![\p{L}\d])(\d\d?)([p¢])(?![\p{L}\d&.])/uy;
/** "1.28万円" and "1万2800円". Without the currency after it, the sign may begin a name. */
const MYRIADS = /[万萬만] ?(\d{1,4}|\d,\d{3})?(?= ?[円元원])/y;
/** The code in "NZD $100", which tells what the symbol means. */
const CODE_BEFORE_MARK = /(?<=([A-Z]{3}) ?)/y;
/** Their shops write cents after a point, so "$3.459" is a price of fuel and not thousands. */
const POINT_CURRENCIES = new Set(['USD', 'GBP']);
const POINT_REGIONS = new Set(['US', 'GB']);

/** Where these are at home, commas group the thousands, so "980.000" in data only has needless decimals. */
const GROUPED_BY_COMMAS = new Set(['JPY', 'KRW']);

function hasThreeDecimals(separator: string, currency: string | null, context: MoneyContext): boolean {
  if (!currency) return false;
  if (decimalsOf(currency) === 3) return separator === '.' || currency === 'TND';
  return separator === '.' && POINT_CURRENCIES.has(currency) && POINT_REGIONS.has(context.regions?.[0] ?? '');
}

/** What follows a number and belongs to it. */
interface Tail {
  cents?: string;
  mark?: CurrencyMark;
  end: number;
}

function readTail(
  text: string,
  offset: number,
  digits: string,
  hasMark: boolean,
  context: MoneyContext,
): Tail {
  const ending = matchAt(ENDING, text, offset);
  const end = offset + (ending?.[0].length ?? 0);
  const raised = ending?.[1]?.normalize('NFKC');
  const mark = markAfter(text, end, digits, context);
  // After "$10", only a code adds anything: "$10 CAD".
  if (!mark || (hasMark && !/^[A-Z]{3}$/.test(mark.text))) return { cents: raised, end };

  const mayTakeCents = mark.text === '€' && !ending && !/[.,]\d\d?$/.test(digits);
  const cents = mayTakeCents ? matchAt(CENTS_AFTER_MARK, text, end + mark.length)?.[0] : undefined;
  if (cents) return { cents, mark, end: end + mark.length + cents.length };
  if (!raised && belongsToNext(mark, digits, text, end)) return { end };
  return { cents: raised, mark, end: end + mark.length };
}

/** "85p" on a British page, and "99¢". */
function coinsAt(text: string, start: number, context: MoneyContext): Money | undefined {
  const [written, count = '', coin] = matchAt(COINS, text, start) ?? [];
  const mark = coin === 'p' ? '£' : '$';
  const currency = written && (coin === 'p' ? localCurrency : resolveCurrency)(mark, context);
  if (!written || !currency) return undefined;
  return { amount: `0.${count.padStart(2, '0')}`, currency, mark, start, end: start + written.length };
}

/** Reads a number with the mark on either side; the text before `taken` is an earlier amount's. */
function readAt(
  text: string,
  { 0: digits, index }: RegExpExecArray,
  taken: number,
  context: MoneyContext,
): Money | undefined {
  const found = markBefore(text, index, digits, context);
  const before = found && index - found.length >= taken ? found : undefined;
  const start = index - (before?.length ?? 0);
  const [myriads = '', units] = matchAt(MYRIADS, text, index + digits.length) ?? [];
  const {
    cents,
    mark: after,
    end,
  } = readTail(text, index + digits.length + myriads.length, digits, before !== undefined, context);

  const mark = (after ?? before)?.text;
  const coin = before || digits.length > 2 ? undefined : coinsAt(text, start, context);
  if (coin) return coin;
  const code = before && currencyCode(matchAt(CODE_BEFORE_MARK, text, start)?.[1]);
  const currency = resolveCurrency(mark, code ? { ...context, currency: code } : context);
  const amount = parseAmountDigits(cents ? `${digits},${cents}` : digits, (separator) =>
    hasThreeDecimals(separator, mark ? currency : (context.currency ?? null), context),
  );
  if (amount === undefined) return undefined;
  return { amount: myriads ? amountOfMyriads(amount, units) : amount, currency, mark, start, end };
}

/** Every number in a text, read as money whether or not it has a currency mark. Percentages are left out. */
export function findAmounts(text: string, context: MoneyContext = {}): Money[] {
  const plain = withAsciiNumbers(text);
  const found: Money[] = [];
  let taken = 0;
  NUMBER.lastIndex = 0;
  for (let number = NUMBER.exec(plain); number; number = NUMBER.exec(plain)) {
    if (number.index < taken) continue;
    const money = readAt(plain, number, taken, context);
    if (!money || /^\d\s?%/.test(plain.slice(money.end - 1, money.end + 2))) continue;
    found.push(money);
    taken = money.end;
  }
  return found;
}

/** The amount that a text is, as a person types it in a field or a cell: "4.99", "4,99 €", "$1,200". */
export function soleAmount(typed: string, context: MoneyContext = {}): Money | undefined {
  const text = typed.trim().replace(/^(\D?)(?=[.,]\d)/, '$10');
  const [money, another] = findAmounts(text, context);
  // A minus, brackets or a "k" beside the number would change what it means.
  const isAlone = money && !another && !/[^\s']/.test(text.slice(0, money.start) + text.slice(money.end));
  return isAlone ? money : undefined;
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
 * The amount in a field of structured data. A point there is a decimal point, as schema.org demands,
 * unless the currency has no decimals; other spellings are read as a person would.
 */
export function parseDataAmount(value: unknown, context: MoneyContext = {}): string | undefined {
  if (typeof value === 'number') return amountOfNumber(value);
  if (typeof value !== 'string' || /^\s*-/.test(value)) return undefined;
  const isGrouped =
    /^[1-9]\d{0,2}\.\d{3}$/.test(value) &&
    context.currency &&
    decimalsOf(context.currency) === 0 &&
    !(value.endsWith('.000') && GROUPED_BY_COMMAS.has(context.currency));
  if (!isGrouped && /^\d{1,15}(?:\.\d{1,20})?$/.test(value)) return amountOfNumber(Number(value));
  return parseMoney(value, context)?.amount;
}

import { type MoneyContext, resolveCurrency } from '../../../values/currency.ts';
import { amountOfNumber } from '../../../values/money-digits.ts';
import { findAmounts, findMoney, type Money } from '../../../values/money.ts';
import { isCalledCurrent, type Role, roleOfWords } from '../../price/role-words.ts';
import { labelOf, type Meaning, meaningOf, roleOfColumn } from '../labels.ts';
import type { Item, Price } from '../listing.ts';

/** What a header or a key says about every value under it. */
export interface Heading {
  slot: string;
  label: string;
  meaning: Meaning | undefined;
  role: Role | undefined;
  /** As in "Price (EUR)". */
  currency: string | undefined;
}

const LABEL_REACH = 40;

/** As spreadsheets write a number in a narrow column: 1.2495E+03. */
const WITH_EXPONENT = /^\d(?:[.,]\d+)?e[+-]?\d{1,2}$/i;
const LONGEST_SEARCHED_TEXT = 2000;
const NOT_FOR_PRICES = new Set<Meaning | undefined>(['link', 'image', 'code', 'gtin', 'mpn', 'rating']);
const MARK_IN_HEADER = /\p{Sc}|\b[A-Z]{3}\b|(?<=[ (_])(?:eur|usd|gbp|chf|kr|zł|kč)(?!\p{L})/gu;

function currencyInHeader(header: string, money: MoneyContext): string | undefined {
  const marks = header.replaceAll('_', ' ').match(MARK_IN_HEADER) ?? [];
  return marks.map((mark) => resolveCurrency(mark, money)).find(Boolean) ?? undefined;
}

export function headingOf(slot: string, header: string, money: MoneyContext): Heading {
  const label = labelOf(header);
  const currency = currencyInHeader(header, money);
  const isOnlyCurrency = currency !== undefined && label.length <= 3;
  const meaning = meaningOf(label);
  return {
    slot,
    label: isOnlyCurrency ? 'price' : label,
    meaning: isOnlyCurrency ? 'price' : meaning,
    role: header === '' ? undefined : roleOfColumn(header),
    currency: isOnlyCurrency || meaning === 'price' ? currency : undefined,
  };
}

/** The headings of a table's columns. One with no header, or a repeated one, is known by its position. */
export function headingsOf(headers: string[], money: MoneyContext): Heading[] {
  const seen = new Set(['']);
  return headers.map((header, column) => {
    const slot = seen.has(header) ? `${header} column ${column + 1}`.trim() : header;
    seen.add(header);
    return headingOf(slot, header, money);
  });
}

export function emptyItem(): Item {
  return { cells: [], prices: [], links: [], captions: [] };
}

/** Of a name that runs up to an amount, only the last word can be its label: "was", "save". */
export function labelAtEnd(lead: string): string {
  const word = lead.slice(lead.lastIndexOf(' ') + 1);
  return /\p{L}/u.test(word) ? word : '';
}

/** A number with no currency mark must be the only one, or the start of a range: "Call 555 0100" has no price. */
function bareAmountIn(text: string, money: MoneyContext): Money[] {
  if (WITH_EXPONENT.test(text)) {
    const amount = amountOfNumber(Number(text.replace(',', '.')));
    return amount ? [{ amount, currency: null, start: 0, end: text.length }] : [];
  }
  const [first, second] = findAmounts(text, money);
  const isRange =
    first?.start === 0 && /^ ?[-–] ?$/.test(text.slice(first.end, second?.start)) && /[.,]/.test(text);
  return first && (!second || isRange) ? [first] : [];
}

function amountsIn(text: string, heading: Heading, money: MoneyContext): Money[] {
  if (NOT_FOR_PRICES.has(heading.meaning) || !/\p{Nd}/u.test(text) || /^[-−]\s?\p{Sc}?\d/u.test(text))
    return [];
  const context = heading.currency ? { ...money, currency: heading.currency } : money;
  const marked = findMoney(text.slice(0, LONGEST_SEARCHED_TEXT), context);
  const mayBeBare = heading.meaning === 'price' ? text.length <= LABEL_REACH : !/\p{L}/u.test(text);
  return marked.length === 0 && mayBeBare ? bareAmountIn(text, context) : marked;
}

/** The words that may say what an amount is. A title's first amount stands beside a name: "Used bike $50". */
function wordsAround(
  lead: string,
  trail: string,
  isFirst: boolean,
  { meaning }: Heading,
): [before: string, after: string] {
  if (!isFirst || meaning === 'price' || meaning === 'description') return [lead, trail];
  return [labelAtEnd(lead), lead === '' && meaning === 'name' ? '' : trail];
}

/** The amounts in a plain text under a heading, each with what the words around it say that it is. */
export function pricesInText(text: string, heading: Heading, money: MoneyContext): Price[] {
  const amounts = amountsIn(text, heading, money).filter(({ amount }) => amount !== '0.00');
  return amounts.map(({ amount, currency, mark, start, end }, position) => {
    const lead = text.slice(Math.max(amounts[position - 1]?.end ?? 0, start - LABEL_REACH), start).trim();
    const trail = text
      .slice(end, Math.min(amounts[position + 1]?.start ?? Infinity, end + LABEL_REACH))
      .trim();
    // In "£10 + VAT (£12 inc VAT)", the words between the two belong to the first.
    const ownLead = position > 0 && lead.endsWith('(') ? '' : lead;
    const [before, after] = wordsAround(ownLead, trail, position === 0, heading);
    return {
      slot: heading.slot,
      label: heading.label,
      isColumn: true,
      amount,
      currency: (mark ? currency : heading.currency) ?? undefined,
      written: text.slice(start, end),
      role: (before || after ? roleOfWords(before, after) : undefined) ?? heading.role,
      isCalledCurrent: before !== '' && isCalledCurrent(before),
      isInProse: heading.meaning !== 'price' && /\p{L}{3}/u.test(lead + trail),
    };
  });
}

/** Adds one plain value to an item: as a cell, and as the prices in it. */
export function addValue(
  item: Item,
  text: string,
  heading: Heading,
  money: MoneyContext,
  where: Pick<Price, 'span' | 'keys'>,
): void {
  if (text === '') return;
  item.cells.push({ slot: heading.slot, label: heading.label, isColumn: true, text, ...where });
  for (const price of pricesInText(text, heading, money)) item.prices.push(Object.assign(price, where));
  if (heading.meaning === 'link' && /^(?:https?:)?\//.test(text)) item.links.push(text);
  if (heading.meaning === 'image' && /^(?:https?:)?\//.test(text)) item.image ??= text;
}

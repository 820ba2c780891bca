import * as z from 'zod/mini';
import { type DecimalMark, decimalMarkOf, decimalMarkOfLanguage, toNumber } from '../../table/numbers.ts';
import { withAsciiNumbers } from '../../values/digits.ts';
import type { Content } from '../page/content.ts';

/** A number as a page writes it, before it is known which mark is the decimal one. */
export interface Quantity {
  /** With its sign. */
  digits: string;
  /** What stands before or after it: "$", "%", "km/h". Empty for a bare number. */
  unit: string;
}

export const decimalMarkSchema = z.enum(['.', ',']);

const LONGEST_QUANTITY = 48;
const QUANTITY =
  /^(?<sign>[-+−–▲▼]?) ?(?<before>[A-Z]{0,3}\p{Sc}|(?:USD|EUR|GBP|CHF) )? ?(?<innerSign>[-−]?)(?<digits>\d(?:[.,'’ ]?\d)*(?:[eE][-+]\d{1,3})?|[.,]\d+)(?<lateSign>(?<=[.,]\d+)-)? ?(?<after>[\p{L}\p{Sc}%‰°℃℉"″'′/][\p{L}\p{Sc}%°²³/. ]{0,14})?$/u;
const BARE_NUMBER = /^-?\d+(?:[.,]\d+)?$/;
const FOOTNOTE = /(?:\[[^[\]]{1,10}\]|[*†‡])+$/;
const NO_VALUE = /^(?:|[-–—−.…?]{1,3}|n\/a|n\.a\.|null|nan)$/i;

/** Whether a cell says that it has no value: "", "–", "n/a". */
export function saysNoValue(text: string): boolean {
  return NO_VALUE.test(text);
}

/** The number that a tidy text consists of, with its unit. Brackets make it negative, as in accounts. */
export function parseQuantity(text: string): Quantity | undefined {
  if (text.length > LONGEST_QUANTITY) return undefined;
  if (BARE_NUMBER.test(text)) return { digits: text, unit: '' };
  const plain = withAsciiNumbers(text).replace(FOOTNOTE, '').trimEnd();
  const inBrackets = /^\((.*)\)$/.exec(plain)?.[1];
  const parts = QUANTITY.exec(inBrackets ?? plain)?.groups;
  if (!parts?.digits) return undefined;
  const { sign = '', before = '', innerSign = '', lateSign = '', digits, after = '' } = parts;
  const isNegative = inBrackets !== undefined || /[-−–▼]/.test(sign + innerSign + lateSign);
  return { digits: isNegative ? `-${digits}` : digits, unit: (before + after).replaceAll(' ', '') };
}

/** Undefined if the digits cannot be read with this decimal mark, as those of a date or a code such as "007" cannot. */
export function numberOf({ digits }: Quantity, decimal: DecimalMark): number | undefined {
  // Programs write more decimals than a double holds, and exponents.
  const isProgramWritten = decimal === '.' && /^-?\d{1,15}(?:\.\d{4,}|(?:\.\d+)?[eE][-+]\d+)$/.test(digits);
  return isProgramWritten ? Number(digits) : toNumber(digits, decimal);
}

/** Whether the two decimal marks give different numbers, as they do for "1.234". */
export function isAmbiguous(quantity: Quantity | undefined): boolean {
  return /^-?[1-9]\d{0,2}[.,]\d{3}$/.test(quantity?.digits ?? '');
}

/** The decimal mark that some numbers can only be read with, if they agree on one. */
export function demandedMark(quantities: (Quantity | undefined)[]): DecimalMark | undefined {
  const mark = decimalMarkOf(quantities.map((quantity) => quantity?.digits ?? ''));
  return mark === 'mixed' ? undefined : mark;
}

/** The decimal mark of a page's format or language, if it has one. */
export function markOfPage(content: Content): DecimalMark | undefined {
  if (content.format === 'json' || content.format === 'xml') return '.';
  const language = content.document.nthTag('html', 0)?.attribute('lang');
  return language ? decimalMarkOfLanguage(language) : undefined;
}

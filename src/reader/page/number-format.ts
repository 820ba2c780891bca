import Big from 'big.js';
import { resolveCurrency } from '../../values/currency.ts';
import { findMoney } from '../../values/money.ts';

/** "[$$-1009]" is the dollar of Canada. These are the Windows locales whose signs several currencies share. */
const REGIONS: Record<string, string> = {
  '404': 'TW',
  '406': 'DK',
  '40F': 'IS',
  '411': 'JP',
  '414': 'NO',
  '41D': 'SE',
  '804': 'CN',
  '80A': 'MX',
  '814': 'NO',
  C04: 'HK',
  C09: 'AU',
  C0C: 'CA',
  '1004': 'SG',
  '1009': 'CA',
  '1409': 'NZ',
  '240A': 'CO',
  '2C0A': 'AR',
  '340A': 'CL',
  '4809': 'SG',
};
const SIGN_AND_LOCALE = /\[\$([^\]-]+)(?:-0*([\da-f]+)|-[a-z]+-([a-z]{2}))?]/i;
const LITERALS = /"[^"]*"|\[[^\]]*]|[\\_*]./g;
/** All that a spreadsheet shows of a binary fraction. */
const DIGITS = 15;

function markOf(format: string, shown: string): string | undefined {
  const [, sign, locale = '', region = REGIONS[locale.toUpperCase()]] = SIGN_AND_LOCALE.exec(format) ?? [];
  if (sign && region) return resolveCurrency(sign, { regions: [region.toUpperCase()] }) ?? sign;
  return sign ?? findMoney(shown.replace(/\s+/g, ' '))[0]?.mark;
}

/** A cell's number with the currency of its format, written so that it can be read in only one way. */
export function numberText(value: number, format: string, shown: string): string {
  const pattern = format.replace(LITERALS, '').split(';')[0]!;
  const mark = markOf(format, shown);
  // Percentages, and codes with leading zeros.
  if (!mark && shown && /%|^00[\d -]*$/.test(pattern)) return shown;
  const decimals = /0/.test(pattern) ? (/\.([0#]+)/.exec(pattern)?.[1]!.length ?? 0) : undefined;
  const exact = new Big(value.toPrecision(DIGITS));
  // A format without cents only hides them.
  const rounded = decimals === undefined ? exact : exact.round(Math.max(decimals, 2));
  const digits = decimals && rounded.eq(rounded.round(2)) ? rounded.toFixed(2) : rounded.toFixed();
  // "1.299" might be taken for thousands.
  const plain = digits.replace(/\.\d{3}$/, '$&0');
  return mark ? `${plain} ${mark}` : plain;
}

// Turns cells into numbers. Whether "1,234" is a thousand or one is decided for a column as a whole.

export type DecimalMark = '.' | ',';

const SIGN = String.raw`[-+−–]?`;
const numberPattern = (group: string, decimal: string): RegExp =>
  new RegExp(
    String.raw`^${SIGN}(?:(?:0|[1-9]\d*|[1-9]\d{0,2}(?:[${group} '’]\d{3})+|[1-9]\d?(?:[${group}]\d\d)+[${group}]\d{3})(?:[${decimal}]\d+)?|[${decimal}]\d+)$`,
  );
const NUMBER: Record<DecimalMark, RegExp> = { '.': numberPattern(',', '.'), ',': numberPattern('.', ',') };
const CODE = /^0\d+$/;
/** A double holds this many digits exactly. */
const MAX_DIGITS = 15;

export function toNumber(text: string, mark: DecimalMark): number | undefined {
  if (!NUMBER[mark].test(text)) return undefined;
  let digits = 0;
  let digitCount = 0;
  let scale = 0;
  for (let position = 0; position < text.length; position++) {
    const digit = text.charCodeAt(position) - 0x30;
    if (digit >= 0 && digit <= 9) {
      digits = digits * 10 + digit;
      digitCount++;
      scale *= 10;
    } else if (text[position] === mark) scale = 1;
  }
  if (digitCount > MAX_DIGITS) return undefined;
  // Both are exact, so the quotient is the double nearest to the decimal.
  const size = digits / (scale || 1);
  return '-−–'.includes(text[0]!) && size !== 0 ? -size : size;
}

/** The mark that the texts can only be read with; `mixed` if they disagree; undefined if any would do. */
export function decimalMarkOf(texts: string[]): DecimalMark | 'mixed' | undefined {
  const marked = texts.filter((text) => text.includes(',') || text.includes('.'));
  const needs = (mark: DecimalMark, other: DecimalMark): boolean =>
    marked.some((text) => NUMBER[mark].test(text) && !NUMBER[other].test(text));
  const needsPoint = needs('.', ',');
  const needsComma = needs(',', '.');
  if (needsPoint) return needsComma ? 'mixed' : '.';
  return needsComma ? ',' : undefined;
}

export function decimalMarkOfLanguage(language: string | undefined): DecimalMark {
  if (!language || /^en\b/i.test(language)) return '.';
  try {
    const [locale = 'en'] = Intl.NumberFormat.supportedLocalesOf(language.replace('_', '-'));
    return (0.5).toLocaleString(locale).includes(',') ? ',' : '.';
  } catch {
    // The page's `lang` is no language tag.
    return '.';
  }
}

/** Whether the column holds codes, such as postcodes, whose leading zeros matter. */
export function holdsCodes(texts: string[]): boolean {
  return texts.some((text) => text.startsWith('0') && CODE.test(text));
}

/** Control characters, soft hyphens, zero-width spaces, direction marks and byte order marks. Joiners stay: they spell words. */
const INVISIBLE = /[^\P{Cc}\s]|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;
/** A terminal's colour code, whose letters and digits would outlast its control character. */
// oxlint-disable-next-line no-control-regex
const COLOUR_CODE = /(?:\u001b\[|\u009b)[\d;:]{0,40}m/g;
const UNTIDY_SPACE = /\s{2,}|[^\S ]/g;
const MAY_BE_UNTIDY = /[^ -~]| {2}/;
const NOT_ASCII = /[^ -~]/;
/** Only the accents of Latin, Greek and Cyrillic: in other scripts the marks are the vowels. */
const ACCENTS = /[\u0300-\u036f]/g;
/** The end of a text that was cut short. */
export const ELLIPSIS = /(?:\.\.\.|…)$/;
const WORD =
  /\d+(?:[.,]\d+)*|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}])+/gu;

/** The text on one line, with single spaces and no invisible characters. */
export function tidy(text: string): string {
  if (!MAY_BE_UNTIDY.test(text)) return text.trim();
  return text.replace(COLOUR_CODE, '').replace(INVISIBLE, '').replace(UNTIDY_SPACE, ' ').trim();
}

/** Tidy text for comparing: in lower case, without accents, and with full-width forms made plain. */
export function fold(text: string): string {
  const plain = NOT_ASCII.test(text) ? text.normalize('NFKD').replace(ACCENTS, '').normalize('NFC') : text;
  return tidy(plain).toLowerCase();
}

/** Folded words and numbers: "4TB" gives "4" and "tb". Each Chinese or Japanese character is a word. */
export function words(text: string): string[] {
  return fold(text).match(WORD) ?? [];
}

/** The text, or its beginning and an ellipsis, in at most `length` code units. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  const kept = text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '');
  return `${kept.trimEnd()}…`;
}

/** What two spellings of one label or header share: "Wind speed:", "wind_speed" and "windSpeed" give the same. */
export function nameKey(name: string): string {
  return fold(name)
    .replace(/[\s_:*▲▼↑↓⇅]/g, '')
    .replace(/(?<=\p{L})-(?=\p{L})/gu, '');
}

/** What is left of a text in an encoding of one byte to a character, when that is read as UTF-8. */
export function garble(text: string): string {
  return text.replace(/\P{ASCII}/gu, '\uFFFD');
}

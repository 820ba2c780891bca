const OTHER_SCRIPTS = /(?![0-9])[\p{Nd}٫٬，．＄￥￡￦\u200e\u200f\u061c]/gu;
/** The blocks that hold those. It leaves out the euro sign and dashes, which most pages have. */
const MAY_HAVE_OTHER_SCRIPTS = /[\u0600-\u1cff\u200e\u200f\ua620-\uabff\uff00-\uffef]/;
const ASCII_FORMS: Record<string, string> = { '٫': '.', '٬': ',', '∶': ':' };
const IN_CLOCKS = /[٠-٩۰-۹०-९০-৯๐-๙໐-໙၀-၉០-៩０-９：∶]/g;

function asciiFormOf(character: string): string {
  if (character.length > 1) return character;
  if (/\p{Cf}/u.test(character)) return ' ';
  if (!/\p{Nd}/u.test(character)) return ASCII_FORMS[character] ?? character.normalize('NFKC');
  // Unicode keeps each script's digits in a run from zero to nine.
  const code = character.charCodeAt(0);
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCharCode(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** Digits and separators of other scripts in ASCII, with every offset kept. */
export function withAsciiNumbers(text: string): string {
  return MAY_HAVE_OTHER_SCRIPTS.test(text) ? text.replace(OTHER_SCRIPTS, asciiFormOf) : text;
}

/** The same for dates and times: only digits and colons. */
export function asciiDigits(text: string): string {
  return text.replace(IN_CLOCKS, asciiFormOf);
}

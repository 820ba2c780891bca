const NOT_ASCII = /[^\t-~]+/g;
/** Accents of Latin, Greek and Cyrillic, the optional vowels of Hebrew and Arabic, and what cannot be seen. */
const IGNORED =
  /[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670]|\u0640|\p{Default_Ignorable_Code_Point}/gu;
/** Letters that Unicode does not take apart, and that people type without their stroke or ligature. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ħ: 'h',
  ı: 'i',
  ς: 'σ',
  '’': "'",
  ʼ: "'",
};
const SPECIAL_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join('')}]`, 'g');
/** These would decompose into letters, and stick to the word before them. */
const TRADE_MARKS = /[™℠]/g;
const NOT_A_WORD = /[^\t-~\p{L}\p{M}\p{N}]+/gu;
/** Scripts that put no spaces between words. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/gu;
const CONTRACTION = /'(?=(?:s|t|d|m|re|ve|ll)\b)/gi;
const NUMBER = /\d+/g;
/** Any character that `indexText` could change. */
const MAY_CHANGE = /[^\t-&(-/:-~]/;

function foldUnicode(text: string): string {
  return text
    .replace(TRADE_MARKS, ' ')
    .normalize('NFKD')
    .toLowerCase()
    .replace(IGNORED, '')
    .normalize('NFC')
    .replace(SPECIAL_LETTER, (letter) => PLAIN_LETTERS[letter]!)
    .replace(NOT_A_WORD, ' ')
    .replace(UNSPACED, ' $& ');
}

/** In Latin scripts, nearly every run of other characters is one accented letter or one mark of punctuation. */
const foldedCharacters = new Map<string, string>();

function foldRun(run: string): string {
  if (run.length > 1) return foldUnicode(run);
  if (!foldedCharacters.has(run)) foldedCharacters.set(run, foldUnicode(run));
  return foldedCharacters.get(run)!;
}

/**
 * Text for an FTS5 table with `tokenize = 'ascii'`, which sees to ASCII case and punctuation itself.
 * Each Chinese or Japanese character becomes a word, so a phrase query finds any run of them.
 * "Grey's" is indexed as "Greys", and "4TB" as "4 TB".
 */
export function indexText(text: string): string {
  if (!MAY_CHANGE.test(text)) return text;
  return text.replace(NOT_ASCII, foldRun).replace(CONTRACTION, '').replace(NUMBER, ' $& ');
}

/** The words that FTS5 finds in `indexText(text)`. */
export function indexWords(text: string): string[] {
  return (
    indexText(text)
      .toLowerCase()
      .match(/[a-z\d\u0080-\uffff]+/g) ?? []
  );
}

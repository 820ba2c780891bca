import { fold, tidy, words } from '../../../text/tidy.ts';
import { findMoney } from '../../../values/money.ts';
import { parseStock } from '../../../values/stock.ts';
import { VARIANT_WORDS } from '../../lexicon/variants.ts';

export const LONGEST_LABEL = 120;
const SHORTEST_STEM = 4;
const NAME_SEPARATOR = / [-–—|] |[:,|(] ?/;
const MARKS = /[™®©]/g;
const MEASURE = /\d[ -]?(?:[gt][bo]|k?g|[mc]l|(?:fl\.? ?)?oz|lbs?|pcs|pieces?|pack|ct|x \d+)\b/;
const REMARK = /(?: [-–—|/]|[([,]) ?([^–—|/()[\],]{3,40})[)\]]?/g;
const LOOSE_ENDS = /^[ \-–—|/:,·]+|[ \-–—|/:,·+([]+$/g;

/** What two spellings of some options share, in any order: "2TB, black" and "Black / 2 TB". */
export function optionsKey(options: string[]): string {
  return options
    .flatMap((option) => splitOption(option))
    .sort()
    .join(' ');
}

/** An option's words. "S+" and "S" are different sizes. */
export function splitOption(option: string): string[] {
  return [...words(option), ...(option.match(/\+(?= |$)/g) ?? [])];
}

/** A choice's text without its price and its stock: "2 TB (+£60) – Sold out" gives "2 TB". */
export function cleanLabel(written: string): string {
  let text = written.slice(0, LONGEST_LABEL);
  for (const { start, end } of /\d/.test(text) ? findMoney(text).reverse() : []) {
    // "RS452" is a shade, and no rupees.
    if (!/^[A-Z\d]+$/.test(text.slice(start, end))) text = text.slice(0, start) + text.slice(end);
  }
  text = text.replace(REMARK, (remark, said: string) => (parseStock(said) ? '' : remark));
  return tidy(text.replace(/[([][ +-]*[)\]]/g, '')).replace(LOOSE_ENDS, '');
}

/** Makes a function that takes the product's name off the front of a variant's: "Orla Kettle – Red" gives "Red". */
export function nameRemover(names: string[]): (label: string) => string {
  const stems = [
    ...new Set(
      names
        .map((name) => name.replace(MARKS, ''))
        .flatMap((name) => [name, name.split(NAME_SEPARATOR)[0]!.trim()]),
    ),
  ]
    .filter(({ length }) => length >= SHORTEST_STEM)
    .map((stem) => stem.toLowerCase())
    .sort((one, other) => other.length - one.length);
  return (written) => {
    const label = written.replace(MARKS, '');
    const lowered = label.slice(0, 2 * LONGEST_LABEL).toLowerCase();
    const found = stems.flatMap((stem) => {
      const start = lowered.indexOf(stem);
      const end = start + stem.length;
      if (start === -1 || /^[\p{L}\d+]/u.test(lowered.slice(end))) return [];
      return {
        stem: label.slice(start, end),
        rest: label.slice(end, lowered.length).replace(LOOSE_ENDS, ''),
      };
    });
    return found.find(({ rest }) => /[\p{L}\d]/u.test(rest))?.rest ?? found[0]?.stem ?? label;
  };
}

/** Whether an option is an amount of something or an edition, which seldom cost the same: "2 TB", "500 g", "Hardcover". */
export function hasOwnPrice(label: string): boolean {
  const text = fold(label.slice(0, LONGEST_LABEL));
  return MEASURE.test(text) || VARIANT_WORDS.has(text, 'edition');
}

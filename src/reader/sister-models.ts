// Whether a name that has changed in place is now that of another product. Shops reword names all the time,
// and add and drop details, so it counts only if a size, number or word is replaced by another of its kind.
import { type Measure, measuresDiffer, splitMeasures } from '../text/measures.ts';
import { coverage, similarity } from '../text/similarity.ts';
import { ELLIPSIS, fold, words } from '../text/tidy.ts';
import { findMoney } from '../values/money.ts';
import type { Offer } from './kinds.ts';
import { MODEL_WORDS, PASSING } from './lexicon/product-names.ts';
import { VARIANT_WORDS } from './lexicon/variants.ts';

export type NamedProduct = Pick<Offer, 'gtin'> & { name: string };

const MODEL_NUMBER = /(\p{L}*)(\d{3,})(\p{L}*)/gu;
const LONGEST_NAME = 400;
/** Names that are less alike than this, and neither of which holds most of the other, are unrelated. */
const LEAST_SIMILARITY = 0.6;
const LEAST_COVERAGE = 0.6;

interface NameParts {
  measures: Measure[];
  /** The rest, folded. */
  text: string;
  words: string[];
}

function parseName(name: string): NameParts {
  let text = name.slice(0, LONGEST_NAME);
  for (const { start, end } of findMoney(text).reverse()) {
    // "R9" and "RM850" are models, and no money.
    if (!/^[A-Z]+\d+$/.test(text.slice(start, end))) text = `${text.slice(0, start)} ${text.slice(end)}`;
  }
  const { measures, rest } = splitMeasures(fold(text.replace(/(?<=\d) ?To\b/g, 'TB')).replace(PASSING, ' '));
  text = rest.replaceAll('gray', 'grey');
  return { measures, text, words: words(text).map((word) => word.replace(',', '.')) };
}

/** Whether each side has a value that the other lacks. */
function haveSwapped(one: string[], other: string[]): boolean {
  return one.some((value) => !other.includes(value)) && other.some((value) => !one.includes(value));
}

function countOf(word: string, { words: all }: NameParts): number {
  return all.filter((each) => each === word).length;
}

/** A number has taken another's place beside the same word: "RTX 4070" and "RTX 5070". */
function numbersDiffer(one: NameParts, other: NameParts): boolean {
  const findNumberContexts = (own: NameParts, others: NameParts): string[] =>
    own.words.flatMap((word, at, all) =>
      /^\d/.test(word) && countOf(word, own) > countOf(word, others)
        ? [`${all[at - 1] ?? ''} #`, `# ${all[at + 1] ?? ''}`]
        : [],
    );
  const places = new Set(findNumberContexts(one, other));
  return findNumberContexts(other, one).some((place) => places.has(place));
}

/** One number has other letters on it: "7600" and "7600X", or "B650" and "X650". */
function lettersDiffer(one: NameParts, other: NameParts): boolean {
  const lacks = (letters: string | undefined, parts: NameParts): boolean =>
    letters !== '' && !parts.words.includes(letters!);
  return [...one.text.matchAll(MODEL_NUMBER)].some(([, prefix, number, suffix]) =>
    [...other.text.matchAll(MODEL_NUMBER)].some(
      ([, otherPrefix, otherNumber, otherSuffix]) =>
        number === otherNumber &&
        ((lacks(prefix, other) && lacks(otherPrefix, one)) ||
          ((lacks(suffix, other) || lacks(otherSuffix, one)) &&
            // A part number that is added repeats the model's: "HX780" and "HX780 (HX780OC)".
            countOf(number!, one) === countOf(number!, other))),
    ),
  );
}

function wordsDiffer(one: NameParts, other: NameParts): boolean {
  const optionsOf = (parts: NameParts, concept: 'value' | 'edition'): string[] =>
    parts.words.filter((word) => VARIANT_WORDS.has(word, concept));
  const hasOwnModelWord = (own: NameParts, others: NameParts): boolean =>
    !ELLIPSIS.test(others.text) &&
    own.words.some((word) => MODEL_WORDS.has(word) && !others.words.includes(word));
  return (
    hasOwnModelWord(one, other) ||
    hasOwnModelWord(other, one) ||
    (['value', 'edition'] as const).some((concept) =>
      haveSwapped(optionsOf(one, concept), optionsOf(other, concept)),
    )
  );
}

/** Names mostly begin with their maker. One may be written out: "WD" and "Western Digital". */
function makersDiffer({ words: one }: NameParts, { words: other }: NameParts): boolean {
  const [first = '', second = ''] = [one[0], other[0]];
  return first[0] !== second[0] && !other.includes(first) && !one.includes(second);
}

/** Whether each name has a word that the other lacks, which a rewording and another product both may bring. */
export function haveOwnWords(one: string, other: string): boolean {
  return haveSwapped(parseName(one).words, parseName(other).words);
}

/** Whether two names have so little in common that they tell nothing of each other. */
export function areUnrelated(one: string, other: string): boolean {
  return (
    similarity(one, other) < LEAST_SIMILARITY &&
    Math.max(coverage(one, other), coverage(other, one)) < LEAST_COVERAGE
  );
}

/** Whether the new name is that of another size, model, colour or maker. Of unrelated names, only sizes tell. */
export function isSisterModel(before: NamedProduct, after: NamedProduct): boolean {
  if (before.name === after.name) return false;
  const [one, other] = [parseName(before.name), parseName(after.name)];
  // Shops do reuse one barcode for a whole family.
  if (measuresDiffer(one.measures, other.measures)) return true;
  if (before.gtin && after.gtin) return Number(before.gtin) !== Number(after.gtin);
  if (areUnrelated(before.name, after.name)) return false;
  return [numbersDiffer, lettersDiffer, wordsDiffer, makersDiffer].some((differ) => differ(one, other));
}

// Whether a name that has changed in place is now that of another product. Shops reword names all the time,
// and add and drop details, so only a value that has given way to another of its kind counts.
import { coverage, similarity } from '../text/similarity.ts';
import { fold, words } from '../text/tidy.ts';
import { findMoney } from '../values/money.ts';
import type { Offer } from './kinds.ts';
import { VARIANT_WORDS } from './lexicon/variants.ts';

export type Named = Pick<Offer, 'gtin'> & { name: string };

/** Makers tell models apart with these: a "990 EVO" is no "990 EVO Plus". */
export const MODEL_WORDS = new Set(
  'pro plus max mini ultra lite air evo super ti xt xtx gre se fe oc xl xs heatsink slim'.split(' '),
);

/** For each dimension, its units by how many of the smallest they are. */
const DIMENSIONS: Record<string, Record<string, number>> = {
  storage: { mb: 1, gb: 1e3, go: 1e3, гб: 1e3, tb: 1e6, тб: 1e6 },
  mass: { mg: 1, g: 1e3, г: 1e3, kg: 1e6, кг: 1e6 },
  volume: { ml: 1, мл: 1, cl: 10, l: 1e3, л: 1e3, litre: 1e3, liter: 1e3 },
  length: { mm: 1, мм: 1, cm: 10, см: 10, m: 1e3, м: 1e3 },
  inches: { inch: 1, zoll: 1, '"': 1 },
  ounces: { oz: 1, lb: 16, lbs: 16 },
  power: { w: 1, вт: 1, kw: 1e3 },
  frequency: { hz: 1, mhz: 1e6, ghz: 1e9 },
  voltage: { v: 1 },
  charge: { mah: 1, ah: 1e3 },
  speed: { rpm: 1 },
};
const UNITS = new Map(
  Object.entries(DIMENSIONS).flatMap(([dimension, units]) =>
    Object.entries(units).map(([unit, factor]) => [unit, { dimension, factor }] as const),
  ),
);
const MEASURE = new RegExp(
  String.raw`(?<![\p{L}\d.,])(?:(\d{1,2}) ?[x×] ?)?(\d+(?:[.,]\d+)?)[ -]?(${[...UNITS.keys()].join('|')})(?![\p{L}\d]|/s)`,
  'gu',
);
/** What shops and advertisers write into a name for a while: reductions, dates, stock, terms and slogans. */
const PASSING = new RegExp(
  [
    String.raw`\d+ ?%|\d+(?:[./-]\d+){2}|\d+:\d\d|\d+ ?(?:gb|mb)/s|['’]s\b`,
    String.raw`\b(?:only|last|noch|save|ends|until) \d+`,
    String.raw`\d+(?:\.\d)?[ -]?(?:left|remaining|available|in stock|sold|bids?|reviews?|stars?|days?|hours?|off|auf lager|verfugbar|en stock)\b`,
    String.raw`\d+[ -]?(?:years?|yrs?|months?|jahre?|ans?) (?:warranty|guarantee|garantie)`,
    String.raw`\b(?:super (?:deal|sale|price|offer)|plus free|black (?:friday|week))\b`,
  ].join('|'),
  'g',
);
const MODEL_NUMBER = /(\p{L}*)(\d{3,})(\p{L}*)/gu;
const CUT_SHORT = /(?:…|\.\.\.)$/;
const LONGEST_NAME = 400;
/** Names that are less alike than this, and neither of which holds most of the other, are unrelated. */
const LEAST_SIMILARITY = 0.6;
const LEAST_COVERAGE = 0.6;

interface Parts {
  measures: { dimension: string; value: string }[];
  /** The rest, folded. */
  text: string;
  words: string[];
}

function partsOf(name: string): Parts {
  let text = name.slice(0, LONGEST_NAME);
  for (const { start, end } of findMoney(text).reverse()) {
    // "R9" and "RM850" are models, and no money.
    if (!/^[A-Z]+\d+$/.test(text.slice(start, end))) text = `${text.slice(0, start)} ${text.slice(end)}`;
  }
  const measures: Parts['measures'] = [];
  text = fold(text.replace(/(?<=\d) ?To\b/g, 'TB'))
    .replace(PASSING, ' ')
    .replace(MEASURE, (_, count: string | undefined, digits: string, unit: string) => {
      const { dimension, factor } = UNITS.get(unit)!;
      const size = Number(digits.replace(/[.,](?=000$)/, '').replace(',', '.'));
      measures.push({ dimension, value: (size * factor * Number(count ?? 1)).toPrecision(6) });
      return ' ';
    })
    .replaceAll('gray', 'grey');
  return { measures, text, words: words(text).map((word) => word.replace(',', '.')) };
}

/** Whether each side has a value that the other lacks. */
function haveSwapped(one: string[], other: string[]): boolean {
  return one.some((value) => !other.includes(value)) && other.some((value) => !one.includes(value));
}

function measuresDiffer(one: Parts, other: Parts): boolean {
  const valuesOf = ({ measures }: Parts, wanted: string): string[] =>
    measures.flatMap(({ dimension, value }) => (dimension === wanted ? value : []));
  return one.measures.some(({ dimension }) =>
    haveSwapped(valuesOf(one, dimension), valuesOf(other, dimension)),
  );
}

function countOf(word: string, { words: all }: Parts): number {
  return all.filter((each) => each === word).length;
}

/** A number has taken another's place beside the same word: "RTX 4070" and "RTX 5070". */
function numbersDiffer(one: Parts, other: Parts): boolean {
  const placesOf = (own: Parts, others: Parts): string[] =>
    own.words.flatMap((word, at, all) =>
      /^\d/.test(word) && countOf(word, own) > countOf(word, others)
        ? [`${all[at - 1] ?? ''} #`, `# ${all[at + 1] ?? ''}`]
        : [],
    );
  const places = new Set(placesOf(one, other));
  return placesOf(other, one).some((place) => places.has(place));
}

/** One number has other letters on it: "7600" and "7600X", or "B650" and "X650". */
function lettersDiffer(one: Parts, other: Parts): boolean {
  const lacks = (letters: string | undefined, parts: Parts): boolean =>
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

function wordsDiffer(one: Parts, other: Parts): boolean {
  const optionsOf = (parts: Parts, concept: 'value' | 'edition'): string[] =>
    parts.words.filter((word) => VARIANT_WORDS.has(word, concept));
  const hasOwnModelWord = (own: Parts, others: Parts): boolean =>
    !CUT_SHORT.test(others.text) &&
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
function makersDiffer({ words: one }: Parts, { words: other }: Parts): boolean {
  const [first = '', second = ''] = [one[0], other[0]];
  return first[0] !== second[0] && !other.includes(first) && !one.includes(second);
}

/** Whether each name has a word that the other lacks, which a rewording and another product both may bring. */
export function haveOwnWords(one: string, other: string): boolean {
  return haveSwapped(partsOf(one).words, partsOf(other).words);
}

/** Whether two names have so little in common that they tell nothing of each other. */
export function areUnrelated(one: string, other: string): boolean {
  return (
    similarity(one, other) < LEAST_SIMILARITY &&
    Math.max(coverage(one, other), coverage(other, one)) < LEAST_COVERAGE
  );
}

/** Whether the new name is that of another size, model, colour or maker. Of unrelated names, only sizes tell. */
export function isSisterModel(before: Named, after: Named): boolean {
  if (before.name === after.name) return false;
  const [one, other] = [partsOf(before.name), partsOf(after.name)];
  // Shops do reuse one barcode for a whole family.
  if (measuresDiffer(one, other)) return true;
  if (before.gtin && after.gtin) return Number(before.gtin) !== Number(after.gtin);
  if (areUnrelated(before.name, after.name)) return false;
  return [numbersDiffer, lettersDiffer, wordsDiffer, makersDiffer].some((differ) => differ(one, other));
}

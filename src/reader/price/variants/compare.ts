import Big from 'big.js';
import { fold } from '../../../text/tidy.ts';
import { COLOUR_WORDS, EDITION_WORDS } from '../../lexicon/options.ts';
import { splitOption } from './labels.ts';

/** An offer's name, and the options of the variant that it holds, if it holds one. */
export interface NamedVariant {
  name: string;
  variant?: string[];
}

const MEASURE = /(?<![\p{L}\d.,])(\d{1,5}(?:[.,]\d{1,2})?) ?(tb|gb|kg|g|ml|cl|l)(?![\p{L}\d/])/gu;
const SMALLER_UNITS: Record<string, [times: number, unit: string]> = {
  tb: [1000, 'gb'],
  kg: [1000, 'g'],
  l: [1000, 'ml'],
  cl: [10, 'ml'],
};
/** A lone letter is a size only where it is called one, or ends the name after a separator. */
const LETTER_SIZE = /(?:\bsize:? |[-–,/] (?=\w+$))(x{0,3}[sl]|m|\dxl)\b/g;

function findMeasures(text: string): string[] {
  return [...fold(text).matchAll(MEASURE)].map(([, digits, written]) => {
    const [times, unit] = SMALLER_UNITS[written!] ?? [1, written];
    return `${new Big(digits!.replace(',', '.')).times(times).toFixed()} ${unit}`;
  });
}

/** Each finds one thing that variants differ in, however it is spelt. */
const DIMENSIONS: ((text: string) => Iterable<string>)[] = [
  findMeasures,
  (text) => COLOUR_WORDS.conceptsIn(text),
  (text) => EDITION_WORDS.conceptsIn(text),
  (text) => [...fold(text).matchAll(LETTER_SIZE)].map(([, size]) => size!),
];

/** "Light blue" is more than its colour, so only an option that says one thing can be spelt in another way. */
function hasInOtherWords(name: string, option: string): boolean {
  if (splitOption(option).filter((word) => !/^\d/.test(word)).length !== 1) return false;
  return DIMENSIONS.some((find) => !new Set(find(option)).isDisjointFrom(new Set(find(name))));
}

/** Whether a name has each of some options: "Heron SSD 2000GB schwarz" has "2 TB" and "Black". */
export function hasOptions(name: string, options: string[]): boolean {
  const spell = (text: string): string => ` ${splitOption(text).join(' ')} `;
  return options.every((option) => spell(name).includes(spell(option)) || hasInOtherWords(name, option));
}

/** Whether two offers are of different sizes, colours or editions. What only one of them states is no difference. */
export function variantsDiffer(one: NamedVariant, other: NamedVariant): boolean {
  const isContradicted = DIMENSIONS.some((find) => {
    const [first, second] = [new Set(find(one.name)), new Set(find(other.name))];
    return !first.isSubsetOf(second) && !second.isSubsetOf(first);
  });
  if (isContradicted || !one.variant || !other.variant) return isContradicted;
  return !hasOptions(one.name, other.variant) && !hasOptions(other.name, one.variant);
}

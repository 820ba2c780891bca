import { contentsDiffer, hasMeasure, splitMeasures } from '../../../text/measures.ts';
import { fold } from '../../../text/tidy.ts';
import { COLOUR_WORDS, EDITION_WORDS } from '../../lexicon/options.ts';
import { splitOption } from './labels.ts';

/** An offer's name, and the options of the variant that it holds, if it holds one. */
export interface NamedVariant {
  name: string;
  variant?: string[];
}

/** A lone letter is a size only where it is called one, or ends the name after a separator. */
const LETTER_SIZE = /(?:\bsize:? |[-–,/] (?=\w+$))(x{0,3}[sl]|m|\dxl)\b/g;

/** Each finds one thing besides measures that variants differ in, however it is spelt. */
const DIMENSIONS: ((text: string) => Iterable<string>)[] = [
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
  const stated = splitMeasures(name).measures;
  return options.every((option) => {
    // By its words, "2 x 16GB" would have "16 GB".
    const { measures, rest } = splitMeasures(option);
    if (measures.length > 0 && splitOption(rest).length === 0)
      return measures.every((measure) => hasMeasure(stated, measure));
    return spell(name).includes(spell(option)) || hasInOtherWords(name, option);
  });
}

/** Whether two offers are of different sizes, colours or editions. What only one of them states is no difference. */
export function variantsDiffer(one: NamedVariant, other: NamedVariant): boolean {
  if (contentsDiffer(one.name, other.name)) return true;
  const isContradicted = DIMENSIONS.some((find) => {
    const [first, second] = [new Set(find(one.name)), new Set(find(other.name))];
    return !first.isSubsetOf(second) && !second.isSubsetOf(first);
  });
  if (isContradicted || !one.variant || !other.variant) return isContradicted;
  return !hasOptions(one.name, other.variant) && !hasOptions(other.name, one.variant);
}

import { hasMeasure, type Measure, splitMeasures, withoutSharedMeasures } from './measures.ts';
import { words } from './tidy.ts';

/** Longer texts are compared by their beginnings. */
const COMPARED_LENGTH = 400;

/** The letter pairs of each word, so that order does not count and a changed ending counts a little. */
function letterPairs(text: string): Set<string> {
  const pairs = new Set<string>();
  for (const word of words(text.slice(0, COMPARED_LENGTH))) {
    const padded = ` ${word} `;
    for (let at = 0; at < padded.length - 1; at++) pairs.add(padded.slice(at, at + 2));
  }
  return pairs;
}

/** How alike two names are, from 0 to 1 (Dice's coefficient). Case, accents, punctuation and word order are ignored. */
export function similarity(one: string, other: string): number {
  const first = letterPairs(one);
  const second = letterPairs(other);
  if (first.size === 0 || second.size === 0) return 0;
  return (2 * first.intersection(second).size) / (first.size + second.size);
}

/** The share of the words of `part` that `whole` has, from 0 to 1: a product's name in a page's title gives 1. */
export function coverage(part: string, whole: string): number {
  const wanted = new Set(words(part));
  if (wanted.size === 0) return 0;
  return wanted.intersection(new Set(words(whole))).size / wanted.size;
}

/** The same for two products' names, in which "0.5 kg" is "500g". */
export function nameCoverage(part: string, whole: string): number {
  return Math.max(coverage(part, whole), coverage(...withoutSharedMeasures(part, whole)));
}

function numbersIn(text: string): Set<string> {
  const numbers = words(text).filter((word) => /^\d/.test(word));
  return new Set(numbers.map((number) => number.replaceAll(',', '.')));
}

function hasOwnNumber(text: string, other: string): boolean {
  const [{ measures, rest }, others] = [splitMeasures(text), splitMeasures(other).measures];
  const unshared = (measure: Measure): string =>
    `${measure.count ?? ''} ${hasMeasure(others, measure) ? '' : measure.digits}`;
  return !numbersIn([rest, ...measures.map(unshared)].join(' ')).isSubsetOf(numbersIn(other));
}

/** Whether each name has a number that the other lacks, as "Drive 4 TB" and "Drive 8 TB" do. "4000 GB" is "4 TB". */
export function numbersConflict(one: string, other: string): boolean {
  return hasOwnNumber(one, other) && hasOwnNumber(other, one);
}

/** The share of two sets' members that both have, from 0 to 1. */
export function overlap<Member>(one: ReadonlySet<Member>, other: ReadonlySet<Member>): number {
  let shared = 0;
  for (const member of one) if (other.has(member)) shared++;
  return shared / (one.size + other.size - shared || 1);
}

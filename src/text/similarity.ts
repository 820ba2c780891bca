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

function numbersIn(text: string): Set<string> {
  const numbers = words(text).filter((word) => /^\d/.test(word));
  return new Set(numbers.map((number) => number.replaceAll(',', '.')));
}

/** Whether each name has a number that the other lacks, as "Drive 4 TB" and "Drive 8 TB" do. */
export function numbersConflict(one: string, other: string): boolean {
  const first = numbersIn(one);
  const second = numbersIn(other);
  return !first.isSubsetOf(second) && !second.isSubsetOf(first);
}

/** The share of two sets' members that both have, from 0 to 1. */
export function overlap<Member>(one: ReadonlySet<Member>, other: ReadonlySet<Member>): number {
  let shared = 0;
  for (const member of one) if (other.has(member)) shared++;
  return shared / (one.size + other.size - shared || 1);
}

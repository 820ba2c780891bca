import { coverage, numbersConflict } from '../../text/similarity.ts';
import { words } from '../../text/tidy.ts';
import type { OfferDetails } from '../../store/offers.ts';
import { capacitiesIn, gigabytesOf } from '../../trend/capacity.ts';

export type Described = OfferDetails & { name: string };
export type Evidence = 'gtin' | 'mpn' | 'name';

/** Makers tell models apart with these: a "990 EVO" is no "990 EVO Plus". */
const MODEL_WORDS = new Set(
  'pro plus max mini ultra lite air evo super ti xt xtx gre se fe oc xl xs heatsink slim'.split(' '),
);
const LEAST_NAME_COVERAGE = 0.85;
const LEAST_NAME_WORDS = 3;

function sameSet(a: string[], b: string[]): boolean {
  return new Set(a).symmetricDifference(new Set(b)).size === 0;
}

function sizesOf(name: string): string[] {
  return capacitiesIn(name).map((capacity) => gigabytesOf(capacity).toString());
}

/** Model words, and the letters that end a model number, as in "7800X" and "14900KF". */
function modelMarksOf(name: string): string[] {
  const suffixes =
    name.toLowerCase().match(/(?<=\d{3})(?![gmt]b|[gm]?hz|rpm|mm|w\b)[a-z][a-z\d]{0,2}\b/g) ?? [];
  return [...words(name).filter((word) => MODEL_WORDS.has(word)), ...suffixes];
}

function sameName(a: string, b: string): boolean {
  const [short, long] = [a, b].toSorted((x, y) => words(x).length - words(y).length) as [string, string];
  return (
    words(short).length >= LEAST_NAME_WORDS &&
    coverage(short, long) >= LEAST_NAME_COVERAGE &&
    !numbersConflict(a, b) &&
    sameSet(sizesOf(a), sizesOf(b)) &&
    sameSet(modelMarksOf(a), modelMarksOf(b))
  );
}

/** Undefined where either lacks the code. A GTIN may be padded with zeros, and an MPN written with dashes. */
function sameCode(a: string | undefined, b: string | undefined): boolean | undefined {
  const plain = (code: string): string => code.toUpperCase().replace(/^0+|[^\dA-Z]/g, '');
  return a === undefined || b === undefined ? undefined : plain(a) === plain(b);
}

/** What shows that two offers are of one product; undefined if nothing does, or anything speaks against it. */
export function evidenceOfSameProduct(a: Described, b: Described): Evidence | undefined {
  const [sizesA, sizesB] = [sizesOf(a.name), sizesOf(b.name)];
  // Shops do reuse one code for a whole family.
  if (sizesA.length > 0 && sizesB.length > 0 && !sameSet(sizesA, sizesB)) return undefined;
  const gtin = sameCode(a.gtin, b.gtin);
  if (gtin !== undefined) return gtin ? 'gtin' : undefined;
  if (sameCode(a.brand, b.brand) !== false) {
    const mpn = sameCode(a.mpn, b.mpn);
    if (mpn !== undefined) return mpn ? 'mpn' : undefined;
  }
  return sameName(a.name, b.name) ? 'name' : undefined;
}

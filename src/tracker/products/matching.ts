import type { Offer, Variant } from '../../reader/kinds.ts';
import { CONDITION_WORDS } from '../../reader/lexicon/conditions.ts';
import { ACCESSORY_WORDS, MODEL_WORDS } from '../../reader/lexicon/product-names.ts';
import { plainCode } from '../../reader/price/identifiers.ts';
import { hasOptions, variantsDiffer } from '../../reader/price/variants/compare.ts';
import { contentsDiffer, withoutSharedMeasures } from '../../text/measures.ts';
import { coverage, nameCoverage, numbersConflict } from '../../text/similarity.ts';
import { words } from '../../text/tidy.ts';
import { capacitiesIn, gigabytesOf } from '../../trend/capacity.ts';

/** The strongest first. */
const EVIDENCE = ['gtin', 'mpn', 'name'] as const;

export type ProductDetails = Pick<Offer, 'brand' | 'condition' | 'gtin' | 'mpn' | 'variant'> & {
  name: string;
};
export type Evidence = (typeof EVIDENCE)[number];

const LEAST_NAME_COVERAGE = 0.85;
const LEAST_NAME_WORDS = 3;
/** Two makers may well both have a part "80", and hardly one with letters and digits that is this long. */
const DISTINCTIVE_CODE = /^(?=.*\d)(?=.*\D).{6,}$/;

function sameSet(a: string[], b: string[]): boolean {
  return new Set(a).symmetricDifference(new Set(b)).size === 0;
}

function sizesOf(name: string): string[] {
  return capacitiesIn(name).map((capacity) => gigabytesOf(capacity).toString());
}

/** Model words, and the letters that end a model number, as in "7800X" and "14900KF". */
function modelMarksOf(name: string): string[] {
  const suffixes =
    name.toLowerCase().match(/(?<=\d{3})(?![gmt]b|[gm]?hz|rpm|m[ml]|mah|w\b)[a-z][a-z\d]{0,2}\b/g) ?? [];
  return [...words(name).filter((word) => MODEL_WORDS.has(word)), ...suffixes];
}

function sameModel(a: string, b: string): boolean {
  const [first, second] = withoutSharedMeasures(a, b);
  return sameSet(modelMarksOf(first), modelMarksOf(second));
}

/** "Case for Heron Phone 12" has all the words of the phone. */
function isAccessoryOf(name: string, product: string): boolean {
  const [all, own] = [words(name), words(product)];
  const at = all.findIndex((word) => ACCESSORY_WORDS.has(word) && !own.includes(word));
  return at !== -1 && coverage(product, all.slice(at).join(' ')) > 0.5;
}

function sameName(a: string, b: string): boolean {
  const [short, long] = [a, b].toSorted((x, y) => words(x).length - words(y).length) as [string, string];
  return (
    words(short).length >= LEAST_NAME_WORDS &&
    nameCoverage(short, long) >= LEAST_NAME_COVERAGE &&
    !numbersConflict(a, b) &&
    !isAccessoryOf(long, short) &&
    sameSet(sizesOf(a), sizesOf(b)) &&
    sameModel(a, b)
  );
}

/** A name comes first, as templates state "new" for everything. */
export function conditionOf({ name, condition }: ProductDetails): NonNullable<Offer['condition']> {
  return [...CONDITION_WORDS.conceptsIn(name)][0] ?? condition ?? 'new';
}

/** Undefined where either lacks the code. */
function sameCode(a: string | undefined, b: string | undefined): boolean | undefined {
  const [first, second] = [plainCode(a ?? ''), plainCode(b ?? '')];
  return first && second ? first === second : undefined;
}

/** A part number that is only a word of the name is the whole family's: "HX780" is in "HX780 XT" too. */
function isOtherModel(a: ProductDetails, b: ProductDetails): boolean {
  return (
    !sameModel(a.name, b.name) && [a, b].every(({ name, mpn }) => plainCode(name).includes(plainCode(mpn!)))
  );
}

/** Many shops state no part number, and put it in the name. */
function isNamedByCode({ name, mpn = '' }: ProductDetails, other: ProductDetails): boolean {
  const code = plainCode(mpn);
  if (!DISTINCTIVE_CODE.test(code) || other.mpn !== undefined) return false;
  const [own, others] = [name, other.name].map((each) => each.split(/[\s,()[\]]+/)) as [string[], string[]];
  const withoutCode = (all: string[]): string => all.filter((word) => plainCode(word) !== code).join(' ');
  return (
    others.some((word) => plainCode(word) === code) &&
    sameModel(withoutCode(own), withoutCode(others)) &&
    !isAccessoryOf(other.name, mpn) &&
    !isAccessoryOf(other.name, name)
  );
}

/** What shows that two offers are of one product; undefined if nothing does, or anything speaks against it. */
export function evidenceOfSameProduct(a: ProductDetails, b: ProductDetails): Evidence | undefined {
  const [sizesA, sizesB] = [sizesOf(a.name), sizesOf(b.name)];
  // Shops do reuse one code for a whole family.
  if (sizesA.length > 0 && sizesB.length > 0 && !sameSet(sizesA, sizesB)) return undefined;
  if (contentsDiffer(a.name, b.name)) return undefined;
  const gtin = sameCode(a.gtin, b.gtin);
  if (gtin !== undefined) return gtin ? 'gtin' : undefined;
  if (variantsDiffer(a, b)) return undefined;
  const mpn = sameCode(a.mpn, b.mpn);
  // One shop's "WD" is another's "Western Digital".
  const isComparable =
    sameCode(a.brand, b.brand) !== false || (mpn && DISTINCTIVE_CODE.test(plainCode(a.mpn!)));
  if (mpn !== undefined && isComparable) return mpn && !isOtherModel(a, b) ? 'mpn' : undefined;
  if (isNamedByCode(a, b) || isNamedByCode(b, a)) return 'mpn';
  return sameName(a.name, b.name) ? 'name' : undefined;
}

export function strongestOf(found: (Evidence | undefined)[]): Evidence | undefined {
  return EVIDENCE.find((evidence) => found.includes(evidence));
}

/** The same, for a product's offers. One that lacks a code goes by that of the others. */
export function evidenceAmong(own: ProductDetails[], other: ProductDetails): Evidence | undefined {
  const [gtin, mpn] = [own.find((each) => each.gtin)?.gtin, own.find((each) => each.mpn)?.mpn];
  // A name that leaves the size out must not let in a size that the other names rule out.
  const isSized = ({ name }: ProductDetails): boolean =>
    sizesOf(name).length > 0 && sizesOf(other.name).length > 0;
  const sized = own.filter(isSized);
  if (sized.length > 0 && !sized.some(({ name }) => sameSet(sizesOf(name), sizesOf(other.name))))
    return undefined;
  const found = own.map((each) =>
    evidenceOfSameProduct({ ...each, gtin: each.gtin ?? gtin, mpn: each.mpn ?? mpn }, other),
  );
  return strongestOf(found);
}

/** A used item has the barcode and the name of a new one, and its price would pass for a bargain. */
export function sameCondition(own: ProductDetails[], other: ProductDetails): boolean {
  return own.some((each) => conditionOf(each) === conditionOf(other));
}

/** Whether the evidence leaves a person nothing to check. */
export function isBeyondDoubt(own: ProductDetails[], other: ProductDetails, evidence: Evidence): boolean {
  const agrees = ({ name, brand, mpn }: ProductDetails): boolean =>
    sameCode(mpn, other.mpn) === true &&
    (DISTINCTIVE_CODE.test(plainCode(other.mpn!)) || sameCode(brand, other.brand) === true) &&
    sameModel(name, other.name) &&
    !numbersConflict(name, other.name) &&
    !isAccessoryOf(other.name, name);
  // Shops do give one barcode to all colours.
  const isContradicted = own.some(({ name }) => variantsDiffer({ name }, { name: other.name }));
  if (isContradicted || !sameCondition(own, other)) return false;
  return evidence === 'gtin' || (evidence === 'mpn' && own.some(agrees));
}

/** The one among a page's variants that a product's offers are of: by barcode, part number, or else options. */
export function findVariantOf(own: ProductDetails[], variants: Variant[]): Variant | undefined {
  const tests: ((variant: Variant, offer: ProductDetails) => boolean | undefined)[] = [
    (variant, { gtin }) => sameCode(variant.gtin, gtin),
    (variant, { mpn }) => sameCode(variant.mpn, mpn),
    ({ options, gtin }, offer) =>
      options.length > 0 && sameCode(gtin, offer.gtin) !== false && hasOptions(offer.name, options),
  ];
  // Variants that share a code are told apart by the next test.
  let left = variants;
  for (const test of tests) {
    const passed = left.filter((variant) => own.some((offer) => test(variant, offer)));
    if (passed.length === 1) return passed[0];
    if (passed.length > 1) left = passed;
  }
  return undefined;
}

import type { Offer } from '../kinds.ts';
import { FIELD_WORDS } from '../lexicon/fields.ts';
import { IDENTIFIER_WORDS } from '../lexicon/identifiers.ts';
import { closest, type Piece } from '../page/tree.ts';
import type { PageEvidence } from './evidence/evidence.ts';
import { Placement } from './evidence/placement.ts';

type Identifiers = Pick<Offer, 'gtin' | 'mpn'>;

interface LabelledCode {
  field: keyof Identifiers;
  value: string;
}

const FIELDS = ['gtin', 'mpn'] as const;
/** Longer texts are prose, where a code may be another product's. */
const LONGEST_TEXT = 200;
const LABEL_REACH = 40;
/** Codes within this many pieces of text after the name overrule those elsewhere. */
const DESCRIPTION = 500;
/** A barcode as it is printed under its bars, or else a word with a digit. */
const CODE =
  /(?<![\w./-])(?:\d \d{5,6} \d{5,6}(?: \d)?|(?=[\w./-]{0,39}\d)[A-Za-z\d][\w./-]{2,38}[A-Za-z\d])(?![\w/-])/g;
/** The rest of a part number that has spaces: "GV-N3070GAMING OC-8GD". */
const MORE_OF_CODE = /^(?=.{0,40}\d)(?: [A-Z\d][A-Z\d./-]{0,11}){1,3}$/;

/** The digits of an EAN, UPC or ISBN-13, if its check digit is right (GS1 General Specifications, 7.9.1). */
export function parseGtin(written: string = ''): string | undefined {
  const digits = written.replace(/[ -]/g, '');
  if (!/^(?:\d{8}|\d{12,14})$/.test(digits) || /^0+$/.test(digits)) return undefined;
  let sum = 0;
  for (let place = 0; place < digits.length; place++)
    sum += Number(digits.at(-1 - place)) * (place % 2 === 0 ? 1 : 3);
  return sum % 10 === 0 ? digits : undefined;
}

/** What all spellings of a code share. A barcode may be padded with zeros, and a part number written with dashes. */
export function plainCode(code: string): string {
  return code.toUpperCase().replace(/^0+|[^\p{L}\d]/gu, '');
}

/** The field that some words end by naming, as "EAN:" and "Manufacturer part no." do. */
function findLabel(text: string): keyof Identifiers | undefined {
  const end = text.slice(-LABEL_REACH);
  const near = [...FIELD_WORDS.find(end), ...IDENTIFIER_WORDS.find(end)].filter(({ rest }) => rest <= 1);
  const named = FIELDS.find((field) => near.some(({ concepts }) => concepts.some((each) => each === field)));
  return named && !IDENTIFIER_WORDS.has(text, 'another') ? named : undefined;
}

/** The words in the cell or the element before a piece. The last header of a table does not label its first cell. */
function findLabelBefore(pieces: Piece[], position: number): keyof Identifiers | undefined {
  const label = pieces.slice(Math.max(0, position - 2), position).findLast(({ text }) => /\p{L}/u.test(text));
  if (!label || label.text.length > LABEL_REACH) return undefined;
  const field = label.node.tree.cached(findLabel, label.text);
  const row = field && closest(label.node, ({ tag }) => tag === 'tr');
  return !row || row.holds(pieces[position]!) ? field : undefined;
}

function isFieldName(word: string): boolean {
  return FIELD_WORDS.conceptsIn(word).size > 0;
}

function findCodes(pieces: Piece[], position: number): LabelledCode[] {
  const { text, node } = pieces[position]!;
  const codes: LabelledCode[] = [];
  let from = 0;
  for (const { 0: code, index } of text.matchAll(CODE)) {
    const [before, after] = [text.slice(from, index), text.slice(index + code.length)];
    // Codes with no words between them share a label.
    const field = /\p{L}/u.test(before)
      ? node.tree.cached(findLabel, before)
      : (codes.at(-1)?.field ?? findLabelBefore(pieces, position));
    const goesOn = field === 'mpn' && MORE_OF_CODE.test(after) && !after.split(' ').some(isFieldName);
    const value = field === 'gtin' ? parseGtin(code) : goesOn ? code + after : code;
    if (!field || !value) continue;
    codes.push({ field, value });
    if (goesOn) break;
    from = index + code.length;
  }
  return codes;
}

/** The barcode and the part number that a page's text labels. Where it has several of either, they are no one product's. */
export function findIdentifiers({ pieces, origin, cards }: PageEvidence): Identifiers {
  const own = pieces.flatMap(({ text, node }, position) => {
    if (text.length > LONGEST_TEXT || !/\d/.test(text)) return [];
    const place = new Placement(cards, node, position - origin);
    return findCodes(pieces, position)
      .filter(() => !place.isAnothers && node.region?.kind !== 'carousel')
      .map((code) => ({ ...code, place, isNear: place.offset >= 0 && place.offset < DESCRIPTION }));
  });
  const identifiers: Identifiers = {};
  for (const field of FIELDS) {
    const all = own.filter((code) => code.field === field);
    const near = all.filter(({ isNear }) => isNear);
    // Pages hide the numbers of the variants that are not chosen.
    const codes = [
      near.filter(({ place }) => !place.isHidden),
      near,
      all.filter(({ place }) => !place.node.region && !place.card),
    ].find(({ length }) => length > 0);
    if (codes && new Set(codes.map(({ value }) => plainCode(value))).size === 1)
      identifiers[field] = codes[0]!.value;
  }
  return identifiers;
}

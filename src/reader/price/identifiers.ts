import { FIELD_WORDS } from '../lexicon/fields.ts';
import { PART_NUMBER_WORDS } from '../lexicon/variants.ts';
import type { Offer } from '../kinds.ts';
import type { Piece } from '../page/tree.ts';

type Identifiers = Pick<Offer, 'gtin' | 'mpn'>;

/** Longer texts are prose, where a code may be another product's. */
const LONGEST_TEXT = 200;
const LABEL_REACH = 40;
/** A part number or a barcode has a digit, and no spaces. */
const CODE = /(?<![\w./-])(?=[\w./-]{0,39}\d)[A-Za-z\d][\w./-]{2,38}[A-Za-z\d](?![\w/-])/g;

/** The digits of an EAN, UPC or ISBN-13, if its check digit is right (GS1 General Specifications, 7.9.1). */
export function parseGtin(written: string = ''): string | undefined {
  const digits = written.replace(/[ -]/g, '');
  if (!/^(?:\d{8}|\d{12,14})$/.test(digits) || /^0+$/.test(digits)) return undefined;
  let sum = 0;
  for (let place = 0; place < digits.length; place++)
    sum += Number(digits.at(-1 - place)) * (place % 2 === 0 ? 1 : 3);
  return sum % 10 === 0 ? digits : undefined;
}

/** The field that some words end by naming, as "EAN:" and "Manufacturer part no." do. */
function findLabel(text: string): keyof Identifiers | undefined {
  const end = text.slice(-LABEL_REACH);
  const near = [...FIELD_WORDS.find(end), ...PART_NUMBER_WORDS.find(end)].filter(({ rest }) => rest <= 1);
  return (['gtin', 'mpn'] as const).find((field) =>
    near.some(({ concepts }) => concepts.some((concept) => concept === field)),
  );
}

/** The barcode and the part number that a page's text labels. Where it has several of either, they are no one product's. */
export function findIdentifiers(pieces: Piece[]): Identifiers {
  const found = { gtin: new Set<string>(), mpn: new Set<string>() };
  for (const [position, { text, node }] of pieces.entries()) {
    if (text.length > LONGEST_TEXT || !/\d/.test(text)) continue;
    let from = 0;
    for (const { 0: code, index } of text.matchAll(CODE)) {
      // A label stands before its code, or in the cell or the element before.
      const own = text.slice(from, index);
      const above = pieces
        .slice(Math.max(0, position - 2), position)
        .findLast((piece) => /\p{L}/u.test(piece.text));
      const label = /\p{L}/u.test(own) || from > 0 ? own : (above?.text ?? '');
      const field =
        label.length > LABEL_REACH && label !== own ? undefined : node.tree.cached(findLabel, label);
      const value = field === 'gtin' ? parseGtin(code) : code;
      if (field && value && node.region?.kind !== 'related' && node.region?.kind !== 'carousel')
        found[field].add(value);
      if (field && value) from = index + code.length;
    }
  }
  const single = Object.entries(found).filter(([, values]) => values.size === 1);
  return Object.fromEntries(single.map(([field, [value]]) => [field, value]));
}

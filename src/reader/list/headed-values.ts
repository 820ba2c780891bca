import { FIELD_WORDS } from '../lexicon/fields.ts';
import { spellOut } from '../page/naming.ts';
import { joinPieces } from '../page/text.ts';
import { headerOf, isPriceHeader, type ListItem } from './items.ts';
import type { FieldConcept } from './names.ts';

/** A value of an item under a header or a key that says what it is. */
export interface HeadedValue {
  field: FieldConcept;
  /** Spelled out. */
  header: string;
  text: string;
}

/** In this order, so that "image id" is no article number and "seller name" is a seller. */
const FIELDS: FieldConcept[] = [
  'currency',
  'rating',
  'image',
  'link',
  'gtin',
  'mpn',
  'code',
  'seller',
  'brand',
  'condition',
  'stock',
];
/** Keys that wrap a record's fields and say nothing about them. */
const WRAPPING_KEY = /^(?:item|node|attributes|fields|data|product|_source|offers?|#text|\*)$/;

function parseHeader(written: string): Omit<HeadedValue, 'text'> | undefined {
  const keys = written.split('.').filter((key) => !WRAPPING_KEY.test(key));
  const header = spellOut(keys.map((key) => key.slice(key.indexOf(':') + 1)).join(' '));
  const concepts = FIELD_WORDS.conceptsIn(header, 'markup');
  const field = isPriceHeader(header) ? undefined : FIELDS.find((each) => concepts.has(each));
  return field && { field, header };
}

/** The item's values in columns and under keys of known meaning; cards have none. */
export function readHeadedValues({ parts, node: { tree } }: ListItem): HeadedValue[] {
  const values: HeadedValue[] = [];
  for (const part of parts) {
    for (const pieces of tree.isData
      ? part.pieces.map((piece) => [piece])
      : part.header
        ? [part.pieces]
        : []) {
      const described = pieces[0] && tree.cached(parseHeader, headerOf(pieces[0].node, part));
      if (described) values.push({ ...described, text: joinPieces(pieces) });
    }
  }
  return values;
}

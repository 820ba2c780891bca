// How nodes and attributes are packed into integers.
// A node's "kind" holds, from the low bits up: its type, a variant, and an element's name id.

export const DOCUMENT = 0;
export const ELEMENT = 1;
export const TEXT = 2;
export const COMMENT = 3;
export const DOCTYPE = 4;
export const DIRECTIVE = 5;
export const TYPE_MASK = 0b111;
export const TYPE_NAMES = ['document', 'element', 'text', 'comment', 'doctype', 'directive'] as const;
export type NodeType = (typeof TYPE_NAMES)[number];

export const VARIANT_MASK = 0b111_000;

// An element's variant is its namespace.
export const HTML = 0 << 3;
export const SVG = 1 << 3;
export const MATHML = 2 << 3;
export const XML = 3 << 3;

// The variant of any other node says how to turn its source into its text.
/** Character references are decoded and nulls are dropped. */
export const DATA = 0 << 3;
/** Character references are decoded and nulls are replaced. */
export const ESCAPABLE = 1 << 3;
/** Nulls are replaced. */
export const RAW = 2 << 3;
export const XML_DATA = 3 << 3;
/** The text was joined from pieces that lie apart in the source, and is kept as a string. */
export const JOINED = 4 << 3;

export const NAME_SHIFT = 6;

export function elementKind(nameId: number, namespace: number): number {
  return (nameId << NAME_SHIFT) | namespace | ELEMENT;
}

// An attribute is four offsets into the source.
export const NAME_START = 0;
export const NAME_END = 1;
export const VALUE_START = 2;
export const VALUE_END = 3;
export const ATTRIBUTE_SIZE = 4;

/** In place of a node's number. */
export const NONE = -1;

/** Elements that would lie deeper than this become siblings instead. */
export const MAX_DEPTH = 512;

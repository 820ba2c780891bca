import { crc32 } from 'node:zlib';
import { clip } from '../../text/tidy.ts';
import type { FieldHint } from '../hints/hints.ts';
import { type HintMatch, matchOfElement } from '../hints/match.ts';
import type { Row } from '../kinds.ts';
import { EVEN_ODDS, type Findings } from '../outcome.ts';
import type { Content } from '../page/content.ts';
import { RECIPE_VERSION } from '../recipe/base.ts';
import { type ElementPath, elementPathOf, findByPath } from '../recipe/element-path.ts';
import {
  demandedMark,
  isAmbiguous,
  markOfPage,
  numberOf,
  parseQuantity,
  saysNoValue,
} from '../table/quantity.ts';
import { findNeighbours } from './naming.ts';
import type { ValueNaming, ValueRecipe } from './recipe.ts';
import { addOccurrence } from './twins.ts';

export interface FoundValue {
  match: HintMatch;
  hint?: FieldHint | undefined;
  naming?: ValueNaming | undefined;
}

const LONGEST_VALUE = 2000;
const LONGEST_REMEMBERED = 200;
/** A path leads to an element when it is all but the same. */
const SAME_PATH = 0.95;

/** A text that is cut ends in a checksum of all of it, so that a change further on is still seen. */
function shorten(text: string): string {
  if (text.length <= LONGEST_VALUE) return text;
  const checksum = ` #${crc32(text).toString(16)}`;
  return clip(text, LONGEST_VALUE - checksum.length) + checksum;
}

/** The one element that has this path. */
export function followPath(content: Content, path: ElementPath): HintMatch | undefined {
  const [only, second] = findByPath(content.document, path, SAME_PATH);
  return only && !second ? matchOfElement(content, only.element) : undefined;
}

/** The path of a value that fills an element, if the element has a name and no other has the same path. */
function findOwnPath(
  content: Content,
  { element, text, path: dataPath }: HintMatch,
): ElementPath | undefined {
  if (!element || dataPath) return undefined;
  const path = elementPathOf(element);
  const placed = /[.#]/.test(path.slice(-2).join('')) ? followPath(content, path) : undefined;
  return placed?.element === element && placed.text === text ? path : undefined;
}

/** The record of a value, and the recipe that finds it again. `probability` is that of its being the right value. */
export function buildValueFindings(
  content: Content,
  name: string,
  found: FoundValue,
  probability: number,
  known?: ValueRecipe,
): Findings<Row, ValueRecipe> {
  const { match, hint } = found;
  const { text, span } = match;
  const quantity = parseQuantity(text);
  const mark = demandedMark([quantity]) ?? known?.profile.decimal ?? markOfPage(content);
  const isGuessed = !mark && isAmbiguous(quantity);
  const decimal = isGuessed ? '.' : mark;
  const value = (quantity && numberOf(quantity, decimal ?? '.')) ?? shorten(text);
  const confidence = probability * (isGuessed && !known?.isUpgraded ? EVEN_ODDS : 1);
  const [naming, path] = [
    found.naming && addOccurrence(content, found.naming, match),
    findOwnPath(content, match),
  ];
  const last =
    known && saysNoValue(text) && text !== '' ? known.profile.last : clip(text, LONGEST_REMEMBERED);
  return {
    records: [{ [name]: saysNoValue(text) ? null : value }],
    recipe: {
      version: RECIPE_VERSION,
      confidence,
      kind: 'value',
      name,
      ...(hint && { hint }),
      ...(naming && { naming }),
      ...(path && { path }),
      profile: { last, neighbours: findNeighbours(content, match), ...(decimal && { decimal }) },
    },
    confidence,
    support: [hint, naming, path].filter(Boolean).length,
    places: span ? [{ field: 'value', ...span }] : [],
  };
}

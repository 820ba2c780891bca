import { clip } from '../../text/tidy.ts';
import type { FieldHint } from '../hints/hints.ts';
import { type HintMatch, matchOfElement } from '../hints/match.ts';
import type { Row } from '../kinds.ts';
import type { Findings } from '../outcome.ts';
import type { Content } from '../page/content.ts';
import { RECIPE_VERSION } from '../recipe/base.ts';
import { type ElementPath, findByPath, pathOf } from '../recipe/element-path.ts';
import {
  demandedMark,
  GUESSED_MARK,
  isAmbiguous,
  isBlank,
  markOfPage,
  numberOf,
  quantityOf,
} from '../table/quantity.ts';
import { findNeighbours } from './naming.ts';
import type { Naming, ValueRecipe } from './recipe.ts';
import { addOccurrence } from './twins.ts';

export interface FoundValue {
  match: HintMatch;
  hint?: FieldHint | undefined;
  naming?: Naming | undefined;
}

const LONGEST_VALUE = 2000;
const LONGEST_REMEMBERED = 200;
/** A path leads to an element when it is all but the same. */
const SAME_PATH = 0.95;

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
  const path = pathOf(element);
  const placed = /[.#]/.test(path.slice(-2).join('')) ? followPath(content, path) : undefined;
  return placed?.element === element && placed.text === text ? path : undefined;
}

/** The record of a value, and the recipe that finds it again. `sureness` is that of its being the right value. */
export function buildFindings(
  content: Content,
  name: string,
  found: FoundValue,
  sureness: number,
  known?: ValueRecipe,
): Findings<Row, ValueRecipe> {
  const { match, hint } = found;
  const { text, span } = match;
  const quantity = quantityOf(text);
  const mark = demandedMark([quantity]) ?? known?.profile.decimal ?? markOfPage(content);
  const isGuessed = !mark && isAmbiguous(quantity);
  const decimal = isGuessed ? '.' : mark;
  const value = (quantity && numberOf(quantity, decimal ?? '.')) ?? clip(text, LONGEST_VALUE);
  const confidence = sureness * (isGuessed && !known?.isUpgraded ? GUESSED_MARK : 1);
  const [naming, path] = [
    found.naming && addOccurrence(content, found.naming, match),
    findOwnPath(content, match),
  ];
  const last = known && isBlank(text) && text !== '' ? known.profile.last : clip(text, LONGEST_REMEMBERED);
  return {
    records: [{ [name]: isBlank(text) ? null : value }],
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

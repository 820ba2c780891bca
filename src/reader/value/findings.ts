import type { DecimalMark } from '../../table/numbers.ts';
import type { Content } from '../page/content.ts';
import type { FieldHint } from '../hints/hints.ts';
import { matchOf } from '../hints/by-css.ts';
import type { HintMatch } from '../hints/match.ts';
import type { Findings } from '../outcome.ts';
import type { Row } from '../kinds.ts';
import { type ElementPath, findByPath, pathOf } from '../recipe/element-path.ts';
import { demandedMark, isBlank, markOfPage, numberOf, quantityOf } from '../table/quantity.ts';
import { standingAmong } from '../table/standing.ts';
import { clip } from '../../text/tidy.ts';
import { findNamed, neighboursOf, sharePlace } from './naming.ts';
import type { Naming, ValueRecipe } from './recipe.ts';

export interface FoundValue {
  name: string;
  match: HintMatch;
  way: FieldHint | undefined;
  naming: Naming | undefined;
}

const LONGEST_VALUE = 2000;
const LONGEST_REMEMBERED = 200;
/** A path leads to an element when it is all but the same. */
const SAME_PATH = 0.95;

/** The one element that has this path. */
export function findPlaced(content: Content, path: ElementPath): HintMatch | undefined {
  const [only, second] = findByPath(content.document, path, SAME_PATH);
  return only && !second ? matchOf(only.element) : undefined;
}

/** The path of a value that fills an element, if the element has a name and no other has the same path. */
function ownPath(content: Content, { element, text, path: dataPath }: HintMatch): ElementPath | undefined {
  if (!element || dataPath) return undefined;
  const path = pathOf(element);
  const placed = /[.#]/.test(path.slice(-2).join('')) ? findPlaced(content, path) : undefined;
  return placed?.element === element && placed.text === text ? path : undefined;
}

function standingNaming(content: Content, { naming, match }: FoundValue): ValueRecipe['naming'] {
  const alike = naming ? findNamed(content, naming) : [];
  const own = alike.find((other) => sharePlace(other, match));
  return naming && own && { ...naming, standing: standingAmong(alike, own) };
}

/** The mark that the number demands, or else the one that it demanded before, or the page's. */
export function markFor(content: Content, text: string, known?: DecimalMark): DecimalMark | undefined {
  return demandedMark([quantityOf(text)]) ?? known ?? markOfPage(content);
}

function valueOf(text: string, decimal: DecimalMark = '.'): string | number | null {
  if (isBlank(text)) return null;
  const quantity = quantityOf(text);
  return (quantity && numberOf(quantity, decimal)) ?? clip(text, LONGEST_VALUE);
}

/** The record of a value, and the recipe that finds it again. */
export function findingsOf(
  content: Content,
  found: FoundValue,
  confidence: number,
  before?: ValueRecipe,
): Findings<Row, ValueRecipe> {
  const { name, match, way } = found;
  const decimal = markFor(content, match.text, before?.decimal);
  const naming = standingNaming(content, found);
  const path = ownPath(content, match);
  return {
    records: [{ [name]: valueOf(match.text, decimal) }],
    recipe: {
      kind: 'value',
      name,
      ...(way && { way }),
      ...(naming && { naming }),
      ...(path && { path }),
      neighbours: neighboursOf(content, match),
      last: before && isBlank(match.text) ? before.last : clip(match.text, LONGEST_REMEMBERED),
      ...(decimal && { decimal }),
    },
    confidence,
    support: [way, naming, path].filter(Boolean).length,
    places: match.span ? [{ field: 'value', ...match.span }] : [],
  };
}

// :nth-child and its relatives. css-select counts the siblings anew for each element, which takes
// quadratic time on a long table; here each parent's children are counted once.
import nthCheck from 'nth-check';
import type { Element } from '../nodes/element.ts';

interface SiblingPosition {
  /** All count from 0. */
  'nth-child': number;
  'nth-last-child': number;
  'nth-of-type': number;
  'nth-last-of-type': number;
}

const places = new WeakMap<Element, SiblingPosition>();

function placeOf(element: Element): SiblingPosition {
  if (!places.has(element)) {
    const siblings = element.parent!.childElements;
    const totals = Map.groupBy(siblings, ({ tag }) => tag);
    const seen = new Map<string, number>();
    siblings.forEach((sibling, position) => {
      const ofType = seen.get(sibling.tag) ?? 0;
      seen.set(sibling.tag, ofType + 1);
      places.set(sibling, {
        'nth-child': position,
        'nth-last-child': siblings.length - position - 1,
        'nth-of-type': ofType,
        'nth-last-of-type': totals.get(sibling.tag)!.length - ofType - 1,
      });
    });
  }
  return places.get(element)!;
}

/** Undefined for any other pseudo-class, and for the `of S` form. */
export function positionalTest(name: string, formula: unknown): ((element: Element) => boolean) | undefined {
  const isPositional = /^nth-(last-)?(child|of-type)$/.test(name);
  if (!isPositional || typeof formula !== 'string' || /\sof\s/i.test(formula)) return undefined;
  const check = nthCheck(formula);
  return (element) => check(placeOf(element)[name as keyof SiblingPosition]);
}

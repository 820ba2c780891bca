import type { Element } from '../../../../markup/index.ts';
import { parentElement } from '../../../structure/ancestors.ts';
import { stableName } from '../../../../reader/page/naming.ts';
import { perPage } from '../../../structure/per-page.ts';
import { areaOf } from './cells.ts';
import type { Piece } from './pieces.ts';

const MOST_STEPS = 6;
const FURTHEST_NAME = 3;
const LAYOUT_CLASS = /^(?:col|row|text|font|flex|[mp][trblxy]?|[wh]|d)(?:-|$)|:/;

function stepOf(element: Element): string {
  const isCell = element.tag === 'td' || element.tag === 'th';
  return isCell ? `cell${(areaOf(element)?.column ?? 0) + 1}` : element.tag;
}

/** The last tags on the way down to an element: "tr/cell2/a". Nested `div`s count as one. */
export function tagPath(element: Element, root?: Element): string {
  const steps: string[] = [];
  let at: Element | undefined = element;
  for (; at && at !== root && steps.length < MOST_STEPS; at = parentElement(at)) {
    if (at.tag !== 'div' || steps[0] !== 'div') steps.unshift(stepOf(at));
  }
  return steps.join('/');
}

/** The class that best tells what an element is. A generated one still tells elements of one page apart. */
const nameAmong = perPage((attribute) => {
  const classes = attribute.split(/\s+/).filter(Boolean);
  const telling = classes.find((each) => !LAYOUT_CLASS.test(each) && stableName(each));
  return telling === undefined ? (classes[0] ?? '') : stableName(telling)!;
});

/** The way to an element from the nearest that has a class: ".title/a". Empty when none is near. */
export function namePath(element: Element, root?: Element): string {
  let below = '';
  let at: Element | undefined = element;
  for (let climbed = 0; at && at !== root && climbed < FURTHEST_NAME; climbed += 1) {
    const name = nameAmong(at, at.attribute('class') ?? '');
    if (name) return `.${name}${below}`;
    below = `/${at.tag}${below}`;
    at = parentElement(at);
  }
  return '';
}

/** Pieces that are marked up alike give the same text. */
export function markupOf({ element }: Piece): string {
  return `${tagPath(element)} ${namePath(element)}`;
}

export function ancestorAt(element: Element, depth: number): Element {
  let ancestor = element;
  while (ancestor.depth > depth) ancestor = parentElement(ancestor)!;
  return ancestor;
}

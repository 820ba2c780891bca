import type { Element } from '../../../markup/index.ts';
import { parentElement } from '../../structure/ancestors.ts';
import { namingOf } from '../../structure/naming.ts';
import { meaningOf } from '../labels.ts';
import type { Heading } from './value.ts';

/** One of the elements that an item is made of. */
export interface Part {
  element: Element;
  /** For a cell of a table, or an element that leads up to the priced one. */
  heading?: Heading;
}

const MOST_CLASSES = 4;
/** How far above a text its label is looked for. */
const LABEL_LEVELS = 3;
/** These change how text looks from one item to the next, and not what it is. */
const FORMATTING_TAGS = new Set(['b', 'i', 'u', 'em', 'strong', 'font', 'nobr', 'mark', 'bdi']);

/** Generated classes stay, because they tell the fields of one page apart. Serial numbers do not. */
function stepOf(element: Element, classCount: number): string {
  const classes = element.classes.slice(0, classCount).map((name) => name.replace(/[-_]\d{3,}$/, ''));
  return [element.tag, ...classes].join('.');
}

/** An element's tag and classes after those of its nearest ancestor with a class: `h3.title a.link`. */
export function slotIn(
  { element: root, heading }: Part,
  element: Element,
  using: 'first class' | 'all classes',
): string {
  // A table's header says all that there is to say about an unclassed price.
  const isPlain = element.classes.length === 0 && FORMATTING_TAGS.has(element.tag);
  if (heading && (element === root || (isPlain && using === 'all classes'))) return heading.slot;
  const steps = [element === root ? '' : stepOf(element, using === 'all classes' ? MOST_CLASSES : 1)];
  let outer = element === root ? undefined : parentElement(element);
  while (outer && outer !== root && outer.classes.length === 0 && !/^h\d$/.test(outer.tag))
    outer = parentElement(outer);
  if (outer && outer !== root) steps.unshift(stepOf(outer, 1));
  return [heading?.slot, ...steps].filter(Boolean).join(' › ') || 'item';
}

/** The header above an element, or else the nearest of its own and its ancestors' names that means something. */
export function labelIn({ element: root, heading }: Part, element: Element): string {
  if (heading?.label) return heading.label;
  let at: Element | undefined = element;
  for (let level = 0; at && level < LABEL_LEVELS && (at !== root || heading); level++) {
    const naming = namingOf(at);
    if (naming && meaningOf(naming)) return naming;
    at = at === root ? undefined : parentElement(at);
  }
  return '';
}

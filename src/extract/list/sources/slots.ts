import type { Element } from '../../../markup/index.ts';
import { parentElement } from '../../structure/ancestors.ts';
import { namingOf } from '../../structure/naming.ts';
import { perPage } from '../../structure/per-page.ts';
import { meaningOf } from '../labels.ts';
import type { Heading } from './value.ts';

/** One of the elements that an item is made of. */
export interface Part {
  element: Element;
  /** For a cell of a table, or an element that leads up to the priced one. */
  heading?: Heading;
}

const MOST_CLASSES = 4;
const MOST_BARE_TAGS = 6;
/** How far above a text its label is looked for. */
const LABEL_LEVELS = 3;
/** These change how text looks from one item to the next, and not what it is. */
const FORMATTING_TAGS = new Set(['b', 'i', 'u', 'em', 'strong', 'font', 'nobr', 'mark', 'bdi']);

/** Generated classes stay, because they tell the fields of one page apart. Serial numbers do not. */
const classesIn = perPage((written) => {
  const classes = (written.match(/\S+/g) ?? [])
    .slice(0, MOST_CLASSES)
    .map((name) => `.${name.replace(/[-_]\d{3,}$/, '')}`);
  return { first: classes[0] ?? '', all: classes.join('') };
});

function stepOf(element: Element, classes: 'first' | 'all'): string {
  const written = element.attribute('class');
  return written ? element.tag + classesIn(element, written)[classes] : element.tag;
}

/** An element's tag and classes, after those of its nearest ancestor with a class: `h3.title › a.link`. */
export function slotIn({ element: root, heading }: Part, element: Element): string {
  if (element === root) return heading?.slot ?? 'item';
  const tags: string[] = [];
  let outer = element.parentElement;
  for (; outer && outer !== root && !outer.attribute('class'); outer = outer.parentElement)
    tags.unshift(outer.tag);
  // Where nothing has a class, only the tags on the way down tell one field from another.
  const way = outer && outer !== root ? stepOf(outer, 'first') : tags.slice(-MOST_BARE_TAGS).join(' › ');
  return `${heading ? `${heading.slot} › ` : ''}${way && `${way} › `}${stepOf(element, 'all')}`;
}

/** A table's header says all that there is to say about a price in bold. */
export function priceSlotIn(part: Part, element: Element): string {
  return part.heading && FORMATTING_TAGS.has(stepOf(element, 'first'))
    ? part.heading.slot
    : slotIn(part, element);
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

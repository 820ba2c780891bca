import type { Document, Element } from '../../../markup/index.ts';
import { parentElement } from '../../structure/ancestors.ts';
import { stableName } from '../../../reader/page/naming.ts';
import { tally } from '../tally.ts';

/** Steps are added above the items until this many of them have a name. */
const NAMED_STEPS = 2;
const MOST_STEPS = 8;
/** Tags alone tell a list from the rest of the page only when they are counted from its top. */
const MOST_NAMELESS_STEPS = 40;

/** The tag of like elements, with a class or id that all of them have: a lasting one if there is one. */
function sharedStep(elements: Element[], first: Element): string {
  const classes = first.classes.filter((name) => elements.every((each) => each.classes.includes(name)));
  const lasting = classes.find((name) => stableName(name) !== undefined && !/\d$/.test(name));
  const id = elements.length === 1 ? first.attribute('id') : undefined;
  if (!lasting && id && stableName(id) === id) return `${first.tag}#${id}`;
  const name = lasting ?? classes[0];
  return name === undefined ? first.tag : `${first.tag}.${name}`;
}

/**
 * The steps that lead to a run's items. The items themselves are known by their tag alone, because
 * their classes change as they go on sale, sell out or are sponsored.
 */
export function stepsTo(items: Element[]): string[] {
  const steps = [items[0]?.tag ?? ''];
  let level = items;
  let named = 0;
  while (named < NAMED_STEPS && steps.length < (named === 0 ? MOST_NAMELESS_STEPS : MOST_STEPS)) {
    level = [...new Set(level.flatMap((element) => parentElement(element) ?? []))];
    const [first] = level;
    if (!first || first.tag === 'html') break;
    const step = first.tag === 'body' ? first.tag : sharedStep(level, first);
    if (step !== first.tag) named += 1;
    steps.unshift(step);
  }
  return steps;
}

function testOf(step: string): (element: Element) => boolean {
  const [, tag, sign, name = ''] = /^([^.#]*)([.#]?)(.*)$/s.exec(step) ?? [];
  if (sign === '#') return (element) => element.tag === tag && element.attribute('id') === name;
  // Searching the attribute first spares splitting it for most elements.
  const hasClass = (element: Element): boolean =>
    element.attribute('class')?.includes(name) === true && element.classes.includes(name);
  return (element) => element.tag === tag && (sign === '' || hasClass(element));
}

function outermostOf(elements: Element[]): Element[] {
  let end = 0;
  return elements
    .toSorted((first, second) => first.index - second.index)
    .filter((element) => {
      if (element.index < end) return false;
      end = element.endIndex;
      return true;
    });
}

/** Pages wrap some of their items in a further element: those loaded later, or those of one section. */
function withWrappedLikes(items: Element[], containers: Element[]): Element[] {
  const [[usual, count] = ['', 0]] = tally(items.map((item) => item.classes[0] ?? ''));
  const tag = items[0]?.tag;
  if (usual === '' || count < 2 || !tag) return items;
  const isLike = (element: Element): boolean => element.classes[0] === usual;
  const odd = containers.flatMap(({ childElements }) => childElements).filter((child) => !isLike(child));
  const wrapped = new Map(odd.map((wrapper) => [wrapper, outermostOf(wrapper.byTag(tag).filter(isLike))]));
  const wrappers = [...wrapped].filter(([, likes]) => likes.length >= 2);
  const kept = new Set(items).difference(new Set(wrappers.map(([wrapper]) => wrapper)));
  return [...kept, ...wrappers.flatMap(([, likes]) => likes)];
}

/** The elements that the steps lead to, in page order. None of them stands inside another. */
export function followSteps(document: Document, steps: string[]): Element[] {
  const [outermost = '', ...inner] = steps;
  let containers: Element[] = [];
  let level = document.byTag(outermost.split(/[.#]/)[0] ?? '').filter(testOf(outermost));
  for (const test of inner.map(testOf)) {
    containers = level;
    level = containers.flatMap((element) => element.childElements.filter(test));
  }
  return outermostOf(withWrappedLikes(level, outermostOf(containers)));
}

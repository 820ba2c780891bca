import type { DomDocument, DomElement, StyleOf } from './dom.ts';

declare const document: DomDocument;
declare const getComputedStyle: StyleOf;

/**
 * A copy of the page, with what its computed styles say written where the reader looks: `hidden` on what is not
 * shown, and `data-struck` on what is struck through. The page itself is not changed.
 * It runs in the page from its source text, so it may use nothing outside itself.
 */
export function markedCopy(): DomElement {
  // A document with no window loads no pictures and runs no custom elements.
  const copy = document.implementation.createHTMLDocument('').importNode(document.documentElement, true);
  const copies = [...copy.querySelectorAll('*')];
  const elements = [...document.documentElement.querySelectorAll('*')];
  const isShown = (element: DomElement): boolean => getComputedStyle(element).visibility === 'visible';
  let hidden: DomElement | undefined;
  for (const [index, element] of elements.entries()) {
    if (element.matches('head, head *, body, script, style, noscript, option, optgroup')) continue;
    if (!element.hasChildNodes()) continue;
    const { display, textDecorationLine } = getComputedStyle(element);
    if (textDecorationLine.includes('line-through')) copies[index]!.toggleAttribute('data-struck', true);
    if (hidden?.contains(element)) continue;
    // Unlike `display`, `visibility` can be turned on again further in.
    if (display === 'none' || !(isShown(element) || [...element.querySelectorAll('*')].some(isShown))) {
      copies[index]!.toggleAttribute('hidden', true);
      hidden = element;
    }
  }
  return copy;
}

import type { Element } from '../../markup/index.ts';
import { perPage } from '../../extract/structure/per-page.ts';

/** Attributes in which authors say what an element is for. */
const NAMING_ATTRIBUTES = ['class', 'id', 'itemprop', 'data-testid', 'data-test', 'data-cy', 'data-qa'];
const LONGEST_NAMING = 400;

const STYLING_LIBRARY_PREFIX = /^(?:css|sc|jsx|jss|svelte|astro|emotion|ng|data-v)-|^_/;
/** What CSS modules append: `Card_price__3xK9a`. */
const MODULE_SUFFIX = /(?:__|--|_|-)(?=[\w-]{0,7}\d)(?=[\w-]{0,7}[a-zA-Z])[a-zA-Z\d]{5,8}$/;
const SERIAL_OR_HASH = /\d{3}|\d[a-z]{1,5}\d|^[a-z]{1,6}\d[a-z\d]{3,}$/i;
const RANDOM_CASE = /^[a-zA-Z]{5,7}$/;
/** Classes that tell an element's position or momentary state, and not what it is. */
const STATE = /(?:^|[-_])(?:odd|even|first|last|active|current|selected|hover|focus|loaded|lazyloaded)$|^is-/;

/** Splits `productPrice--old` into `product price old`, so that patterns can match whole words. */
export function spellOut(name: string): string {
  const separators = /[^ -~]/.test(name) ? /[^\p{L}\p{M}\p{N}]+/gu : /[^a-z\d]+/g;
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(separators, ' ')
    .trim();
}

const spellOutOnce = perPage((name) => spellOut(name.slice(0, LONGEST_NAMING)));

/** The words of an element's class, id and test attributes, spelled out. */
export function namingOf(element: Element): string {
  let naming = '';
  for (const attribute of NAMING_ATTRIBUTES) {
    const value = element.attribute(attribute);
    const words = value && spellOutOnce(element, value);
    if (words) naming = naming ? `${naming} ${words}` : words;
  }
  return naming;
}

/** The part of a class or id that will outlast the site's next build; undefined when none will. */
export function stableName(name: string): string | undefined {
  if (STYLING_LIBRARY_PREFIX.test(name) || STATE.test(name)) return undefined;
  const stem = name.replace(MODULE_SUFFIX, '');
  if (stem === '' || SERIAL_OR_HASH.test(stem)) return undefined;
  const hasRandomCase = RANDOM_CASE.test(stem) && stem.slice(1).replace(/[a-z]/g, '').length >= 2;
  return hasRandomCase ? undefined : stem;
}

/** An element's classes, without those that are generated or tell a passing state. */
export function stableClasses(element: Element): string[] {
  return element.classes.flatMap((name) => stableName(name) ?? []);
}

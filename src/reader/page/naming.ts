/** Attributes in which authors say what an element is for. */
export const NAMING_ATTRIBUTES = [
  'class',
  'id',
  'itemprop',
  'data-testid',
  'data-test',
  'data-cy',
  'data-qa',
];
const LONGEST_NAME = 400;

const STYLING_LIBRARY_PREFIX = /^(?:css|sc|jsx|jss|svelte|astro|emotion|ng|data-v)-|^_/;
/** What CSS modules append: `Card_price__3xK9a`. */
const MODULE_SUFFIX = /(?:__|--|_|-)(?=[\w-]{0,7}\d)(?=[\w-]{0,7}[a-zA-Z])[a-zA-Z\d]{5,8}$/;
const SERIAL_OR_HASH = /\d{3}|\d[a-z]{1,5}\d|^[a-z]{1,6}\d[a-z\d]{3,}$/i;
const RANDOM_CASE = /^[a-zA-Z]{5,7}$/;
/** Classes that tell an element's position or momentary state, and not what it is. */
const STATE = /(?:^|[-_])(?:odd|even|first|last|active|current|selected|hover|focus|loaded|lazyloaded)$|^is-/;

/** Splits `productPrice--old` into `product price old`, so that whole words can be looked up. */
export function spellOut(name: string): string {
  const separators = /[^ -~]/.test(name) ? /[^\p{L}\p{M}\p{N}]+/gu : /[^a-z\d]+/g;
  return name
    .slice(0, LONGEST_NAME)
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(separators, ' ')
    .trim();
}

/** The part of a class or id that will outlast the site's next build; undefined when none will. */
export function stableName(name: string): string | undefined {
  if (STYLING_LIBRARY_PREFIX.test(name) || STATE.test(name)) return undefined;
  const stem = name.replace(MODULE_SUFFIX, '');
  if (stem === '' || SERIAL_OR_HASH.test(stem)) return undefined;
  const hasRandomCase = RANDOM_CASE.test(stem) && stem.slice(1).replace(/[a-z]/g, '').length >= 2;
  return hasRandomCase ? undefined : stem;
}

/** Some classes, without those that are generated or tell a passing state. */
export function stableClasses({ classes }: { classes: readonly string[] }): string[] {
  return classes.flatMap((name) => stableName(name) ?? []);
}

import { parse, type Selector, SelectorType } from 'css-what';
import { findRules, parseStyle, type Style, type StyleRule } from '../../markup/css.ts';
import type { Document } from '../../markup/index.ts';

/** What markup says about how an element looks. Linked style sheets are not read. */
export interface Visibility {
  isHidden: boolean;
  isStruck: boolean;
  isSpoken: boolean;
}

export interface Names {
  classes: Set<string>;
  ids: Set<string>;
}

/** What the page's own style sheets hide or strike through. */
export interface SheetRules {
  hidden: Names;
  struck: Names;
}

export const STRIKING_WORDS =
  /line-?through|strike|(?<![a-z])(?:struck|crossed|slashed)|durchgestrichen|tachado|riscado/i;
const HIDING_CLASS =
  /(?:^|\s)(?:(?:is-|uk?-|js-|ng-|aok-)?(?:hidden|hide)|d-none|display-none|no-display|[iu]nvisible)(?:\s|$)|--hidden(?:\s|$)/;
/** Utility classes that show an element again on a wide screen: `d-md-block`, `lg:flex`. */
const SHOWN_WHEN_WIDE =
  /(?:\bd-(?:sm|md|lg|xl)-|(?<!hover|focus|print|open|checked):)(?:block|flex|inline|grid|table)/;
const SCREEN_READER_CLASS = /sr-only|visually-?hidden|screen-?reader|off-?screen|show-for-sr|assistive/i;

/** In a longer sheet, what one rule hides is too often shown again by another. */
const LONGEST_SIMPLE_SHEET = 20_000;
/** Only CSS that says so, or has a comment or an escape where it might, is worth parsing. */
const MAY_HIDE = /(?:display|visibility)\s*(?:\/\*|:\s*(?:none|hidden|\/\*))|\\/i;
const MAY_STRIKE = /line-through/i;
/** The other at-rules, such as `@media`, apply only to some screens. */
const UNCONDITIONAL = /^@layer\b/;
const NOT_ON_SCREEN = /^@media\s+(?:only\s+)?print\b[^,]*$|^@[\w-]*keyframes\b/;

export function visibilityOfClasses(classes: string): Visibility {
  return {
    isHidden: HIDING_CLASS.test(classes) && !SHOWN_WHEN_WIDE.test(classes),
    isStruck: STRIKING_WORDS.test(classes),
    isSpoken: SCREEN_READER_CLASS.test(classes),
  };
}

function strikes(style: Style): boolean {
  return [...style].some(
    ([property, value]) => property.includes('text-decoration') && MAY_STRIKE.test(value),
  );
}

export function isHidingStyle(css: string): boolean {
  const style = MAY_HIDE.test(css) ? parseStyle(css) : undefined;
  return style?.get('display') === 'none' || style?.get('visibility') === 'hidden';
}

export function isStrikingStyle(css: string): boolean {
  return MAY_STRIKE.test(css) && strikes(parseStyle(css));
}

function parseSelectors({ selectors }: StyleRule): Selector[][] {
  try {
    return parse(selectors);
  } catch {
    // Browsers drop such a rule too.
    return [];
  }
}

/** The classes and ids that are a whole selector, alone or after a tag: `.old` and `span.old`. */
function findNames(rules: StyleRule[]): Names {
  const names: Names = { classes: new Set(), ids: new Set() };
  for (const selector of rules.flatMap(parseSelectors)) {
    const [only, another] = selector[0]?.type === SelectorType.Tag ? selector.slice(1) : selector;
    // css-what gives `.name` and `#name` as attribute selectors, and marks them so.
    if (!another && only?.type === SelectorType.Attribute && only.ignoreCase === 'quirks')
      names[only.name === 'id' ? 'ids' : 'classes'].add(only.value);
  }
  return names;
}

export function readSheetRules(document: Document): SheetRules {
  const sheets = document
    .byTag('style')
    .filter((style) => !style.attribute('media')?.includes('print'))
    .map((style) => style.firstChild?.source ?? '');
  const hiding = sheets
    .filter(({ length }) => length <= LONGEST_SIMPLE_SHEET)
    .flatMap((sheet) => findRules(sheet, MAY_HIDE, (atRule) => UNCONDITIONAL.test(atRule)))
    .filter(({ style }) => style.get('display') === 'none');
  const striking = sheets
    .flatMap((sheet) => findRules(sheet, MAY_STRIKE, (atRule) => !NOT_ON_SCREEN.test(atRule)))
    .filter(({ style }) => strikes(style));
  return { hidden: findNames(hiding), struck: findNames(striking) };
}

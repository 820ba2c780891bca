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

export const HIDING_STYLE = /(?:^|[;\s])(?:display ?: ?none|visibility ?: ?hidden)/i;
export const STRIKING_WORDS =
  /line-?through|strike|(?<![a-z])(?:struck|crossed|slashed)|durchgestrichen|tachado|riscado/i;
const HIDING_CLASS =
  /(?:^|\s)(?:(?:is-|uk?-|js-|ng-|aok-)?(?:hidden|hide)|d-none|display-none|no-display|[iu]nvisible)(?:\s|$)|--hidden(?:\s|$)/;
/** Utility classes that show an element again on a wide screen: `d-md-block`, `lg:flex`. */
const SHOWN_WHEN_WIDE =
  /(?:\bd-(?:sm|md|lg|xl)-|(?<!hover|focus|print|open|checked):)(?:block|flex|inline|grid|table)/;
const SCREEN_READER_CLASS = /sr-only|visually-?hidden|screen-?reader|off-?screen|show-for-sr|assistive/i;

const LONGEST_RULE = 2000;
/** In a longer sheet, what one rule hides is too often shown again by another. */
const LONGEST_SIMPLE_SHEET = 20_000;
const ONE_NAME = /^[a-z]*([.#][\w-]+)$/i;

export function visibilityOfClasses(classes: string): Visibility {
  return {
    isHidden: HIDING_CLASS.test(classes) && !SHOWN_WHEN_WIDE.test(classes),
    isStruck: STRIKING_WORDS.test(classes),
    isSpoken: SCREEN_READER_CLASS.test(classes),
  };
}

/** The sheet without its `@media` blocks, which apply only to some screens. */
function withoutMediaBlocks(sheet: string): string {
  let kept = '';
  let from = 0;
  const braces = /[{}]/g;
  for (let at = sheet.indexOf('@media'); at !== -1; at = sheet.indexOf('@media', from)) {
    kept += sheet.slice(from, at);
    braces.lastIndex = at;
    let depth = 0;
    do depth += braces.exec(sheet)?.[0] === '{' ? 1 : -1;
    while (depth > 0 && braces.lastIndex > 0);
    from = braces.lastIndex || sheet.length;
  }
  return kept + sheet.slice(from);
}

/** The names that a declaration is given to. */
function namesGiven(sheet: string, declaration: string): string[] {
  const selectors: string[] = [];
  let from = 0;
  for (let at = sheet.indexOf(declaration); at !== -1; at = sheet.indexOf(declaration, from + 1)) {
    const rule = sheet.slice(Math.max(from, at - LONGEST_RULE), at);
    selectors.push(...rule.slice(rule.lastIndexOf('}') + 1, Math.max(0, rule.lastIndexOf('{'))).split(','));
    from = at;
  }
  return selectors.flatMap((selector) => ONE_NAME.exec(selector.trim())?.[1] ?? []);
}

function findNames(sheets: string[], declarations: string[]): Names {
  const written = sheets.flatMap((sheet) => declarations.flatMap((each) => namesGiven(sheet, each)));
  const after = (sign: string): Set<string> =>
    new Set(written.filter((name) => name.startsWith(sign)).map((name) => name.slice(1)));
  return { classes: after('.'), ids: after('#') };
}

export function readSheetRules(document: Document): SheetRules {
  const sheets = document
    .byTag('style')
    .filter((style) => !style.attribute('media')?.includes('print'))
    .map((style) => style.firstChild?.source ?? '');
  const simple = sheets.filter(({ length }) => length <= LONGEST_SIMPLE_SHEET).map(withoutMediaBlocks);
  return {
    hidden: findNames(simple, ['display:none', 'display: none']),
    struck: findNames(sheets, ['line-through']),
  };
}

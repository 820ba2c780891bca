import type { Document, Element } from '../../../markup/index.ts';
import { inherited } from '../../structure/ancestors.ts';
import { isHidden, isStruck } from '../../structure/visibility.ts';

/** How elements look, by their markup and by the page's own style sheets. */
export interface Looks {
  isStruck: (element: Element) => boolean;
  isHidden: (element: Element) => boolean;
}

const LONGEST_RULE = 2000;
/** In a longer sheet, what one rule hides is too often shown again by another. */
const LONGEST_SIMPLE_SHEET = 20_000;
const ONE_NAME = /^[a-z]*([.#][\w-]+)$/i;

/** The sheet without its `@media` blocks, which apply only to some screens. */
function unconditional(sheet: string): string {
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

function selectorsWith(sheet: string, declaration: string): string[] {
  const selectors: string[] = [];
  for (let at = sheet.indexOf(declaration); at !== -1; at = sheet.indexOf(declaration, at + 1)) {
    const rule = sheet.slice(Math.max(0, at - LONGEST_RULE), at);
    selectors.push(...rule.slice(rule.lastIndexOf('}') + 1, rule.lastIndexOf('{')).split(','));
  }
  return selectors;
}

/** The `.class` and `#id` names that a declaration is given to. */
function namesWith(sheets: string[], ...spellings: string[]): Set<string> {
  const selectors = sheets.flatMap((sheet) => spellings.flatMap((each) => selectorsWith(sheet, each)));
  return new Set(selectors.flatMap((selector) => ONE_NAME.exec(selector.trim())?.[1] ?? []));
}

function bearsAny(names: Set<string>): (element: Element) => boolean | undefined {
  if (names.size === 0) return () => undefined;
  return inherited((element) => {
    const bears =
      names.has(`#${element.attribute('id')}`) || element.classes.some((name) => names.has(`.${name}`));
    // Whatever holds the page's heading is shown by a script or by a later rule.
    return (bears && !element.selectFirst('h1')) || undefined;
  });
}

export function looksOf(document: Document): Looks {
  const sheets = document
    .byTag('style')
    .filter((style) => !style.attribute('media')?.includes('print'))
    .map((style) => style.firstChild?.source ?? '');
  const simpleSheets = sheets.filter(({ length }) => length <= LONGEST_SIMPLE_SHEET).map(unconditional);
  const struckBySheet = bearsAny(namesWith(sheets, 'line-through'));
  const hiddenBySheet = bearsAny(namesWith(simpleSheets, 'display:none', 'display: none'));
  return {
    isStruck: (element) => isStruck(element) || struckBySheet(element) === true,
    isHidden: (element) => isHidden(element) || hiddenBySheet(element) === true,
  };
}

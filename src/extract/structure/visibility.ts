import type { Element } from '../../markup/index.ts';
import { inherited } from './ancestors.ts';

const UNRENDERED_TAGS = new Set([
  'head',
  'script',
  'style',
  'template',
  'svg',
  'iframe',
  'datalist',
  'title',
]);
const HIDING_STYLE = /(?:^|[;\s])(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;
const HIDING_CLASS =
  /(?:^|\s)(?:(?:is-|uk?-|js-|ng-)?(?:hidden|hide)|d-none|display-none|no-display|[iu]nvisible)(?:\s|$)|--hidden(?:\s|$)/;
/** Utility classes that show an element again on a wide screen: `d-md-block`, `lg:flex`. */
const SHOWN_WHEN_WIDE =
  /(?:\bd-(?:sm|md|lg|xl)-|(?<!hover|focus|print|open|checked):)(?:block|flex|inline|grid|table)/;
const SCREEN_READER_CLASS = /sr-only|visually-?hidden|screen-?reader|off-?screen|show-for-sr|assistive/i;

const STRIKING_TAGS = new Set(['s', 'del', 'strike']);
const STRIKING_WORDS =
  /line-?through|strike|(?<![a-z])(?:struck|crossed|slashed)|durchgestrichen|tachado|riscado/i;

/** Whether the element's own markup keeps it from being shown. Style sheets are not read. */
export function hidesItself(element: Element): boolean {
  if (UNRENDERED_TAGS.has(element.tag) || element.attribute('hidden') !== undefined) return true;
  const style = element.attribute('style');
  if (style && HIDING_STYLE.test(style)) return true;
  const classes = element.attribute('class');
  return classes !== undefined && HIDING_CLASS.test(classes) && !SHOWN_WHEN_WIDE.test(classes);
}

/** Whether the element is spoken and not shown. Such text often repeats a price in one piece. */
export function isForScreenReaders(element: Element): boolean {
  return SCREEN_READER_CLASS.test(element.attribute('class') ?? '');
}

/** Whether the element's own tag, style, class or data attributes strike its text through. */
function strikesItself(element: Element): boolean {
  if (STRIKING_TAGS.has(element.tag)) return true;
  // Few elements pass this test, which spares decoding the attributes of the rest.
  const startTag = element.document.source.slice(
    element.startOffset,
    element.firstChild?.startOffset ?? element.endOffset,
  );
  if (startTag !== '' && !STRIKING_WORDS.test(startTag)) return false;
  return element.attributes.some(({ name, value }) => {
    if (name === 'class' || name === 'style') return STRIKING_WORDS.test(value);
    return name.startsWith('data-') && value !== 'false' && STRIKING_WORDS.test(name);
  });
}

const hiddenByAncestor = inherited((element) => hidesItself(element) || undefined);
const struckByAncestor = inherited((element) => strikesItself(element) || undefined);

export function isHidden(element: Element): boolean {
  return hiddenByAncestor(element) ?? false;
}

export function isStruck(element: Element): boolean {
  return struckByAncestor(element) ?? false;
}

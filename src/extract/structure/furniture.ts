import type { Element } from '../../markup/index.ts';
import { fold } from '../../text/tidy.ts';
import { inherited } from './ancestors.ts';
import { spellOut } from '../../reader/page/naming.ts';
import { perPage } from './per-page.ts';

/** The parts of a page that stand around its subject. */
export type Furniture = 'navigation' | 'footer' | 'sidebar' | 'dialog' | 'advert' | 'carousel' | 'related';

const BY_TAG_OR_ROLE = new Map<string, Furniture>([
  ['nav', 'navigation'],
  ['navigation', 'navigation'],
  ['menu', 'navigation'],
  ['menubar', 'navigation'],
  ['banner', 'navigation'],
  ['select', 'navigation'],
  ['contentinfo', 'footer'],
  ['aside', 'sidebar'],
  ['complementary', 'sidebar'],
  ['dialog', 'dialog'],
]);

const BY_NAMING: [Furniture, RegExp][] = [
  [
    'related',
    /\b(?:related|recommend\w*|similar|up ?sells?|cross ?sell\w*|also (?:bought|like|viewed)|recently|suggest\w*)\b/,
  ],
  ['carousel', /\b(?:carousel|slider|swiper|slick|owl|splide|flickity|marquee|ticker)\b/],
  [
    'navigation',
    /\b(?:nav|navbar|navigation|mega ?menu|breadcrumbs?|facets?|refinements?|mini ?(?:cart|basket))\b/,
  ],
  ['footer', /^(?:site |page |main |global )?footer\b/],
  ['sidebar', /\bside ?bar\b/],
  ['dialog', /\b(?:modal|popup|popover|drawer|cookies?|newsletter)\b/],
  ['advert', /\b(?:advert|advertisement|adsense|adsbygoogle|ad (?:slot|unit|banner))\b/],
];

/** `has-sidebar` and `modal-open` describe the page around the furniture. */
const DESCRIBES_SURROUNDINGS = /\b(?:has|with|without|no|open|off|enabled|disabled)\b/;

/** Matched against folded text: lower case, without accents. */
const RELATED_HEADING = new RegExp(
  [
    'related|similar|recommend|recently viewed|you (?:may|might)|also (?:bought|like|viewed)|bought together',
    '^(?:our )?(?:best ?sellers|top sellers|trending)|^(?:popular|other|more) (?:products|items)|^more (?:from|like)|complete the look',
    'ahnliche|kauften auch|zuletzt (?:an)?gesehen|empfehlung|konnte (?:dir|ihnen|sie)',
    'similaires|aimerez|recemment|relacionad|recomend|tambien te|tambem (?:comp|v|gost)|vistos reci?ent',
    'correlati|simili\\b|potrebbe|gerelateerd|bekeken|podobne|polecane|похожие|関連商品|おすすめ',
  ].join('|'),
);
const MOST_NAMES = 40;
/** An element with this many nodes, and this share of the page's, is the frame of the page. */
const SMALLEST_FRAME = 300;
const FRAME_SHARE = 0.6;
const LONGEST_HEADING = 80;
/** A heading stands within this many nodes of the start of its section. */
const HEADING_REACH = 12;
const HEADING_TAG = /^h[2-6]$/;
const NEVER_FURNITURE = new Set(['html', 'body', 'main']);

/** Few class lists have any of these words, and one test tells. */
const ANY_NAMING = new RegExp(BY_NAMING.map(([, { source }]) => source.replace('^', '')).join('|'));

const byNames = perPage((names) => {
  if (!ANY_NAMING.test(spellOut(names))) return undefined;
  for (const spelled of names.split(/\s+/, MOST_NAMES).map(spellOut)) {
    const found = BY_NAMING.find(([, pattern]) => pattern.test(spelled));
    if (found && !DESCRIBES_SURROUNDINGS.test(spelled)) return found[0];
  }
  return undefined;
});

function byNaming(element: Element): Furniture | undefined {
  return (
    byNames(element, element.attribute('class') ?? '') ?? byNames(element, element.attribute('id') ?? '')
  );
}

function announcesRelated(heading: Element): boolean {
  if (!HEADING_TAG.test(heading.tag) || heading.endIndex - heading.index > HEADING_REACH) return false;
  const text = heading.textContent.trim();
  return text.length <= LONGEST_HEADING && RELATED_HEADING.test(fold(text)) && !heading.closest('a');
}

/** Whether the element opens with, or directly follows, a heading such as "You may also like". */
function isHeadedAsRelated(element: Element): boolean {
  let before = element.previousSibling;
  if (before?.type === 'text') before = before.previousSibling;
  if (before?.type === 'element' && announcesRelated(before)) return true;

  const end = Math.min(element.endIndex, element.index + HEADING_REACH);
  for (let node = element.nextInDocument; node && node.index < end; node = node.nextInDocument) {
    if (node.type === 'element' && HEADING_TAG.test(node.tag)) return announcesRelated(node);
    if (node.type === 'text' && node.textContent.trim() !== '') return false;
  }
  return false;
}

/** Whatever it is called, an element that holds the page's heading, or is the page's frame, is no furniture. */
function holdsSubject(element: Element, furniture: Furniture): boolean {
  const size = element.endIndex - element.index;
  const mayBeFrame =
    element.tag === 'div' &&
    (furniture === 'sidebar' || furniture === 'dialog' || furniture === 'navigation');
  if (mayBeFrame && size > Math.max(SMALLEST_FRAME, FRAME_SHARE * element.document.nodeCount)) return true;
  return element.selectFirst('h1, main') !== undefined;
}

/** Cards have headers too, so the page's own is the first, and is followed by its main content. */
function landmarkOf(element: Element): Furniture | undefined {
  const { tag, document, endIndex } = element;
  if ((tag !== 'footer' && tag !== 'header') || element.closest('article, li, main, section'))
    return undefined;
  if (tag === 'footer') return 'footer';
  const main =
    element === document.nthTag('header', 0) && (document.nthTag('main', 0) ?? document.nthTag('h1', 0));
  return main && main.index >= endIndex ? 'navigation' : undefined;
}

/** What furniture the element itself is, by its tag, role, names or heading. */
export function furnitureOf(element: Element): Furniture | undefined {
  if (NEVER_FURNITURE.has(element.tag)) return undefined;
  const named =
    landmarkOf(element) ?? BY_TAG_OR_ROLE.get(element.attribute('role') ?? element.tag) ?? byNaming(element);
  // A sidebar may hold anything, the price too, so its heading says more.
  const isRelated = (named === undefined || named === 'sidebar') && isHeadedAsRelated(element);
  const furniture = isRelated ? 'related' : named;

  return furniture && !holdsSubject(element, furniture) ? furniture : undefined;
}

/** The nearest furniture that the element is or stands in. It is evidence to weigh, not proof. */
export const enclosingFurniture = inherited(furnitureOf);

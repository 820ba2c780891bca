import type { Document, Element } from '../../markup/index.ts';
import { findMoney } from '../../values/money.ts';
import { namesHost } from '../../reader/page/names.ts';
import { enclosingFurniture } from '../structure/furniture.ts';
import { isHidden } from '../structure/visibility.ts';
import { coverage, similarity } from '../../text/similarity.ts';
import { fold, tidy } from '../../text/tidy.ts';
import { readPassage } from './shown/passage.ts';
import { metaContent } from './stated/meta.ts';

/** The element that names the page's product. */
export interface Heading {
  element: Element;
  text: string;
}

const TITLE_SEPARATOR = /\s[|–—·•»:-]+\s|\s?[|｜]\s?|:\s/;
const LONGEST_NAME = 400;
const LARGEST_HEADING = 150;
const MOST_LINES = 3;
const MOST_HEADINGS = 60;
const LEAST_LIKENESS = { h1: 0.45, other: 0.7 };
/** A name that is all in the title is as good as this, however much else the title says. */
const COVERED_LIKENESS = 0.6;
const OUT_OF_THE_WAY = 0.15;
const IN_HEADING = 0.1;
/** The name is repeated over reviews and specifications; the price follows the real one within so many pieces. */
const BEFORE_AMOUNT = 0.2;
const AMOUNT_REACH = 20;
const FEWEST_SLUG_WORDS = 3;

/** How like the best of some names a text is, from 0 to 1. */
export function likenessTo(names: string[]): (text: string) => number {
  return (text) => {
    if (names.includes(text)) return 1;
    return Math.max(
      0,
      ...names.map((name) =>
        Math.max(similarity(text, name), coverage(text, name) === 1 ? COVERED_LIKENESS : 0),
      ),
    );
  };
}

/** A title without the amounts in it, which change while the product stays. */
export function withoutAmounts(text: string): string {
  const amounts = /\d/.test(text) ? findMoney(text).reverse() : [];
  return tidy(amounts.reduce((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text));
}

function lettersOf(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}]/gu, '');
}

/** What the page calls itself in its title and its OpenGraph title, without the shop's name. */
export function titlesOf(document: Document, address: string): string[] {
  const host = URL.parse(address)?.hostname.replace(/^www\./, '') ?? '';
  const shopNames = [host, ...host.split('.'), metaContent(document, 'og:site_name') ?? ''].map(lettersOf);
  const titles = [metaContent(document, 'og:title'), document.title].map((title) => {
    const parts = tidy(title ?? '')
      .slice(0, LONGEST_NAME)
      .split(TITLE_SEPARATOR);
    return withoutAmounts(parts.filter((part) => !shopNames.includes(lettersOf(part))).join(' - '));
  });
  return [...new Set(titles.filter(Boolean))];
}

function longestOf(texts: string[]): string {
  return texts.reduce((one, other) => (other.length > one.length ? other : one), '');
}

function textOf(element: Element): string {
  if (element.endIndex - element.index > LARGEST_HEADING) return '';
  // Menus and badges inside a heading stand on lines of their own.
  const lines = element.toText().split('\n').map(tidy).filter(Boolean);

  return (lines.length > MOST_LINES ? longestOf(lines) : lines.join(' ')).slice(0, LONGEST_NAME);
}

/** A name is repeated in breadcrumbs, sticky bars and dialogs. */
function drawbacksOf(element: Element): number {
  return [isHidden(element), enclosingFurniture(element), element.closest('a, li')].filter(Boolean).length;
}

function leadsToAmount({ document, index }: Element): boolean {
  return findMoney(readPassage(document, { node: index, before: 0, after: AMOUNT_REACH }).text).length > 0;
}

function likest(elements: Element[], names: string[], least: number): Heading | undefined {
  const likeness = likenessTo(names);
  let best: { heading: Heading; merit: number } | undefined;
  for (const element of elements.slice(0, 2 * MOST_HEADINGS)) {
    const text = textOf(element);
    const alike = text ? likeness(text) : 0;
    if (alike < least) continue;

    const merit =
      alike -
      drawbacksOf(element) * OUT_OF_THE_WAY +
      (/^h\d$/.test(element.tag) ? IN_HEADING : 0) +
      (elements.length > 1 && leadsToAmount(element) ? BEFORE_AMOUNT : 0);
    if (!best || merit > best.merit) best = { heading: { element, text }, merit };
  }
  return best?.heading;
}

/** The elements whose text begins one of the names, or is much of it. */
function elementsQuoting(document: Document, names: string[]): Element[] {
  const lowered = names.map((name) => name.toLowerCase());
  const quotes = (text: string): boolean =>
    lowered.some((name) => text.length * 2 > name.length && name.includes(text.toLowerCase()));
  return readPassage(document)
    .pieces.filter(({ text }) => quotes(text))
    .map(({ element }) => document.nodeAt(element))
    .filter((node) => node?.type === 'element');
}

/** The one heading with this tag and this text. */
export function headingCalled(
  document: Document,
  { tag, text }: { tag: string; text: string },
): Heading | undefined {
  const [element, another] = /^h\d$/.test(tag)
    ? document.byTag(tag).filter((each) => textOf(each) === text)
    : [];
  return element && !another ? { element, text } : undefined;
}

/** The words of an address's longest part, which shops make from the product's name. */
function nameInAddress(address: string): string[] {
  const slug = longestOf(URL.parse(address)?.pathname.split(/[/.]/) ?? []).split(/[-_+]/);
  return slug.length >= FEWEST_SLUG_WORDS ? [slug.join(' ')] : [];
}

function isLogo(element: Element, address: string): boolean {
  const link = element.selectFirst('a[href]')?.attribute('href');
  const leadsHome = link !== undefined && !link.startsWith('#') && URL.parse(link, address)?.pathname === '/';
  return leadsHome || namesHost(textOf(element), address);
}

/** The heading that is most like the names that the page's title, data and address give, or else the first `<h1>`. */
export function findHeading(document: Document, titles: string[], address: string): Heading | undefined {
  const longestParts = titles.map((title) => longestOf(title.split(' - ')));
  const names = [...new Set([...titles, ...longestParts])];
  const firstLevel = document.byTag('h1');
  const anywhere = (known: string[]): Heading | undefined =>
    likest(
      [
        ...document.select('h2, h3, [itemprop=name]').slice(0, MOST_HEADINGS),
        ...elementsQuoting(document, known),
      ],
      known,
      LEAST_LIKENESS.other,
    );
  const confirmed = likest(firstLevel, names, LEAST_LIKENESS.h1) ?? anywhere(names);
  if (confirmed) return confirmed;
  const worded = firstLevel.filter((each) => textOf(each) && !isLogo(each, address));
  const element = worded.find((each) => drawbacksOf(each) === 0) ?? worded[0];
  return element ? { element, text: textOf(element) } : anywhere(nameInAddress(address));
}

import type { Element } from '../../markup/index.ts';
import { isObject, type JsonNode, pathOf, walk } from '../../reader/page/data/index.ts';
import { enclosingFurniture } from '../structure/furniture.ts';
import { namingOf } from '../structure/naming.ts';
import { perPage } from '../structure/per-page.ts';
import { fold } from '../../text/tidy.ts';
import { labelOf } from './labels.ts';
import { addressOf } from './links.ts';
import type { Reader } from './sources/reader.ts';

const NEXT_WORDS = new RegExp(
  [
    '^(?:go to )?(?:the )?next(?: (?:page|results|\\d+(?: \\w+)?))?(?:, page \\d+)?$|^(?:load|show|view) more(?: \\w+)?$|^older',
    '^(?:weiter|vor|vorwarts|(?:zur )?nachsten?(?: seite)?|(?:page )?suivante?|(?:pagina )?(?:siguiente|seguinte|successiva)|successivo|avanti)$',
    '^(?:proxim[ao](?: pagina)?|volgende(?: pagina)?|nastepna(?: strona)?|dalej|dalsi|nasta|neste|næste|seuraava|sonraki)$',
    '^(?:далее|вперед|следующая|次へ|次のページ|下一页|下一頁|다음)$',
  ].join('|'),
);
const FORWARD_ARROW = /^[›>→»❯▶]$/;
const PAGE_IN_ADDRESS =
  /(?:[?&](?:[\w[\]%]*page[\w\]%]*|p|pg|pagina|seite|pn)=|\/(?:page|pagina|seite|p)[-/_]?)(\d{1,4})(?!\w)/i;
const NEXT_KEY = /\bnext(?: page)?(?: (?:url|link|href|uri))?$/;
/** A link with more nodes than this is an item or a banner. */
const LARGEST_LINK = 16;
const LONGEST_LABEL = 32;
const DEEPEST_NEXT_KEY = 4;

/** Which page of its list an address is, where it says so. */
function pageNumberOf(address: string): number | undefined {
  const number = PAGE_IN_ADDRESS.exec(address)?.[1];
  return number === undefined ? undefined : Number(number);
}

/** The signs of a link to the next page, by how sure they are. */
const SIGNS = { relation: 5, words: 4, naming: 3, number: 2, arrow: 1 };

const saysNext = perPage((label) =>
  NEXT_WORDS.test(
    fold(label)
      .replace(/[›>→»❯]/g, '')
      .trim(),
  ),
);

/** Whether a link's words, description or picture say "Next". */
function isLabelledNext(link: Element, text: string): boolean {
  const { document, index } = link;
  const picture = link.endIndex > index + 1 ? document.attributeAt(index + 1, 'alt') : undefined;
  return [text, link.attribute('aria-label'), link.attribute('title'), picture].some(
    (label) => label && label.length <= LONGEST_LABEL && saysNext(link, label),
  );
}

/** How surely a link leads to the next page; 0 if it does not. */
function nextness(link: Element, current: number): number {
  if (/\bnext\b/i.test(link.attribute('rel') ?? '')) return SIGNS.relation;
  if (link.tag !== 'a' || link.endIndex - link.index > LARGEST_LINK) return 0;
  const text = link.textContent.trim();
  if (text.length > LONGEST_LABEL) return 0;
  const isLabelled = isLabelledNext(link, text);
  const naming = `${link.attribute('class')} ${link.parentElement?.attribute('class')}`;
  const isNamed = /next/i.test(naming);
  const isNumbered = text === String(current + 1);
  // Few links get this far, which spares decoding the addresses of the rest.
  if (!isLabelled && !isNamed && !isNumbered && !FORWARD_ARROW.test(text)) return 0;

  const href = link.attribute('href') ?? '';
  const number = pageNumberOf(href);
  // "Show more" may as well lead to another list.
  if (isLabelled && (number !== undefined || !/more/i.test(text))) return SIGNS.words;
  if (isNamed && /\d/.test(href) && (number !== undefined || /pag/i.test(naming + namingOf(link))))
    return SIGNS.naming;
  if (isNumbered && (number === current + 1 || /offset|start|skip/i.test(href))) return SIGNS.number;
  return FORWARD_ARROW.test(text) && number === current + 1 ? SIGNS.arrow : 0;
}

function nextInMarkup({ content: { document, page } }: Reader): string[] {
  const current = pageNumberOf(page.url) ?? 1;
  const links = [...document.byTag('link'), ...document.byTag('atom:link'), ...document.byTag('a')];
  return links
    .flatMap((link) => {
      const rating = nextness(link, current);
      const href = rating > 0 && link.attribute('href');
      if (!href || href.length <= 1) return [];
      const isDisabled = (): boolean => link.closest('.disabled, [aria-disabled=true]') !== undefined;
      const isBackwards = (pageNumberOf(href) ?? Infinity) <= (pageNumberOf(page.url) ?? 0);
      return !isBackwards && !isDisabled() && enclosingFurniture(link) !== 'carousel'
        ? [{ href, rating }]
        : [];
    })
    .sort((first, second) => second.rating - first.rating)
    .map(({ href }) => href);
}

function nextInJson({ content: { json } }: Reader): string[] {
  const found: string[] = [];
  walk(json ?? null, (node: JsonNode) => {
    const { value } = node;
    const path = pathOf(node);
    if (isObject(value) && value.rel === 'next' && typeof value.href === 'string') found.push(value.href);
    if (
      typeof value === 'string' &&
      /^(?:https?:|[/?])/.test(value) &&
      NEXT_KEY.test(labelOf(path.join(' ')))
    )
      found.push(value);
    const isRunOfRecords = Array.isArray(value) && !/links/i.test(String(node.key));
    return isRunOfRecords || path.length >= DEEPEST_NEXT_KEY ? 'skip' : undefined;
  });
  return found;
}

/** The address of the list's next page, if it is another page of the same site. */
export function nextUrlOf(reader: Reader): string | undefined {
  const here = URL.parse(reader.content.page.url);
  const siteOf = (address: URL | null): string | undefined => address?.host.replace(/^www\./, '');
  const links = reader.content.format === 'json' ? nextInJson(reader) : nextInMarkup(reader);
  return links
    .flatMap((link) => addressOf(link, reader.base) ?? [])
    .find(
      (next) =>
        siteOf(next) === siteOf(here) && next.pathname + next.search !== `${here?.pathname}${here?.search}`,
    )?.href;
}

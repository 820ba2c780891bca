import { isSameSite } from '../../site.ts';
import { LIST_WORDS } from '../lexicon/lists.ts';
import type { Content } from '../page/content.ts';
import { isObject } from '../page/data/json.ts';
import { type JsonNode, jsonPathOf } from '../page/data/path.ts';
import { walk } from '../page/data/walk.ts';
import { baseAddress, resolveLink } from '../page/links.ts';
import type { MarkupTree } from '../page/markup-tree.ts';
import { spellOut } from '../page/naming.ts';
import { closest } from '../page/tree.ts';
import type { PageRecord } from '../records/record.ts';

const FORWARD_ARROW = /^[›>→»❯▶]$/;
const PAGE_IN_ADDRESS =
  /(?:[?&](?:[\w[\]%]{0,30}page[\w\]%]{0,30}|p|pg|pagina|seite|pn)=|\/(?:page|pagina|seite|p)[-/_]?)(\d{1,4})(?!\w)/i;
const NEXT_KEY = /\bnext(?: page)?(?: (?:url|link|href|uri))?$/;
/** A link with more nodes than this is an item or a banner. */
const LARGEST_LINK = 16;
const LONGEST_LABEL = 32;
/** A pager stands below its list, mostly within this many nodes, or as near above it. */
const REACH = 200;
const DEEPEST_NEXT_KEY = 4;
/** The signs of a link to the next page, the surest first. */
const SIGNS = ['relation', 'words', 'naming', 'number', 'arrow'] as const;

/** Which page of its list an address is, where it says so. */
function findPageNumber(address: string): number | undefined {
  const number = PAGE_IN_ADDRESS.exec(address)?.[1];
  return number === undefined ? undefined : Number(number);
}

/** What says that a link leads to the next page, if anything does. */
function findSign(
  tree: MarkupTree,
  index: number,
  href: string,
  current: number,
): (typeof SIGNS)[number] | undefined {
  const { document } = tree;
  if (/\bnext\b/i.test(document.attributeAt(index, 'rel') ?? '')) return 'relation';
  if (document.tagAt(index) !== 'a' || document.endAt(index) - index > LARGEST_LINK) return undefined;
  const text = document.textAt(index).trim();
  if (text.length > LONGEST_LABEL) return undefined;
  const picture = document.endAt(index) > index + 1 ? document.attributeAt(index + 1, 'alt') : undefined;
  const labels = [
    text,
    document.attributeAt(index, 'aria-label'),
    document.attributeAt(index, 'title'),
    picture,
  ];
  const says = (concept: 'next' | 'more'): boolean =>
    labels.some(
      (label) => label && label.length <= LONGEST_LABEL && tree.conceptsIn(LIST_WORDS, label).has(concept),
    );
  const number = findPageNumber(href);
  // "Show more" may as well lead to another list.
  if (says('next') || (number !== undefined && says('more'))) return 'words';
  const naming = `${document.attributeAt(index, 'class')} ${document.attributeAt(document.parentAt(index), 'class')}`;
  if (/next/i.test(naming) && (number !== undefined || /pag/i.test(naming))) return 'naming';
  if (text === String(current + 1) && (number === current + 1 || /offset|start|skip/i.test(href)))
    return 'number';
  return FORWARD_ARROW.test(text) && number === current + 1 ? 'arrow' : undefined;
}

function findInMarkup({ document, page, tree }: Content, items: PageRecord[]): string[] {
  const current = findPageNumber(page.url);
  const [first, last] = [items[0]?.node, items.at(-1)?.node];
  const isInItem = (index: number): boolean =>
    items.length > 1 && first !== last && index >= first!.index && index < last!.end;
  const links = document
    .indexesOfTag('a')
    .filter((index) => first?.tree !== tree || (index > first.index - REACH && !isInItem(index)));
  const found = [...document.indexesOfTag('link'), ...links].flatMap((index) => {
    const href = document.attributeAt(index, 'href') ?? '';
    // Far from the list, only an address with a number or a cursor is worth a look. Footers have many links.
    const isNear = index < (last?.end ?? 0) + REACH || /[\d?]/.test(href);
    const sign = href && isNear && findSign(tree as MarkupTree, index, href, current ?? 1);
    if (!sign || (findPageNumber(href) ?? Infinity) <= (current ?? 0)) return [];
    const node = (tree as MarkupTree).nodeAt(index);
    const isDisabled = closest(
      node,
      (each) => each.classes.includes('disabled') || each.attribute('aria-disabled') === 'true',
    );
    return isDisabled || node.region?.kind === 'carousel' ? [] : { href, rank: SIGNS.indexOf(sign) };
  });
  return found.sort((one, other) => one.rank - other.rank).map(({ href }) => href);
}

function findInXml({ document }: Content): string[] {
  const links = [...document.byTag('link'), ...document.byTag('atom:link')];
  return links.flatMap((link) => (link.attribute('rel') === 'next' && link.attribute('href')) || []);
}

function findInJson({ json }: Content): string[] {
  const found: string[] = [];
  walk(json ?? null, (node: JsonNode) => {
    const { value } = node;
    const path = jsonPathOf(node);
    if (isObject(value) && value.rel === 'next' && typeof value.href === 'string') found.push(value.href);
    if (
      typeof value === 'string' &&
      /^(?:https?:|[/?])/.test(value) &&
      NEXT_KEY.test(spellOut(path.join(' ')))
    )
      found.push(value);
    const isRunOfRecords = Array.isArray(value) && !/links/i.test(String(node.key));
    return isRunOfRecords || path.length >= DEEPEST_NEXT_KEY ? 'skip' : undefined;
  });
  return found;
}

/** The address of the list's next page, if it is another page of the same site. */
export function findNextUrl(content: Content, items: PageRecord[]): string | undefined {
  const here = URL.parse(content.page.url);
  const find = content.format === 'html' ? findInMarkup : content.format === 'xml' ? findInXml : findInJson;
  return find(content, items)
    .flatMap((link) => resolveLink(link, baseAddress(content)) ?? [])
    .find(
      (next) =>
        isSameSite(next.href, content.page.url) &&
        next.pathname + next.search !== `${here?.pathname}${here?.search}`,
    )?.href;
}

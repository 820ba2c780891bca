import type { Content } from '../../page/content.ts';
import { jsonLdBlocks } from '../../page/data/json-ld.ts';
import type { MarkupTree } from '../../page/markup-tree.ts';
import { spellOut } from '../../page/naming.ts';
import { parsePrice } from '../schema-org/prices.ts';
import type { DataOffer } from './data-offers.ts';

const QUOTE = String.raw`(?:\\{0,3}["']|&quot;)?`;
/** The end of a key for a price, perhaps the key of an amount inside it, and a number. */
const KEYED_NUMBER = new RegExp(
  String.raw`(?:[pP]r(?:ice|eis|ix|eco|ecio)|PRICE|totalvalue)([\w-]{0,30})${QUOTE}(?: value| )?[:=]\s?` +
    String.raw`(?:\{[^{}]{0,80}?(amount|value|raw|current|min)${QUOTE} ?: ?)?\[?${QUOTE}` +
    String.raw`(?:[$£€] ?)?(\d[\d.,]{0,12}\d|\d)(?![\w%-])`,
  'g',
);
const KEY_OPENING = /(?<=([\w-]{0,30}))/y;
const MOST_NUMBERS = 200;
/** A product's name or number stands within this many characters of its price. */
const REACH = 300;
const NAME_OPENING = 18;

const offersByPage = new WeakMap<Content, DataOffer[]>();

function scan({ text, page, document, tree, money }: Content, name: string): DataOffer[] {
  const ids = URL.parse(page.url)?.pathname.match(/\d{5,}|\b[A-Z\d]{8,}\b/g) ?? [];
  const signs = [...ids.slice(0, 3), ...(name.length > 4 ? [name.slice(0, NAME_OPENING)] : [])];
  const linkedData = jsonLdBlocks(document).slice(0, MOST_NUMBERS);
  const offers: DataOffer[] = [];
  for (const { 0: written, 1: ending, 2: inner = '', 3: digits, index } of text.matchAll(KEYED_NUMBER)) {
    const amount = parsePrice(digits, money.currency);
    if (!amount || linkedData.some(({ start, end, value }) => index > start && index < end && value))
      continue;
    KEY_OPENING.lastIndex = index;
    const opening = KEY_OPENING.exec(text)![1]!;
    const owner =
      opening.startsWith('data-') || written.includes(' value=') ? document.nodeAtOffset(index) : undefined;
    const node = owner?.type === 'element' ? (tree as MarkupTree).nodeAt(owner.index) : undefined;
    const around = text.slice(Math.max(0, index - REACH), index + REACH);
    const end = index + written.length;
    offers.push({
      source: node ? 'attribute' : 'script',
      key: spellOut(`${opening}Price ${ending} ${inner}`),
      likeness: signs.some((sign) => around.includes(sign)) ? 1 : undefined,
      offer: { amount },
      node,
      span: { start: end - digits!.length, end },
    });
    if (offers.length >= MOST_NUMBERS) break;
  }
  return offers;
}

/** The numbers under keys for a price, anywhere in a page's scripts and attributes. Nothing is parsed, so this is quick. */
export function scanScripts(content: Content, name: string = ''): DataOffer[] {
  const offers = offersByPage.get(content) ?? (content.format === 'html' ? scan(content, name) : []);
  offersByPage.set(content, offers);
  return offers;
}

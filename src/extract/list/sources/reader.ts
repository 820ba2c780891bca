import type { Element } from '../../../markup/index.ts';
import type { MoneyContext } from '../../../values/currency.ts';
import type { Content } from '../../../reader/page/content.ts';
import { pageMoneyContext } from '../../../reader/page/money-context.ts';
import { type Looks, looksOf } from '../../price/shown/styles.ts';
import type { Item } from '../listing.ts';

/** A page, with what every one of its items is read by. */
export interface Reader {
  content: Content;
  money: MoneyContext;
  looks: Looks;
  /** The address that the page's links are relative to. */
  base: string;
  /** The items that have been read, since a search looks at some of them before it reads them all. */
  items: Map<Element, Item>;
}

export function readerOf(content: Content): Reader {
  const { document, page } = content;
  const declaredBase = document.byTag('base')[0]?.attribute('href');
  return {
    content,
    money: pageMoneyContext(content),
    looks: looksOf(document),
    items: new Map(),
    base: URL.parse(declaredBase ?? '', page.url)?.href ?? page.url,
  };
}

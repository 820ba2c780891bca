// The same work, as each library's users would write it.
import { load } from 'cheerio';
import { selectAll } from 'css-select';
import { DomUtils, parseDocument } from 'htmlparser2';
import { parse as parseWithNodeHtmlParser } from 'node-html-parser';
import { type DefaultTreeAdapterTypes as Parse5, parse as parseWithParse5 } from 'parse5';
import { parse } from '../../src/markup/index.ts';

/** By library. Ours is `tidemark`. */
export type Contestants = Record<string, (html: string) => unknown>;

const SELECTORS = ['a[href]', 'div > p', 'ul li a', '.price', '#content img'];

/** Reading a character makes V8 join a string that was built from pieces. */
function used(links: unknown[], text: string): number {
  return links.length + text.charCodeAt(0);
}

function parse5Text(node: Parse5.Node, links: unknown[]): string {
  if ('value' in node) return node.value;
  if ('tagName' in node && node.tagName === 'a')
    links.push(node.attrs.find(({ name }) => name === 'href')?.value);
  return 'childNodes' in node
    ? node.childNodes.reduce((text, child) => text + parse5Text(child, links), '')
    : '';
}

export const parsing: Contestants = {
  tidemark: (html) => parse(html),
  htmlparser2: (html) => parseDocument(html),
  'node-html-parser': (html) => parseWithNodeHtmlParser(html),
  parse5: (html) => parseWithParse5(html),
  cheerio: (html) => load(html),
};

export const linksAndText: Contestants = {
  tidemark: (html) => {
    const document = parse(html);
    return used(
      document.byTag('a').map((link) => link.attribute('href')),
      document.textContent,
    );
  },
  htmlparser2: (html) => {
    const document = parseDocument(html);
    const links = DomUtils.getElementsByTagName('a', document).map((link) => link.attribs.href);
    return used(links, DomUtils.textContent(document));
  },
  'node-html-parser': (html) => {
    const root = parseWithNodeHtmlParser(html);
    return used(
      root.getElementsByTagName('a').map((link) => link.getAttribute('href')),
      root.textContent,
    );
  },
  parse5: (html) => {
    const links: unknown[] = [];
    return used(links, parse5Text(parseWithParse5(html), links));
  },
  cheerio: (html) => {
    const $ = load(html);
    return used(
      $('a')
        .toArray()
        .map((link) => link.attribs.href),
      $.root().text(),
    );
  },
};

/** parse5 has no selectors of its own; cheerio is parse5 with them. */
export const selecting: Contestants = {
  tidemark: (html) => {
    const document = parse(html);
    return SELECTORS.map((selector) => document.select(selector));
  },
  htmlparser2: (html) => {
    const document = parseDocument(html);
    return SELECTORS.map((selector) => selectAll(selector, document));
  },
  'node-html-parser': (html) => {
    const root = parseWithNodeHtmlParser(html);
    return SELECTORS.map((selector) => root.querySelectorAll(selector));
  },
  cheerio: (html) => {
    const $ = load(html);
    return SELECTORS.map((selector) => $(selector));
  },
};

/** It leaves every value as text, which is less than `records()` does. */
export function cheerioRecords(html: string): Record<string, string>[] {
  const $ = load(html);
  const headers = $('thead th')
    .toArray()
    .map((cell) => $(cell).text().trim());
  return $('tbody > tr')
    .toArray()
    .map((row) => {
      const cells = $(row).children('td').toArray();
      return Object.fromEntries(cells.map((cell, column) => [headers[column], $(cell).text().trim()]));
    });
}

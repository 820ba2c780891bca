// The lists of places in a page: what a search finds, its links, its metadata and its markup report.
import { z } from 'zod';
import { TidemarkError } from '../../error.ts';
import type { Content } from '../../reader/page/content.ts';
import { matchOfElement } from '../../reader/hints/match.ts';
import { resolveHint } from '../../reader/hints/resolve.ts';
import { compileLinearPattern } from '../../reader/hints/by-pattern.ts';
import { clip, tidy } from '../../text/tidy.ts';
import type { Element, Node } from '../../markup/index.ts';
import type { Spot } from './picks.ts';
import { isMarkup, labelOf } from './tree.ts';

const MOST_ENTRIES = 5000;
const TEXT_LENGTH = 300;
const EXCERPT_LEAD = 24;
const METADATA = 'title, meta, link[rel][href], script[type="application/ld+json" i]';
const NAMING_ATTRIBUTES = ['name', 'property', 'itemprop', 'http-equiv', 'rel', 'type'];

export const entryList = z.union([
  z.object({ of: z.enum(['links', 'metadata', 'report']) }),
  z.object({ of: z.enum(['text', 'pattern', 'css']), sought: z.string().min(1).max(4000) }),
]);
export type EntryList = z.infer<typeof entryList>;

export interface PageEntry {
  spot: Spot;
  name: string;
  text: string;
}

export interface Entries {
  entries: PageEntry[];
  /** Whether some were left out at the limit. */
  isCut: boolean;
}

/** Where a match starts in a text, from a position on; -1 if nowhere. */
type Finder = (text: string, from: number) => number;

function finderOf(sought: string, isPattern: boolean): Finder {
  if (isPattern) {
    const expression = compileLinearPattern(`(?i)${sought}`);
    return (text, from) => {
      const matcher = expression.matcher(text);
      return matcher.find(from) ? matcher.start() : -1;
    };
  }
  const literal = new RegExp(RegExp.escape(sought), 'gi');
  return (text, from) => {
    literal.lastIndex = from;
    return literal.exec(text)?.index ?? -1;
  };
}

function excerpt(text: string, at: number): string {
  const start = Math.max(0, at - EXCERPT_LEAD);
  return `${start > 0 ? '…' : ''}${text.slice(start, start + 2 * TEXT_LENGTH)}`;
}

function entryAt(node: Node, name: string, text: string): PageEntry {
  return { spot: { node: node.index }, name, text };
}

/** Text is searched as it reads, not as it is written, and so are the values of attributes. */
function* foundInMarkup({ document }: Content, find: Finder): Generator<PageEntry> {
  for (let index = 1; index < document.nodeCount; index++) {
    const node = document.nodeAt(index);
    const texts = node.type === 'element' ? node.attributes.map(({ value }) => value) : [node.textContent];
    for (const text of texts.map(tidy)) {
      const at = text === '' ? -1 : find(text, 0);
      if (at < 0) continue;
      yield entryAt(node, labelOf(node.type === 'text' ? node.parent! : node), excerpt(text, at));
      break;
    }
  }
}

function* foundInData({ text }: Content, find: Finder): Generator<PageEntry> {
  let line = 0;
  for (const { 0: written, index: start } of text.matchAll(/^.*(?:\r\n|[^]|$)/gm)) {
    line++;
    for (let at = find(written, 0); at >= 0 && at < written.length; at = find(written, at + 1)) {
      yield { spot: { offset: start + at }, name: `Line ${line}`, text: excerpt(written, at) };
    }
  }
}

function* selected(content: Content, selector: string): Generator<PageEntry> {
  if (!isMarkup(content)) throw new TidemarkError('invalid', 'A CSS selector needs HTML or XML.');
  for (const { element, text } of resolveHint(content, { by: 'css', selector }))
    yield entryAt(element!, labelOf(element!), text);
}

function metadataEntry(content: Content, element: Element): PageEntry {
  const charset = element.attribute('charset');
  if (charset) return entryAt(element, 'charset', charset);
  const name = NAMING_ATTRIBUTES.map((attribute) => element.attribute(attribute)).find(Boolean);
  return entryAt(
    element,
    name ?? element.tag,
    element.attribute('href') ?? matchOfElement(content, element).text,
  );
}

function entriesIn(content: Content, list: EntryList, baseUrl?: string): IteratorObject<PageEntry> {
  const { document } = content;
  switch (list.of) {
    case 'links':
      return document.links
        .values()
        .map(({ element, text, url }) => entryAt(element, text, URL.parse(url, baseUrl)?.href ?? url));
    case 'metadata':
      return document
        .select(METADATA)
        .values()
        .map((element) => metadataEntry(content, element));
    case 'report':
      return document.warnings.values().map(({ offset, line, column, message }) => ({
        spot: { offset },
        name: `Line ${line}:${column}`,
        text: message,
      }));
    case 'css':
      return selected(content, list.sought);
    default:
      return (isMarkup(content) ? foundInMarkup : foundInData)(
        content,
        finderOf(list.sought, list.of === 'pattern'),
      );
  }
}

export function entriesOf(content: Content, list: EntryList, baseUrl?: string): Entries {
  const found = entriesIn(content, list, baseUrl)
    .take(MOST_ENTRIES + 1)
    .toArray();
  const entries = found
    .slice(0, MOST_ENTRIES)
    .map(({ spot, name, text }) => ({ spot, name: clip(name, TEXT_LENGTH), text: clip(text, TEXT_LENGTH) }));
  return { entries, isCut: found.length > MOST_ENTRIES };
}

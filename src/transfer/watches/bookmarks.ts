import { z } from 'zod';
import { tidy } from '../../text/tidy.ts';
import { type Element, parse } from '../../markup/index.ts';
import { Fields, notCarried } from './fields.ts';
import type { WatchFile } from './watch.ts';

interface Bookmark {
  url: string;
  label: string;
  tags: string[];
}

/** A bookmark is tagged with its folder and with those around that, up to this many. */
const MOST_FOLDERS = 32;
const text = z.string();

/** A bookmark's title is the page's, with the shop's slogans, so the source gets its own. */
function fileOf(bookmarks: Bookmark[], left: Iterable<string>): WatchFile {
  return {
    entries: bookmarks.map(({ url, ...rest }, index) => ({
      place: `Bookmark ${index + 1}`,
      source: { url },
      ...rest,
    })),
    notes: notCarried(['title', ...left], 'from the bookmarks'),
  };
}

/** The heading before a list names its folder. The browser's own folders say nothing. */
function foldersOf(link: Element): string[] {
  const folders: string[] = [];
  for (
    let list = link.closest('dl');
    list && folders.length < MOST_FOLDERS;
    list = list.parentElement?.closest('dl')
  ) {
    const holder = list.parentElement;
    // A folder with a description has its list in that.
    const term = holder?.tag === 'dd' ? holder.previousSibling : holder;
    const heading = term?.type === 'element' && term.tag === 'dt' ? term.childElements[0] : undefined;
    const isOwn = heading?.attributes.some(({ name }) => name.endsWith('_folder'));
    if (heading?.tag === 'h3' && !isOwn) folders.unshift(tidy(heading.textContent));
  }
  return folders;
}

/** The HTML file that every browser exports. */
export function readBookmarksHtml(html: string): WatchFile {
  const document = parse(html);
  const left = new Set(document.selectFirst('dd') ? ['description'] : []);
  const bookmarks = document.select('a[href]').map((link) => {
    const fields = new Fields(Object.fromEntries(link.attributes.map(({ name, value }) => [name, value])));
    const tags = [...foldersOf(link), ...(fields.take('tags', text)?.split(',') ?? [])];
    const url = fields.take('href', text)!;
    for (const name of fields.left()) left.add(name);
    return { url, label: tidy(link.textContent), tags };
  });
  return fileOf(bookmarks, left);
}

/** Chrome's Bookmarks file (`url`, `name`), or a backup of Firefox's (`uri`, `title`). Undefined for any other JSON. */
export function readBookmarksJson(json: object): WatchFile | undefined {
  if (!('roots' in json || 'children' in json)) return undefined;
  const roots = 'roots' in json ? Object.values(Object(json.roots) as object) : [json];
  const waiting = roots.map((node: unknown) => ({ node, folders: [] as string[], isRoot: true })).reverse();
  const bookmarks: Bookmark[] = [];
  const left = new Set<string>();
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const fields = new Fields(next.node);
    const label = tidy(fields.take('title', text) ?? fields.take('name', text) ?? '');
    const url = fields.take('uri', text) ?? fields.take('url', text);
    const children = fields.take('children', z.unknown().array()) ?? [];
    if (url !== undefined) {
      bookmarks.push({
        url,
        label,
        tags: [...next.folders, ...(fields.take('tags', text)?.split(',') ?? [])],
      });
      for (const name of fields.left()) left.add(name);
    }
    const folders =
      next.isRoot || fields.hasLeft('root') ? [] : [...next.folders, label].slice(-MOST_FOLDERS);
    for (const node of children.toReversed()) waiting.push({ node, folders, isRoot: false });
  }
  return fileOf(bookmarks, left);
}

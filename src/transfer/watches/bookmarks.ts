import { tidy } from '../../text/tidy.ts';
import { type Element, parse } from '../../markup/index.ts';
import type { Watch } from './watch.ts';

interface Bookmark {
  url: string;
  label: string;
  tags: string[];
}

/** As Chrome keeps it (`url`, `name`), or as Firefox backs it up (`uri`, `title`). */
type JsonNode = Partial<Record<'url' | 'uri' | 'name' | 'title' | 'children' | 'root', unknown>>;

/** A bookmark's title is the page's, with the shop's slogans, so the source gets its own. */
function watchesOf(bookmarks: Bookmark[]): Watch[] {
  return bookmarks.map(({ url, ...rest }, index) => ({
    place: `Bookmark ${index + 1}`,
    source: { url },
    ...rest,
  }));
}

/** The heading before its list names a bookmark's folder. The browser's own folders say nothing. */
function folderOf(link: Element): string[] {
  const holder = link.closest('dl')?.parentElement;
  // A folder with a description has its list in that.
  const term = holder?.tag === 'dd' ? holder.previousSibling : holder;
  const heading = term?.type === 'element' && term.tag === 'dt' ? term.childElements[0] : undefined;
  const isOwn = heading?.attributes.some(({ name }) => name.endsWith('_folder'));
  return heading?.tag === 'h3' && !isOwn ? [tidy(heading.textContent)] : [];
}

/** The HTML file that every browser exports. */
export function readBookmarksHtml(text: string): Watch[] {
  return watchesOf(
    parse(text)
      .select('a[href]')
      .map((link) => ({
        url: link.attribute('href')!,
        label: tidy(link.textContent),
        tags: [...folderOf(link), ...(link.attribute('tags')?.split(',') ?? [])],
      })),
  );
}

/** Chrome's Bookmarks file, or a backup of Firefox's. Undefined for any other JSON. */
export function readBookmarksJson(json: object): Watch[] | undefined {
  if (!('roots' in json || 'children' in json)) return undefined;
  const roots = 'roots' in json ? Object.values(Object(json.roots) as object) : [json];
  const waiting = roots.map((node: unknown) => ({ node, tags: [] as string[], isRoot: true })).reverse();
  const bookmarks: Bookmark[] = [];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { url, uri = url, name, title = name, children, root } = Object(next.node) as JsonNode;
    const label = typeof title === 'string' ? tidy(title) : '';
    if (typeof uri === 'string') bookmarks.push({ url: uri, label, tags: next.tags });
    const tags = next.isRoot || root ? [] : [label];
    for (const node of Array.isArray(children) ? children.toReversed() : [])
      waiting.push({ node, tags, isRoot: false });
  }
  return watchesOf(bookmarks);
}

// The views of an open page. They run in threads of their own, as a selector can take any time.
import { TidemarkError } from '../../error.ts';
import type { Content } from '../../reader/page/content.ts';
import { memoize } from '../../reader/page/memoize.ts';
import { openContent } from '../../reader/page/open.ts';
import type { Page } from '../../reader/page/page.ts';
import { entriesOf, type EntryList } from './entries.ts';
import { assetAddressOf, inertPage } from './inert-page.ts';
import { pickOf } from './picks.ts';
import { sheetOf, tablesOf } from './tables.ts';
import { labelsOf, nodeOf, treeOf } from './tree.ts';

/** Its body is in shared memory, so that it costs nothing to send with each request. */
export interface SharedPage {
  id: string;
  page: Page;
}

export interface Asset {
  url: string;
  isStyleSheet: boolean;
}

let latest: { id: string; content: Content } | undefined;

/** Parses a page only if this thread's last view was of another. */
function onPage<Rest extends unknown[], Result>(
  view: (content: Content, ...rest: Rest) => Result,
): (shared: SharedPage, ...rest: Rest) => Result {
  return ({ id, page }, ...rest) => {
    if (latest?.id !== id) latest = { id, content: openContent({ ...page, body: Buffer.from(page.body) }) };
    return view(latest.content, ...rest);
  };
}

function describe(content: Content, name: string): { title: string; format: Content['format'] } {
  if (content.binary) {
    throw new TidemarkError('failed', `${name} is ${content.binary}, not HTML, XML, JSON, CSV or XLSX.`);
  }
  if (content.text.trim() === '') throw new TidemarkError('failed', `${name} is empty.`);
  return { title: content.document.title || name, format: content.format };
}

/** What the page's own addresses are resolved against. A saved page has lost its address, but often names it. */
const baseUrlOf = memoize(({ document, page }: Content): string | undefined => {
  const canonical = document.selectFirst('link[rel=canonical i]')?.attribute('href');
  const own = page.url.startsWith('file:') ? URL.parse(canonical ?? '')?.href : page.url;
  return URL.parse(document.baseUrl ?? '', own)?.href ?? own;
});

function assetAt(content: Content, index: number): Asset {
  const node = nodeOf(content, index);
  const address = node.type === 'element' ? assetAddressOf(node) : undefined;
  const url = address && URL.parse(address, baseUrlOf(content))?.href;
  if (!url) throw new TidemarkError('not_found', 'That element has no address to load.');
  return { url, isStyleSheet: content.document.tagAt(index) === 'link' };
}

export const VIEWS = {
  describe: onPage(describe),
  asset: onPage(assetAt),
  preview: onPage(({ document }) => inertPage(document)),
  tree: onPage(treeOf),
  labels: onPage(labelsOf),
  entries: onPage((content, list: EntryList) => entriesOf(content, list, baseUrlOf(content))),
  tables: onPage(tablesOf),
  sheet: onPage(sheetOf),
  pick: onPage(pickOf),
};

export type Views = typeof VIEWS;

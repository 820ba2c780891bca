import type { Content } from '../../reader/page/content.ts';
import type { QuerySource } from '../../sql/query.ts';
import { databaseFile } from '../../store/store.ts';
import type { Context } from '../runtime/context.ts';
import { assetOf } from './assets.ts';
import { type Entries, entriesOf, type EntryList } from './entries.ts';
import { inertPage } from './inert-page.ts';
import { openPage, openPageOf } from './open-pages.ts';
import { pickOf } from './picks.ts';
import { sheetOf, tablesOf } from './tables.ts';
import { labelsOf, treeOf } from './tree.ts';

/** Makes a view of a page's content into an operation that takes the id of an open page. */
function onPage<Rest extends unknown[], Result>(
  view: (content: Content, ...rest: Rest) => Result,
): (context: Context, id: string, ...rest: Rest) => Result {
  return (context, id, ...rest) => view(openPageOf(context, id).content, ...rest);
}

function pageAsset(context: Context, id: string, node: number): Promise<string> {
  return assetOf(context.gate, openPageOf(context, id), node);
}

function pageEntries(context: Context, id: string, list: EntryList): Entries {
  return entriesOf(openPageOf(context, id), list);
}

/** What a query runs over: an open page or, without one, the user's data. */
function querySource(context: Context, id?: string): QuerySource {
  if (id === undefined) return { file: databaseFile(context.store.dataFolder) };
  return { page: openPageOf(context, id).content.page };
}

export const workbenchOperations = {
  openPage,
  pagePreview: onPage(({ document }) => inertPage(document)),
  pageAsset,
  pageTree: onPage(treeOf),
  pageLabels: onPage(labelsOf),
  pageEntries,
  pageTables: onPage(tablesOf),
  pageSheet: onPage(sheetOf),
  pagePick: onPage(pickOf),
  querySource,
};

import type { QuerySource } from '../../sql/query.ts';
import { databaseFile } from '../../store/store.ts';
import type { Context } from '../runtime/context.ts';
import { assetOf } from './assets.ts';
import { openPage, openPageOf, viewPool } from './open-pages.ts';
import type { Views } from './views.ts';

type ViewInput<Name extends keyof Views> =
  Parameters<Views[Name]> extends [unknown, ...infer Rest] ? Rest : never;

/** Makes a view into an operation that takes the id of an open page. */
function viewing<Name extends keyof Views>(
  name: Name,
): (context: Context, id: string, ...rest: ViewInput<Name>) => Promise<ReturnType<Views[Name]>> {
  return (context, id, ...rest) =>
    viewPool.run(name, ...([openPageOf(context, id), ...rest] as unknown as Parameters<Views[Name]>));
}

async function pageAsset(context: Context, id: string, node: number): Promise<string> {
  const open = openPageOf(context, id);
  return assetOf(context.gate, await viewPool.run('asset', open, node), open.network);
}

/** What a query runs over: an open page or, without one, the user's data. */
function querySource(context: Context, id?: string): QuerySource {
  if (id === undefined) return { file: databaseFile(context.store.dataFolder) };
  // Shared memory cannot be sent to another process.
  const { page } = openPageOf(context, id);
  return { page: { ...page, body: page.body.slice() } };
}

export const workbenchOperations = {
  openPage,
  pagePreview: viewing('preview'),
  pageAsset,
  pageTree: viewing('tree'),
  pageLabels: viewing('labels'),
  pageEntries: viewing('entries'),
  pageTables: viewing('tables'),
  pageSheet: viewing('sheet'),
  pagePick: viewing('pick'),
  querySource,
};

import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ItemQuery } from '../../src/store/item-query.ts';
import type { FilterChanges } from '../../src/tracker/lists/filter.ts';
import type { ListItem, ListSummary, ListView } from '../../src/tracker/lists/views.ts';
import { offerUndo } from '../api/action.ts';
import { api, unwrap, withId } from '../api/client.ts';
import { type PagedRows, usePagedRows } from '../api/paging.ts';

const list = api.lists[':id'];

export function listPath(id: number): string {
  return `/prices/lists/${id}`;
}

export function useLists(): UseQueryResult<ListSummary[]> {
  return useQuery({ queryKey: ['lists'], queryFn: () => unwrap(api.lists.$get()) });
}

export function useList(id: number): UseQueryResult<ListView> {
  return useQuery({ queryKey: ['list', id], queryFn: () => unwrap(list.$get(withId(id))) });
}

export function useItems(id: number, asked: Omit<ItemQuery, 'offset' | 'limit'>): PagedRows<ListItem> {
  const query = { ...asked, descending: asked.descending?.toString() };
  return usePagedRows(['list items', id, query], async (range) => {
    const { total, items } = await unwrap(list.items.$get({ ...withId(id), query: { ...query, ...range } }));
    return { total, rows: items };
  });
}

export async function changeFilter(
  { id, filter }: ListView,
  changes: FilterChanges,
  done: string,
): Promise<void> {
  const set = (json: FilterChanges): Promise<unknown> => unwrap(list.filter.$patch({ ...withId(id), json }));
  await set(changes);
  offerUndo(done, () => set(filter));
}

export async function setDismissed(
  id: number,
  { offerId, name }: ListItem,
  isDismissed: boolean,
): Promise<void> {
  const send = (dismisses: boolean): Promise<unknown> =>
    unwrap(list[dismisses ? 'dismiss' : 'restore'].$post({ ...withId(id), json: { offerIds: [offerId] } }));
  await send(isDismissed);
  offerUndo(`${isDismissed ? 'Dismissed' : 'Brought back'} “${name}”.`, () => send(!isDismissed));
}

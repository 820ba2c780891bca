import { keepPreviousData, useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ProductQuery } from '../../src/store/products.ts';
import { api, unwrap } from '../api/client.ts';
import type { Listing } from '../api/queries.ts';

export interface Listings {
  total: number;
  rows: Listing[];
}

export type ProductFilters = Pick<ProductQuery, 'text' | 'only' | 'chosen' | 'tag' | 'sourceId'>;

const PAGE_SIZE = 60;

/** The listings that match, a page at a time. The last ones stay on screen while new ones are fetched. */
export function useListings(query: Omit<ProductQuery, 'offset'>): UseInfiniteQueryResult<Listings> {
  const { text, only, chosen, tag, sort, descending, sourceId, limit = PAGE_SIZE } = query;
  const filters = {
    text,
    only,
    chosen,
    tag,
    sort,
    descending: descending?.toString(),
    sourceId: sourceId?.toString(),
  };
  return useInfiniteQuery({
    queryKey: ['listings', query],
    queryFn: ({ pageParam }) =>
      unwrap(api.products.$get({ query: { ...filters, offset: String(pageParam), limit: String(limit) } })),
    initialPageParam: 0,
    getNextPageParam: ({ total }, _pages, offset) => (offset + limit < total ? offset + limit : undefined),
    select: ({ pages }) => ({ total: pages[0]?.total ?? 0, rows: pages.flatMap((page) => page.listings) }),
    placeholderData: keepPreviousData,
  });
}

export function idsOfAll({ sourceId, ...filters }: ProductFilters): Promise<number[]> {
  return unwrap(api.products.ids.$get({ query: { ...filters, sourceId: sourceId?.toString() } }));
}

import { keepPreviousData, useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';

const PAGE_SIZE = 60;

interface Rows<Row> {
  /** Of all that match, fetched or not. */
  total: number;
  rows: Row[];
}

export type PagedRows<Row> = UseInfiniteQueryResult<Rows<Row>>;

/** Rows that are fetched a page at a time. Those of the last key stay on screen until a new key's come. */
export function usePagedRows<Row>(
  queryKey: unknown[],
  fetchPage: (range: { offset: string; limit: string }) => Promise<Rows<Row>>,
  limit: number = PAGE_SIZE,
): PagedRows<Row> {
  return useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => fetchPage({ offset: String(pageParam), limit: String(limit) }),
    initialPageParam: 0,
    getNextPageParam: ({ total }, _pages, offset) => (offset + limit < total ? offset + limit : undefined),
    select: ({ pages }) => ({ total: pages[0]?.total ?? 0, rows: pages.flatMap(({ rows }) => rows) }),
    placeholderData: keepPreviousData,
  });
}

/** For a table's `onEndReached`. Call it while rendering: a query renders again only for the fields read then. */
export function nextPageLoader(query: UseInfiniteQueryResult): () => void {
  const canLoad = query.hasNextPage && !query.isFetching && !query.error;
  return () => void (canLoad && query.fetchNextPage());
}

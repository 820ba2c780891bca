import type { ProductQuery } from '../../src/store/products.ts';
import { api, unwrap } from '../api/client.ts';
import { type PagedRows, usePagedRows } from '../api/paging.ts';
import type { Listing } from '../api/queries.ts';

export type ProductFilters = Pick<ProductQuery, 'text' | 'only' | 'chosen' | 'tag' | 'sourceId'>;

export function useListings(asked: Omit<ProductQuery, 'offset'>): PagedRows<Listing> {
  const query = { ...asked, descending: asked.descending?.toString(), sourceId: asked.sourceId?.toString() };
  return usePagedRows(
    ['listings', query],
    async (range) => {
      const { total, listings } = await unwrap(api.products.$get({ query: { ...query, ...range } }));
      return { total, rows: listings };
    },
    asked.limit,
  );
}

export function idsOfAll({ sourceId, ...filters }: ProductFilters): Promise<number[]> {
  return unwrap(api.products.ids.$get({ query: { ...filters, sourceId: sourceId?.toString() } }));
}

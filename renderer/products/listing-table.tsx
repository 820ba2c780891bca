import type { ReactNode } from 'react';
import type { ProductSort } from '../../src/store/products.ts';
import { nextPageLoader } from '../api/paging.ts';
import { DataTable, type Sort } from '../components/data-table.tsx';
import { Loaded } from '../components/loaded.tsx';
import { useRemembered } from '../components/remembered.ts';
import { Panel } from '../components/screen.tsx';
import { formatCount } from '../../src/text/format-number.ts';
import { LISTING_COLUMNS } from './listing-columns.tsx';
import { type ProductFilters, useListings } from './listings.ts';
import { type Selection, selectionColumn } from './selection.tsx';

interface ListingTableProps {
  filters: ProductFilters;
  selection?: Selection;
  empty: ReactNode;
}

/** Every listing that matches, sortable, and fetched as the user scrolls. */
export function ListingTable({ filters, selection, empty }: ListingTableProps): ReactNode {
  const [sort, setSort] = useRemembered<Sort<ProductSort>>('listing sort', {
    key: 'name',
    descending: false,
  });
  // Only the order by name puts the user's own products before the items of lists.
  const chosen = filters.chosen === 'first' && sort.key !== 'name' ? undefined : filters.chosen;
  const listings = useListings({ ...filters, chosen, sort: sort.key, descending: sort.descending });
  const loadMore = nextPageLoader(listings);
  return (
    <Loaded query={listings}>
      {({ total, rows }) =>
        total === 0 ? (
          empty
        ) : (
          <Panel title={formatCount(total, 'product')} flush>
            <DataTable
              label="Listings"
              columns={
                selection
                  ? [selectionColumn({ selection, filters, rows }), ...LISTING_COLUMNS]
                  : LISTING_COLUMNS
              }
              rows={rows}
              rowKey={({ id }) => id}
              sort={sort}
              onSort={setSort}
              onEndReached={loadMore}
            />
          </Panel>
        )
      }
    </Loaded>
  );
}

import { Search, SearchX } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { ItemSort, ItemStatus } from '../../src/store/item-query.ts';
import type { ListItem, ListView } from '../../src/tracker/lists/views.ts';
import { useAction } from '../api/action.ts';
import { nextPageLoader } from '../api/paging.ts';
import { Button } from '../components/button.tsx';
import { DataTable, type Sort } from '../components/data-table.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { SearchField, Segmented } from '../components/fields.tsx';
import { Loaded } from '../components/loaded.tsx';
import { useVisitState } from '../components/remembered.ts';
import { Panel } from '../components/screen.tsx';
import { formatCount } from '../../src/text/format-number.ts';
import { BulkBar } from '../products/bulk-bar.tsx';
import { NothingRecorded } from '../review/held-notice.tsx';
import { FilterBar } from './filter-bar.tsx';
import { itemColumns } from './item-columns.tsx';
import { setDismissed, useItems, useList } from './lists.ts';

const STATUSES: { id: ItemStatus; label: string }[] = [
  { id: 'listed', label: 'Listed' },
  { id: 'gone', label: 'Gone' },
  { id: 'left_out', label: 'Left out' },
  { id: 'dismissed', label: 'Dismissed' },
];
const NONE_ARE: Record<ItemStatus, string> = {
  listed: 'Nothing is listed now',
  gone: 'Nothing has left the list',
  left_out: 'Nothing is left out',
  dismissed: 'Nothing is dismissed',
};

function NoItems({
  isHeld,
  list,
  status,
}: {
  isHeld: boolean;
  list?: ListView;
  status: ItemStatus;
}): ReactNode {
  if (isHeld && status === 'listed') return <NothingRecorded icon={Search} />;
  const hidden = list ? list.counts.left_out + list.counts.dismissed : 0;
  return (
    <EmptyState icon={Search} title={NONE_ARE[status]}>
      {status === 'listed'
        ? `New items appear here as checks find them.${hidden > 0 ? ` You have left out or dismissed ${formatCount(hidden, 'item')}.` : ''}`
        : 'The items that are on offer are under Listed.'}
    </EmptyState>
  );
}

/** A list's items, newest first, with the ways to find and to hide some. */
export function ListContents({ id, isHeld }: { id: number; isHeld: boolean }): ReactNode {
  const [text, setText] = useVisitState('item search', '');
  const [status, setStatus] = useVisitState<ItemStatus>('item status', 'listed');
  const [sort, setSort] = useVisitState<Sort<ItemSort>>('item sort', { key: 'firstSeen', descending: true });
  const [ids, set] = useState<ReadonlySet<number>>(new Set());
  const list = useList(id).data;
  const items = useItems(id, { text, status, sort: sort.key, descending: sort.descending });
  const areDismissed = status === 'dismissed';
  const { mutate: toggleDismissed } = useAction((item: ListItem) => setDismissed(id, item, !areDismissed));
  const hasUnitPrices =
    sort.key === 'unitPrice' || (items.data?.rows.some(({ unitPrice }) => unitPrice) ?? false);
  const columns = useMemo(
    () => itemColumns({ selection: { ids, set }, hasUnitPrices, areDismissed, toggleDismissed }),
    [ids, hasUnitPrices, areDismissed, toggleDismissed],
  );
  const loadMore = nextPageLoader(items);
  const empty = text ? (
    <EmptyState
      icon={SearchX}
      title="No items match"
      action={<Button onPress={() => setText('')}>Show all</Button>}
    >
      Try fewer words, or put OR between them.
    </EmptyState>
  ) : (
    <NoItems isHeld={isHeld} list={list} status={status} />
  );
  return (
    <>
      <div className="row">
        <SearchField label="Search this list" value={text} onChange={setText} />
        <Segmented label="Show" options={STATUSES} value={status} onChange={setStatus} />
      </div>
      {list && <FilterBar list={list} searched={text} />}
      <Loaded query={items}>
        {({ total, rows }) =>
          total === 0 ? (
            empty
          ) : (
            <Panel title={formatCount(total, 'item')} flush>
              <DataTable
                label="Listings"
                columns={columns}
                rows={rows}
                rowKey={({ offerId }) => offerId}
                sort={sort}
                onSort={(next) =>
                  setSort(
                    next.key === 'firstSeen' && sort.key !== next.key ? { ...next, descending: true } : next,
                  )
                }
                onEndReached={loadMore}
              />
            </Panel>
          )
        }
      </Loaded>
      {ids.size > 0 && <BulkBar selection={{ ids, set }} />}
    </>
  );
}

import { useInfiniteQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Check } from '../../src/store/checks.ts';
import { api, unwrap, withId } from '../api/client.ts';
import { nextPageLoader } from '../api/paging.ts';
import type { Source } from '../api/queries.ts';
import { Badge } from '../components/badge.tsx';
import { Button } from '../components/button.tsx';
import { type Column, DataTable } from '../components/data-table.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Panel } from '../components/screen.tsx';
import { formatDateTime } from '../../src/text/format-time.ts';
import { SnapshotDialog } from '../page-view/snapshot-dialog.tsx';
import { HealthBadge } from './health.tsx';
import { formatRecords } from '../sources/wording.ts';

export function CheckLog({ source }: { source: Source }): ReactNode {
  const [opened, setOpened] = useState<Check>();
  const checks = useInfiniteQuery({
    queryKey: ['checks', source.id],
    queryFn: ({ pageParam: before }) =>
      unwrap(api.sources[':id'].checks.$get({ ...withId(source.id), query: { before } })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.at(-1)?.at.toString(),
    select: ({ pages }) => pages.flat(),
  });
  const loadMore = nextPageLoader(checks);
  const columns: Column<Check>[] = [
    { header: 'Time', width: 176, cell: ({ at }) => <span className="numeric">{formatDateTime(at)}</span> },
    {
      header: 'Result',
      cell: (check) => (
        <span className="check-result">
          <HealthBadge of={check} />
          <span className="muted">{check.reason ?? formatRecords(check.recordCount, source.kind)}</span>
          {check.via && <Badge>{check.via === 'browser' ? 'Your browser' : 'Your visit'}</Badge>}
        </span>
      ),
    },
    {
      header: 'Snapshot',
      hideHeader: true,
      width: 120,
      align: 'end',
      from: 'medium',
      cell: (check) =>
        check.status !== 'failed' && (
          <Button variant="quiet" onPress={() => setOpened(check)}>
            Snapshot
          </Button>
        ),
    },
  ];
  return (
    <Panel title="Check log" flush>
      <Loaded query={checks}>
        {(rows) => (
          <DataTable
            label="Checks"
            columns={columns}
            rows={rows}
            rowKey={({ id }) => id}
            onEndReached={loadMore}
          />
        )}
      </Loaded>
      {opened && <SnapshotDialog check={opened} onClose={() => setOpened(undefined)} />}
    </Panel>
  );
}

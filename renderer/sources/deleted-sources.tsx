import { useQuery } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RemovedSource } from '../../src/store/sources.ts';
import { shortAddress } from '../../src/text/format-address.ts';
import { useAction } from '../api/action.ts';
import { api, unwrap } from '../api/client.ts';
import { actionsColumn } from '../components/action-columns.tsx';
import { Button } from '../components/button.tsx';
import { type Column, DataTable } from '../components/data-table.tsx';
import { RelativeTime } from '../components/relative-time.tsx';
import { Panel } from '../components/screen.tsx';
import { showToast } from '../components/toast.tsx';
import { restoreSource } from './requests.ts';
import { sourcesMatching } from './wording.ts';

function BringBackButton({ source: { id, title } }: { source: RemovedSource }): ReactNode {
  const { mutate, isPending } = useAction(async () => {
    await restoreSource(id);
    showToast(`${title} is back, with its history.`);
  });
  return (
    <Button icon={Undo2} aria-label={`Bring back ${title}`} isPending={isPending} onPress={() => mutate()}>
      Bring back
    </Button>
  );
}

const COLUMNS: Column<RemovedSource>[] = [
  {
    header: 'Source',
    cell: ({ title, url }) => (
      <>
        <bdi>{title}</bdi>
        <span className="truncate muted small">{shortAddress(url)}</span>
      </>
    ),
  },
  { header: 'Deleted', width: 124, from: 'medium', cell: ({ removedAt }) => <RelativeTime at={removedAt} /> },
  { ...actionsColumn(148, (source) => <BringBackButton source={source} />), align: 'end' },
];

/** The deleted sources that match a search, and can still be brought back. */
export function DeletedSources({ text }: { text: string }): ReactNode {
  const { data = [] } = useQuery({
    queryKey: ['removed'],
    queryFn: () => unwrap(api.sources.removed.$get()),
  });
  const shown = sourcesMatching(data, text);
  if (shown.length === 0) return null;
  return (
    <Panel
      title="Deleted"
      actions={<span className="muted small">Kept for 30 days, with their history</span>}
      flush
    >
      <DataTable label="Deleted" columns={COLUMNS} rows={shown} rowKey={({ id }) => id} />
    </Panel>
  );
}

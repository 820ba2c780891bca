import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Replayed } from '../../src/tracker/review/replay.ts';
import { api, unwrap, withId } from '../api/client.ts';
import type { Source } from '../api/queries.ts';
import { type Column, DataTable } from '../components/data-table.tsx';
import { Checkbox } from '../components/fields.tsx';
import { FormDialog } from '../components/form-dialog.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Notice } from '../components/notice.tsx';
import { Panel } from '../components/screen.tsx';
import { showToast } from '../components/toast.tsx';
import { newWorkName, WorkProgress } from '../components/work-progress.tsx';
import { formatCount, formatMoney } from '../../src/text/format-number.ts';
import { formatDateTime } from '../../src/text/format-time.ts';
import { HealthBadge } from '../checks/health.tsx';
import { formatRecords } from './wording.ts';

const MOST_SHOWN = 100;

function Changes({ source, changes }: { source: Source; changes: Replayed[] }): ReactNode {
  if (changes.length === 0) return <Notice tone="neutral">Nothing new is found in them.</Notice>;
  const columns: Column<Replayed>[] = [
    { header: 'Time', cell: ({ at }) => formatDateTime(at) },
    { header: 'Was', width: 140, cell: ({ was }) => <HealthBadge of={{ status: was }} /> },
    {
      header: 'Would read',
      width: 110,
      align: 'end',
      cell: ({ offer, recordCount }) =>
        offer?.amount ? formatMoney(offer.amount, offer.currency) : formatRecords(recordCount, source.kind),
    },
  ];
  const title = `${formatCount(changes.length, 'check')} would change`;
  return (
    <Panel title={changes.length > MOST_SHOWN ? `${title}, beginning with these` : title} flush>
      <DataTable
        label="Changes"
        columns={columns}
        rows={changes.slice(0, MOST_SHOWN)}
        rowKey={({ checkId }) => checkId}
      />
    </Panel>
  );
}

/** Reads stored snapshots with the recipe in use, and shows what would change before anything does. */
export function ReplayDialog({ source, onClose }: { source: Source; onClose: () => void }): ReactNode {
  const [{ all, previewWork }, setChoice] = useState(() => ({ all: false, previewWork: newWorkName() }));
  const [applyWork, setApplyWork] = useState<string>();
  const replay = (apply: boolean, work: string): Promise<Replayed[]> =>
    unwrap(api.sources[':id'].replay.$post({ ...withId(source.id), json: { all, apply, work } }));
  const preview = useQuery({
    queryKey: ['replay', previewWork],
    queryFn: () => replay(false, previewWork),
    // It may parse years of snapshots, so other changes to the data do not repeat it.
    staleTime: 'static',
    gcTime: 0,
  });
  const apply = async (): Promise<void> => {
    const work = newWorkName();
    setApplyWork(work);
    const corrected = await replay(true, work).finally(() => setApplyWork(undefined));
    showToast(`Corrected ${formatCount(corrected.length, 'check')}.`);
  };
  return (
    <FormDialog
      title="Read past snapshots again"
      submitLabel="Correct the history"
      isDisabled={!preview.data?.length}
      submit={apply}
      onClose={onClose}
    >
      <p className="muted">
        The pages of checks that gave nothing are read as the page is read now. The site is not asked, and no
        alerts are sent.
      </p>
      <Checkbox
        isSelected={all}
        onChange={(chosen) => setChoice({ all: chosen, previewWork: newWorkName() })}
      >
        Also the checks that gave values
      </Checkbox>
      {applyWork && <WorkProgress name={applyWork} label="Correcting" />}
      {preview.isPending ? (
        <WorkProgress name={previewWork} label="Reading" />
      ) : (
        <Loaded query={preview}>{(changes) => <Changes source={source} changes={changes} />}</Loaded>
      )}
    </FormDialog>
  );
}

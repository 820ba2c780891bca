import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Backup } from '../../src/store/backups.ts';
import type { StorageSummary } from '../../src/tracker/settings/storage.ts';
import { useAction } from '../api/action.ts';
import { api, unwrap } from '../api/client.ts';
import { Button } from '../components/button.tsx';
import { Select } from '../components/fields.tsx';
import { Item, ItemList } from '../components/item-list.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Panel } from '../components/screen.tsx';
import { showToast } from '../components/toast.tsx';
import { formatBytes, formatCount } from '../format/numbers.ts';
import { formatDateTime } from '../format/time.ts';

const USUAL_DAYS = [7, 30, 90, 365];

const OCCASIONS: Record<Backup['occasion'], string> = {
  daily: 'Daily backup',
  manual: 'Your backup',
  'before-upgrade': 'Before an upgrade',
  'before-restore': 'Before a restore',
};

function RetentionItem({ days }: { days: number }): ReactNode {
  const save = useAction((snapshotDays: number) =>
    unwrap(api.settings.storage.$put({ json: { snapshotDays } })),
  );
  const options = [...new Set([days, ...USUAL_DAYS])]
    .toSorted((first, second) => first - second)
    .map((choice) => ({ id: String(choice), label: formatCount(choice, 'day') }));
  const select = (
    <Select
      label="Keep every snapshot for"
      hideLabel
      options={options}
      value={String(days)}
      onChange={(id) => save.mutate(Number(id))}
    />
  );
  return (
    <Item actions={select}>
      <strong>Keep every snapshot for</strong>
      <p className="muted">Older snapshots are thinned out. The history of prices is kept whole.</p>
    </Item>
  );
}

function BackupItem({ backup }: { backup: Backup }): ReactNode {
  const time = formatDateTime(backup.at);
  const restoreFile = (file: string): Promise<{ replaced: string }> =>
    unwrap(api.settings.restore.$post({ json: { file } }));
  const undo = useAction(restoreFile);
  const restore = useAction(async () => {
    const { replaced } = await restoreFile(backup.file);
    showToast(`Restored the data of ${time}. What it replaced is kept as a backup.`, () =>
      undo.mutate(replaced),
    );
  });
  const button = (
    <Button
      aria-label={`Restore the data of ${time}`}
      isPending={restore.isPending}
      onPress={() => restore.mutate()}
    >
      Restore
    </Button>
  );
  return (
    <Item actions={button}>
      {OCCASIONS[backup.occasion]}{' '}
      <span className="muted">
        · {time} · {formatBytes(backup.bytes)}
      </span>
    </Item>
  );
}

function StorageItems({
  storage: { folder, bytes, snapshotDays, backups },
}: {
  storage: StorageSummary;
}): ReactNode {
  const backUp = useAction(() => unwrap(api.settings.backup.$post()));
  const button = (
    <Button isPending={backUp.isPending} onPress={() => backUp.mutate()}>
      Back up now
    </Button>
  );
  return (
    <ItemList>
      <RetentionItem days={snapshotDays} />
      <Item actions={button}>
        <strong>Your data</strong>
        <p className="muted">
          {formatBytes(bytes)} in <code>{folder}</code>
        </p>
      </Item>
      {backups.map((backup) => (
        <BackupItem key={backup.file} backup={backup} />
      ))}
    </ItemList>
  );
}

export function StoragePanel(): ReactNode {
  const query = useQuery({ queryKey: ['storage'], queryFn: () => unwrap(api.settings.storage.$get()) });
  return (
    <Panel title="Storage and backups" flush>
      <Loaded query={query}>{(storage) => <StorageItems storage={storage} />}</Loaded>
    </Panel>
  );
}

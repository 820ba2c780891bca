import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Backup, BackupContents } from '../../src/store/backup-list.ts';
import { HOUR } from '../../src/time-units.ts';
import type { StorageSummary } from '../../src/tracker/settings/storage.ts';
import { offerUndo, useAction } from '../api/action.ts';
import { api, unwrap } from '../api/client.ts';
import { useNow } from '../api/status.ts';
import { Badge } from '../components/badge.tsx';
import { Button } from '../components/button.tsx';
import { Select } from '../components/fields.tsx';
import { Item, ItemList } from '../components/item-list.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Panel } from '../components/screen.tsx';
import { showToast } from '../components/toast.tsx';
import { formatBytes, formatCount } from '../../src/text/format-number.ts';
import { formatDateTime } from '../../src/text/format-time.ts';

const USUAL_DAYS = [7, 30, 90, 365];

const OCCASIONS: Record<Backup['occasion'], string> = {
  daily: 'Daily backup',
  manual: 'Your backup',
  rescued: 'Saved from a deleted file',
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

function describeContents({ sources, prices, checks, lastCheckAt }: BackupContents): string {
  const counts = [formatCount(sources, 'source'), formatCount(prices, 'price'), formatCount(checks, 'check')];
  return counts.join(', ') + (lastCheckAt === null ? '' : ` up to ${formatDateTime(lastCheckAt)}`);
}

function BackupItem({ backup }: { backup: Backup }): ReactNode {
  const time = formatDateTime(backup.at);
  const isDatedAhead = backup.at > useNow() + HOUR;
  const restoreFile = (file: string): Promise<{ replaced: string | null }> =>
    unwrap(api.settings.restore.$post({ json: { file } }));
  const restore = useAction(async () => {
    const { replaced } = await restoreFile(backup.file);
    if (replaced?.endsWith('-before-restore.sqlite'))
      offerUndo(`Restored the data of ${time}. What it replaced is kept as a backup.`, () =>
        restoreFile(replaced),
      );
    else showToast(`Restored the data of ${time}.`);
  });
  const action = backup.contents ? (
    <Button
      aria-label={`Restore the data of ${time}`}
      isPending={restore.isPending}
      onPress={() => restore.mutate()}
    >
      Restore
    </Button>
  ) : (
    <Badge tone="danger">Damaged</Badge>
  );
  return (
    <Item actions={action}>
      {OCCASIONS[backup.occasion]}{' '}
      <span className="muted">
        · {time} · {formatBytes(backup.bytes)}
      </span>{' '}
      {isDatedAhead && <Badge tone="warning">Dated in the future</Badge>}
      <p className="muted">
        {backup.contents ? describeContents(backup.contents) : 'This file cannot be read.'}
      </p>
    </Item>
  );
}

function StorageItems({
  storage: { folder, bytes, snapshotDays, backups },
}: {
  storage: StorageSummary;
}): ReactNode {
  const backUp = useAction(async () => {
    const { damagedSnapshots } = await unwrap(api.settings.backup.$post());
    if (damagedSnapshots > 0)
      showToast(
        `Your data, and so this backup, has ${formatCount(damagedSnapshots, 'damaged snapshot')}. All else is sound.`,
      );
  });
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

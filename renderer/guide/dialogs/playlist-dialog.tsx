import { useQuery } from '@tanstack/react-query';
import type { InferResponseType } from 'hono/client';
import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { hasEveryWord } from '../../../src/text/word-filter.ts';
import { api, unwrap, withId } from '../../api/client.ts';
import { buttonColumn } from '../../components/action-columns.tsx';
import { type Column, DataTable } from '../../components/data-table.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { ComboBox, SearchField, Segmented } from '../../components/fields.tsx';
import { FormDialog } from '../../components/form-dialog.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { channelOptions } from '../channel-options.ts';
import type { Channel } from '../data.ts';

type PlaylistEntry = InferResponseType<(typeof api.guide.playlists)[':id']['entries']['$get']>[number];

const NONE = 'none';
const MOST_SHOWN = 200;
const REASONS = {
  'tvg-id': 'By its id',
  'tvg-name': 'By its guide name',
  name: 'By its name',
  choice: 'Your choice',
};
const FILTERS = [
  { id: 'all', label: 'All' },
  { id: 'matched', label: 'Matched' },
  { id: 'unmatched', label: 'Not matched' },
] as const;

function EntryDialog({
  entry,
  channels,
  onClose,
}: {
  entry: PlaylistEntry;
  channels: Channel[];
  onClose: () => void;
}): ReactNode {
  const [chosen, setChosen] = useState(String(entry.channelId ?? NONE));
  const json = { channelId: chosen === NONE ? null : Number(chosen) };
  return (
    <FormDialog
      title={`Match ${entry.name}`}
      submitLabel="Save"
      submit={() => unwrap(api.guide.playlists.entries[':id'].$patch({ ...withId(entry.id), json }))}
      onClose={onClose}
    >
      {entry.tvgId !== null && (
        <p className="muted">
          This holds for every entry with the id <bdi>{entry.tvgId}</bdi>.
        </p>
      )}
      <ComboBox
        label="Channel"
        options={[{ id: NONE, label: 'No channel' }, ...channelOptions(channels)]}
        value={chosen}
        onChange={setChosen}
      />
    </FormDialog>
  );
}

function TwoLines({ first, second }: { first: string; second: string | null }): ReactNode {
  return (
    <div className="item-text">
      <bdi>{first}</bdi>
      <div className="muted small">{second}</div>
    </div>
  );
}

function Entries({ entries, channels }: { entries: PlaylistEntry[]; channels: Channel[] }): ReactNode {
  const [text, setText] = useState('');
  const [filter, setFilter] = useState<(typeof FILTERS)[number]['id']>('all');
  const [edited, setEdited] = useState<PlaylistEntry>();
  const found = entries.filter(
    ({ name, tvgId, channel }) =>
      filter !== (channel === null ? 'matched' : 'unmatched') &&
      hasEveryWord([name, tvgId, channel].join(' '), text),
  );
  const columns: Column<PlaylistEntry>[] = [
    { header: 'In the playlist', cell: ({ name, tvgId }) => <TwoLines first={name} second={tvgId} /> },
    {
      header: 'Channel',
      cell: ({ channel, by }) => <TwoLines first={channel ?? 'No channel'} second={by && REASONS[by]} />,
    },
    {
      ...buttonColumn<PlaylistEntry>(Pencil, ({ name }) => `Match ${name}`, setEdited),
      header: 'Change',
      width: 56,
    },
  ];
  return (
    <>
      <p className="muted">
        Entries that match a channel: {entries.filter(({ channel }) => channel !== null).length} of{' '}
        {entries.length}. The export and the feed give their programmes under the playlist’s ids.
      </p>
      <div className="row">
        <SearchField label="Search entries" value={text} onChange={setText} />
        <Segmented label="Show" options={FILTERS} value={filter} onChange={setFilter} />
      </div>
      {found.length === 0 ? (
        <p className="muted">No entry is left to show.</p>
      ) : (
        <DataTable
          label="Entries"
          columns={columns}
          rows={found.slice(0, MOST_SHOWN)}
          rowKey={({ id }) => id}
        />
      )}
      {found.length > MOST_SHOWN && (
        <p className="muted">These are the first {MOST_SHOWN}. Search for the others.</p>
      )}
      {edited && <EntryDialog entry={edited} channels={channels} onClose={() => setEdited(undefined)} />}
    </>
  );
}

interface PlaylistDialogProps {
  playlist: { id: number; name: string };
  channels: Channel[];
  onClose: () => void;
}

/** Shows which channel each entry of a playlist was matched to, and corrects that. */
export function PlaylistDialog({
  playlist: { id, name },
  channels,
  onClose,
}: PlaylistDialogProps): ReactNode {
  const query = useQuery({
    queryKey: ['playlist', id],
    queryFn: () => unwrap(api.guide.playlists[':id'].entries.$get(withId(id))),
  });
  return (
    <Dialog title={name} wide onClose={onClose}>
      <Loaded query={query}>{(entries) => <Entries entries={entries} channels={channels} />}</Loaded>
    </Dialog>
  );
}

import { Eye, EyeOff, SearchX, Star } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAction } from '../api/action.ts';
import { api, unwrap, withId } from '../api/client.ts';
import { Button } from '../components/button.tsx';
import { type Column, DataTable } from '../components/data-table.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { SearchField } from '../components/fields.tsx';
import { Panel } from '../components/screen.tsx';
import { hasEveryWord } from '../sources/wording.ts';
import type { Channel } from './data.ts';

function MarkButtons({ channel: { id, name, mark } }: { channel: Channel }): ReactNode {
  const toggle = useAction((pressed: Channel['mark']) =>
    unwrap(
      api.guide.channels[':id'].$patch({ ...withId(id), json: { mark: mark === pressed ? null : pressed } }),
    ),
  );
  return (
    <span className="guide-marks">
      <Button
        variant="quiet"
        icon={Star}
        aria-label={`Favourite ${name}`}
        aria-pressed={mark === 'favourite'}
        onPress={() => toggle.mutate('favourite')}
      />
      <Button
        variant="quiet"
        icon={mark === 'hidden' ? EyeOff : Eye}
        aria-label={`Hide ${name}`}
        aria-pressed={mark === 'hidden'}
        onPress={() => toggle.mutate('hidden')}
      />
    </span>
  );
}

const COLUMNS: Column<Channel>[] = [
  { header: 'Favourite, hide', width: 116, cell: (channel) => <MarkButtons channel={channel} /> },
  {
    header: 'Channel',
    cell: ({ name, mark }) =>
      mark === 'hidden' ? (
        <span className="muted">
          <bdi>{name}</bdi> (hidden)
        </span>
      ) : (
        <bdi>{name}</bdi>
      ),
  },
];

/** Every channel, in an order that marking one does not change. */
export function ChannelList({ channels }: { channels: Channel[] }): ReactNode {
  const [text, setText] = useState('');
  const shown = channels.filter(({ name }) => hasEveryWord(name, text));
  return (
    <>
      <div className="row">
        <SearchField label="Search channels" value={text} onChange={setText} />
      </div>
      {shown.length > 0 ? (
        <Panel title="Your channels" flush>
          <p className="muted guide-panel-note">
            Favourites come first. Hidden channels are left out of the listings, and of searches that do not
            name them.
          </p>
          <DataTable label="Channels" columns={COLUMNS} rows={shown} rowKey={({ id }) => id} />
        </Panel>
      ) : (
        <EmptyState icon={SearchX} title="No channels match">
          Try a part of the name.
        </EmptyState>
      )}
    </>
  );
}

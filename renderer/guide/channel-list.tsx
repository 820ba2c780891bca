import { ArrowDown01, ArrowDownAZ, Eye, EyeOff, Pencil, RotateCcw, SearchX, Star } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { hasEveryWord } from '../../src/text/word-filter.ts';
import { offerUndo, useAction } from '../api/action.ts';
import { api, unwrap, withId } from '../api/client.ts';
import { buttonColumn } from '../components/action-columns.tsx';
import { Button } from '../components/button.tsx';
import { type Column, DataTable } from '../components/data-table.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { SearchField } from '../components/fields.tsx';
import { ActionMenu } from '../components/menu.tsx';
import { MoveButtons } from '../components/move-buttons.tsx';
import { Panel } from '../components/screen.tsx';
import { ChannelLabel } from './channel-label.tsx';
import type { Channel } from './data.ts';
import { ChannelDialog } from './dialogs/channel-dialog.tsx';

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

interface ListedChannel {
  channel: Channel;
  /** From 1, among all channels. */
  position: number;
  isLast: boolean;
}

const ORDERS = [
  { by: 'number', label: 'Sort by number', icon: ArrowDown01 },
  { by: 'name', label: 'Sort by name', icon: ArrowDownAZ },
  { by: 'source', label: 'Use the sources’ order', icon: RotateCcw },
] as const;

function MoveChannel({ channel: { id, name }, position, isLast }: ListedChannel): ReactNode {
  const move = useAction((step: number) =>
    unwrap(api.guide.channels[':id'].$patch({ ...withId(id), json: { position: position + step } })),
  );
  return <MoveButtons name={name} isFirst={position === 1} isLast={isLast} onMove={move.mutate} />;
}

function OrderMenu({ channels }: { channels: Channel[] }): ReactNode {
  const sort = useAction(async (by: (typeof ORDERS)[number]['by']) => {
    await unwrap(api.guide.channels.order.$put({ json: { by } }));
    const json = { ids: channels.map(({ id }) => id) };
    offerUndo('Reordered the channels.', () => unwrap(api.guide.channels.order.$put({ json })), 'order');
  });
  const actions = ORDERS.map(({ by, ...action }) => ({ ...action, run: () => sort.mutate(by) }));
  return <ActionMenu label="Sort the channels" actions={actions} />;
}

function columnsOf(edit: (row: ListedChannel) => void): Column<ListedChannel>[] {
  return [
    { header: 'Favourite, hide', width: 116, cell: ({ channel }) => <MarkButtons channel={channel} /> },
    {
      header: 'Channel',
      cell: ({ channel }) => (
        <>
          <ChannelLabel channel={channel} />{' '}
          {channel.mark === 'hidden' && <span className="muted small">(hidden)</span>}
        </>
      ),
    },
    {
      header: 'XMLTV id',
      from: 'wide',
      cell: ({ channel }) => <bdi className="muted">{channel.feedId}</bdi>,
    },
    { header: 'Order', width: 100, from: 'medium', cell: (row) => <MoveChannel {...row} /> },
    { ...buttonColumn(Pencil, ({ channel }) => `Edit ${channel.name}`, edit), header: 'Edit', width: 56 },
  ];
}

/** Every channel, in an order that marking one does not change. */
export function ChannelList({ channels }: { channels: Channel[] }): ReactNode {
  const [text, setText] = useState('');
  const [edited, setEdited] = useState<ListedChannel>();
  const shown = channels
    .map((channel, index) => ({ channel, position: index + 1, isLast: index === channels.length - 1 }))
    .filter(({ channel: { name, number } }) => hasEveryWord(`${name} ${number ?? ''}`, text));
  return (
    <>
      <div className="row">
        <SearchField label="Search channels" value={text} onChange={setText} />
      </div>
      {shown.length > 0 ? (
        <Panel title="Your channels" actions={<OrderMenu channels={channels} />} flush>
          <p className="muted guide-panel-note">
            Favourites come first. Hidden channels are left out of the listings, and of searches that do not
            name them.
          </p>
          <DataTable
            label="Channels"
            columns={columnsOf(setEdited)}
            rows={shown}
            rowKey={({ channel }) => channel.id}
          />
        </Panel>
      ) : (
        <EmptyState icon={SearchX} title="No channels match">
          Try a part of the name.
        </EmptyState>
      )}
      {edited && <ChannelDialog {...edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}

import { type ReactNode, useState } from 'react';
import { useNow } from '../api/status.ts';
import { type Column, DataTable } from '../components/data-table.tsx';
import { Panel } from '../components/screen.tsx';
import { formatTime } from '../format/time.ts';
import type { Channel, Programme } from './data.ts';
import { dayAndTime } from './days.ts';
import { TILE_CHANNELS, TILE_TIME, useTiles } from './grid/tiles.ts';

interface NowAndNextProps {
  channels: Channel[];
  onOpen: (programme: Programme) => void;
}

function Showing({
  programme,
  onOpen,
}: { programme?: Programme } & Pick<NowAndNextProps, 'onOpen'>): ReactNode {
  const now = useNow();
  if (!programme) return <span className="muted">–</span>;
  const { title, start, ends } = programme;
  return (
    <>
      <button type="button" className="guide-title truncate" onClick={() => onOpen(programme)}>
        <bdi>{title}</bdi>
      </button>
      <span className="guide-elapsed muted small">
        {start <= now && <span style={{ backgroundSize: `${(100 * (now - start)) / (ends - start)}%` }} />}
        {start <= now ? `until ${formatTime(ends)}` : formatTime(start)}
      </span>
    </>
  );
}

/** What each channel shows now, and after that. */
export function NowAndNext({ channels, onOpen }: NowAndNextProps): ReactNode {
  const now = useNow();
  const [rowCount, setRowCount] = useState(2 * TILE_CHANNELS);
  const rows = channels.slice(0, rowCount);
  const programmes = useTiles(channels, 0, rows.length - 1, { from: now, until: now + TILE_TIME });
  const onNow = ({ id }: Channel): Programme | undefined =>
    programmes.get(id)?.findLast(({ start }) => start <= now);
  const next = ({ id }: Channel): Programme | undefined =>
    programmes.get(id)?.find(({ start }) => start > now);
  const columns: Column<Channel>[] = [
    {
      header: 'Channel',
      cell: ({ name }) => (
        <strong className="truncate" title={name}>
          <bdi>{name}</bdi>
        </strong>
      ),
    },
    { header: 'Now', cell: (channel) => <Showing programme={onNow(channel)} onOpen={onOpen} /> },
    { header: 'Next', cell: (channel) => <Showing programme={next(channel)} onOpen={onOpen} /> },
  ];
  return (
    <Panel title={dayAndTime(now, now)} flush>
      <DataTable
        label="Now and next"
        columns={columns}
        rows={rows}
        rowKey={({ id }) => id}
        onEndReached={() => setRowCount(rows.length + TILE_CHANNELS)}
      />
    </Panel>
  );
}

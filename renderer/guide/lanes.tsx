import type { ReactNode } from 'react';
import { useNow } from '../api/status.ts';
import { DataTable } from '../components/data-table.tsx';
import { Panel } from '../components/screen.tsx';
import { formatTime } from '../../src/text/format-time.ts';
import { ChannelLabel } from './channel-label.tsx';
import type { Channel, Programme } from './data.ts';
import { type Following, useFollowing } from './following.ts';
import type { TimeRange } from './grid/geometry.ts';
import { useChannelProgrammes } from './grid/tiles.ts';
import { noteOn } from './marks.tsx';
import { ProgrammeCard } from './programme-card.tsx';

/** The usual heights of a row, in pixels. */
const PAIR_HEIGHT = 54;
const LANE_HEIGHT = 140;

export interface LaneViewProps {
  channels: Channel[];
  onOpen: (programme: Programme) => void;
}

interface LanesProps extends LaneViewProps {
  label: string;
  title: string;
  headers: string[];
  span: TimeRange;
  /** Takes two of a channel's programmes, which keep their columns. Without it, all are shown. */
  choose?: (programmes: Programme[]) => [Programme | undefined, Programme | undefined];
}

function Timing({ programme: { start, ends } }: { programme: Programme }): ReactNode {
  const now = useNow();
  if (start > now) return formatTime(start);
  return (
    <>
      <span
        className="guide-elapsed"
        style={{ backgroundSize: `${(100 * (now - start)) / (ends - start)}%` }}
      />
      until {formatTime(ends)}
    </>
  );
}

function Lane({
  channels,
  row,
  span,
  choose,
  ...card
}: Pick<LanesProps, 'channels' | 'span' | 'choose' | 'onOpen'> & {
  row: number;
  following: Following;
}): ReactNode {
  const programmes = useChannelProgrammes(channels, row, span);
  const shown = programmes?.length ? (choose?.(programmes) ?? programmes) : programmes && [undefined];
  return (
    <div
      className="guide-lane"
      data-pair={choose ? true : undefined}
      // Rows that are still loading keep their height, or far more of them would be in view and be fetched.
      style={{ minHeight: shown || choose ? undefined : LANE_HEIGHT }}
    >
      <ChannelLabel channel={channels[row]!} />
      <div className="guide-cards">
        {shown?.map((programme, index) => {
          if (!programme) {
            return (
              <div key={index} className="guide-card muted small">
                {index === 0 ? 'Nothing listed' : 'Nothing in the next hours'}
              </div>
            );
          }
          const note = noteOn(programme);
          return (
            <ProgrammeCard key={programme.id} programme={programme} {...card}>
              <Timing programme={programme} />
              {note && ' · '}
              <bdi>{note}</bdi>
            </ProgrammeCard>
          );
        })}
      </div>
    </div>
  );
}

/** A row for each channel, with its programmes of some hours. Only the rows near the view are fetched. */
export function Lanes({ label, title, headers, ...lane }: LanesProps): ReactNode {
  const following = useFollowing();
  const { channels, choose } = lane;
  const headerContent = (
    <div className="guide-lane" data-pair={choose ? true : undefined}>
      Channel
      <div className="guide-cards">
        {headers.map((header) => (
          <span key={header}>{header}</span>
        ))}
      </div>
    </div>
  );
  return (
    <Panel title={title} flush>
      <DataTable
        label={label}
        columns={[
          { header: label, headerContent, cell: (row) => <Lane {...lane} row={row} following={following} /> },
        ]}
        rows={channels.map((_, row) => row)}
        rowKey={(row) => channels[row]!.id}
        rowHeight={choose ? PAIR_HEIGHT : LANE_HEIGHT}
      />
    </Panel>
  );
}

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Bell, BellPlus, SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../api/client.ts';
import { useNow } from '../../api/status.ts';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { type Column, DataTable } from '../../components/data-table.tsx';
import { EmptyState } from '../../components/empty-state.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { formatTime } from '../../../src/text/format-time.ts';
import { ChannelLabel, useChannel } from '../channel-label.tsx';
import type { Programme, GuideQuery } from '../data.ts';
import { dayAndTime, dayName, lengthOf } from '../days.ts';
import { type Following, useFollowing } from '../following.ts';
import { noteOn } from '../marks.tsx';
import { ProgrammeCard } from '../programme-card.tsx';

const FIRST_HITS = 100;
const MOST_HITS = 3200;

interface ResultsProps {
  query: GuideQuery;
  onOpen: (programme: Programme) => void;
  onClear: () => void;
}

function FollowButton({ programme, following }: { programme: Programme; following: Following }): ReactNode {
  const follow = following.of(programme);
  return (
    <span className="guide-follow" data-followed={follow ? true : undefined}>
      <Button
        variant="quiet"
        icon={follow ? Bell : BellPlus}
        aria-label={`${follow ? 'Stop following' : 'Follow'} ${programme.title}`}
        onPress={() => (follow ? following.stop(follow.id) : following.start({ programmeId: programme.id }))}
      />
    </span>
  );
}

function When({ programme: { start, ends }, now }: { programme: Programme; now: number }): ReactNode {
  return (
    <div className={ends <= now ? 'muted numeric' : 'numeric'}>
      {start <= now && now < ends ? <Badge tone="accent">On now</Badge> : dayName(start, now)}
      <div className="muted small">{ends <= now ? `Aired ${formatTime(start)}` : formatTime(start)}</div>
    </div>
  );
}

function whenOf({ start, ends }: Programme, now: number): string {
  if (ends <= now) return `Aired ${dayAndTime(start, now)}`;
  return start <= now ? `On now until ${formatTime(ends)}` : dayAndTime(start, now);
}

function ChannelCell({ programme: { channelId, channel: name } }: { programme: Programme }): ReactNode {
  const channel = useChannel(channelId);
  return channel ? <ChannelLabel channel={channel} /> : <bdi className="truncate">{name}</bdi>;
}

export function Results({ query, onOpen, onClear }: ResultsProps): ReactNode {
  const now = useNow();
  const following = useFollowing();
  const [grown, setGrown] = useState({ query, limit: FIRST_HITS });
  const limit = grown.query === query ? grown.limit : FIRST_HITS;
  const hits = useQuery({
    queryKey: ['programmes', query, limit],
    queryFn: () => unwrap(api.guide.search.$post({ json: { query, limit } })),
    placeholderData: keepPreviousData,
  });
  const columns: Column<Programme>[] = [
    {
      header: 'When',
      width: 116,
      from: 'medium',
      cell: (programme) => <When programme={programme} now={now} />,
    },
    {
      header: 'Programme',
      cell: (programme) => (
        <>
          <div className="guide-narrow-heading truncate muted small">
            {whenOf(programme, now)} · <bdi>{programme.channel}</bdi>
          </div>
          <ProgrammeCard programme={programme} following={following} onOpen={onOpen}>
            <bdi>{[noteOn(programme), programme.description].filter(Boolean).join(' · ')}</bdi>
          </ProgrammeCard>
        </>
      ),
    },
    {
      header: 'Channel',
      width: 180,
      from: 'medium',
      cell: (programme) => <ChannelCell programme={programme} />,
    },
    { header: 'Length', width: 110, from: 'wide', align: 'end', cell: lengthOf },
    {
      header: 'Follow',
      hideHeader: true,
      width: 60,
      cell: (programme) =>
        programme.start > now && <FollowButton programme={programme} following={following} />,
    },
  ];
  return (
    <Loaded query={hits}>
      {(rows) =>
        rows.length === 0 ? (
          <EmptyState
            icon={SearchX}
            title="No programmes match"
            action={<Button onPress={onClear}>Back to the grid</Button>}
          >
            Try fewer words or filters, or save this search to hear when something matches.
          </EmptyState>
        ) : (
          <>
            <DataTable
              label="Matching programmes"
              columns={columns}
              rows={rows}
              rowKey={({ id }) => id}
              onEndReached={() =>
                rows.length === limit && limit < MOST_HITS && setGrown({ query, limit: limit * 2 })
              }
            />
            {rows.length === MOST_HITS && (
              <p className="muted">There are more. Add a word or a filter to reach them.</p>
            )}
          </>
        )
      }
    </Loaded>
  );
}

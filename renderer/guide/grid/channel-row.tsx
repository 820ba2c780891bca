import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNow } from '../../api/status.ts';
import { ChannelLabel } from '../channel-label.tsx';
import type { Channel, Programme } from '../data.ts';
import type { Following } from '../following.ts';
import { ROW_HEIGHT, widthOfDuration } from './geometry.ts';
import { Slot } from './slot.tsx';

interface ChannelRowProps {
  channel: Channel;
  top: number;
  /** The instant at the grid's left edge. */
  origin: number;
  /** In pixels from the origin. */
  scrolled: number;
  /** Undefined until they have come. */
  programmes: Programme[] | undefined;
  following: Following;
  onOpen: (programme: Programme) => void;
}

export function ChannelRow(props: ChannelRowProps): ReactNode {
  const { channel, top, origin, scrolled, programmes, following, onOpen } = props;
  const now = useNow();
  return (
    <div className="guide-row" role="group" aria-label={channel.name} style={{ top, height: ROW_HEIGHT }}>
      <div className="guide-channel">
        <ChannelLabel channel={channel} />
        {channel.mark === 'favourite' && <Star role="img" aria-label="Favourite" />}
      </div>
      <div className="guide-slots">
        {programmes?.length === 0 && <span className="guide-unlisted muted small">Nothing listed</span>}
        {programmes?.map((programme, index) => {
          const { id, start, ends } = programme;
          // Sources disagree by a minute or two, and the later programme wins the overlap.
          const shownEnd =
            programmes.slice(index).find((next) => next.start > start && next.start < ends)?.start ?? ends;
          const [left, width] = [widthOfDuration(start - origin), widthOfDuration(shownEnd - start)];
          return (
            <Slot
              key={id}
              programme={programme}
              left={left}
              width={width}
              covered={Math.min(Math.max(scrolled - left, 0), width)}
              tense={ends <= now ? 'past' : start <= now ? 'present' : 'future'}
              isFollowed={following.has(programme)}
              onOpen={onOpen}
            />
          );
        })}
      </div>
    </div>
  );
}

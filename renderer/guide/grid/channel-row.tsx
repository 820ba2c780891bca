import { Bell, Star } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { useNow } from '../../api/status.ts';
import { formatTime } from '../../format/time.ts';
import type { Channel, Following, Programme } from '../data.ts';
import { ROW_HEIGHT, widthOf } from './geometry.ts';

interface ChannelRowProps {
  channel: Channel;
  top: number;
  /** The instant at the grid's left edge. */
  origin: number;
  programmes: Programme[];
  following: Following;
  onOpen: (programme: Programme) => void;
}

function neighbour(slot: HTMLElement, key: string): Element | null | undefined {
  if (key === 'ArrowLeft') return slot.previousElementSibling;
  if (key === 'ArrowRight') return slot.nextElementSibling;
  if (key !== 'ArrowUp' && key !== 'ArrowDown') return undefined;
  const row = slot.closest('.guide-row')!;
  const next = key === 'ArrowUp' ? row.previousElementSibling : row.nextElementSibling;
  const { left } = slot.querySelector('.guide-slot-title')!.getBoundingClientRect();
  return [...(next?.querySelectorAll('button') ?? [])].find(
    (other) => other.getBoundingClientRect().right > left,
  );
}

/** The arrow keys move through time and from channel to channel. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const target = neighbour(event.currentTarget, event.key);
  if (!(target instanceof HTMLButtonElement)) return;
  event.preventDefault();
  target.focus();
}

function tenseOf({ start, ends }: Programme, now: number): string {
  if (ends <= now) return 'past';
  return start <= now ? 'present' : 'future';
}

export function ChannelRow({
  channel,
  top,
  origin,
  programmes,
  following,
  onOpen,
}: ChannelRowProps): ReactNode {
  const now = useNow();
  return (
    <div className="guide-row" role="group" aria-label={channel.name} style={{ top, height: ROW_HEIGHT }}>
      <div className="guide-channel" title={channel.name}>
        <bdi>{channel.name}</bdi>
        {channel.mark === 'favourite' && <Star role="img" aria-label="Favourite" />}
      </div>
      <div className="guide-slots">
        {programmes.map((programme, index) => {
          const { id, start, ends, title, episode } = programme;
          // Sources disagree by a minute or two, and the later programme wins the overlap.
          const shownEnd =
            programmes.slice(index).find((next) => next.start > start && next.start < ends)?.start ?? ends;
          const left = widthOf(start - origin);
          return (
            <button
              key={id}
              type="button"
              className="guide-slot"
              data-tense={tenseOf(programme, now)}
              style={{ left, width: widthOf(shownEnd - start) }}
              title={title}
              onClick={() => onOpen(programme)}
              onKeyDown={moveFocus}
            >
              <span
                className="guide-slot-text"
                style={{ paddingLeft: `calc(var(--scrolled, 0px) - ${left}px)` }}
              >
                <span className="truncate guide-slot-title">
                  {following.of(programme) && <Bell role="img" aria-label="Followed" />}
                  <bdi>{title}</bdi>
                </span>
                <span className="truncate muted small">
                  {formatTime(start)}
                  {episode && ' · '}
                  <bdi>{episode}</bdi>
                </span>
              </span>
            </button>
          );
        })}
      </div>
    </div>
  );
}

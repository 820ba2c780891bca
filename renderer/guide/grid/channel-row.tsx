import { Star } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { useNow } from '../../api/status.ts';
import { formatTime } from '../../format/time.ts';
import { ChannelLabel } from '../channel-label.tsx';
import type { Channel, Following, Programme } from '../data.ts';
import { genreOf } from '../genres.ts';
import { AiringMark, FollowedMark, GenreIcon } from '../marks.tsx';
import { ProgrammePicture } from '../programme-picture.tsx';
import { ROW_HEIGHT, widthOf } from './geometry.ts';

/** In pixels. A narrower slot has room only for its text. */
const PICTURED_WIDTH = 230;

interface ChannelRowProps {
  channel: Channel;
  top: number;
  /** The instant at the grid's left edge. */
  origin: number;
  /** Undefined until they have come. */
  programmes: Programme[] | undefined;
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
      <div className="guide-channel">
        <ChannelLabel channel={channel} />
        {channel.mark === 'favourite' && <Star role="img" aria-label="Favourite" />}
      </div>
      <div className="guide-slots">
        {programmes?.length === 0 && <span className="guide-unlisted muted small">Nothing listed</span>}
        {programmes?.map((programme, index) => {
          const { id, start, ends, title, episode, category, categories } = programme;
          // Sources disagree by a minute or two, and the later programme wins the overlap.
          const shownEnd =
            programmes.slice(index).find((next) => next.start > start && next.start < ends)?.start ?? ends;
          const [left, width] = [widthOf(start - origin), widthOf(shownEnd - start)];
          const genre = genreOf(categories);
          const note = episode ?? genre?.category ?? category;
          return (
            <button
              key={id}
              type="button"
              className="guide-slot"
              data-tense={tenseOf(programme, now)}
              data-genre={genre?.id}
              style={{ left, width }}
              title={[title, episode, ...categories].filter(Boolean).join(' · ')}
              onClick={() => onOpen(programme)}
              onKeyDown={moveFocus}
            >
              <span
                className="guide-slot-content"
                style={{ paddingLeft: `calc(var(--scrolled, 0px) - ${left}px)` }}
              >
                {width >= PICTURED_WIDTH && <ProgrammePicture programme={programme} />}
                <span className="guide-slot-text">
                  <span className="truncate guide-slot-title">
                    {following.has(programme) && <FollowedMark />}
                    <bdi>{title}</bdi>
                  </span>
                  <span className="truncate muted small">
                    <GenreIcon programme={programme} />
                    {formatTime(start)} <AiringMark programme={programme} />
                    {note && (programme.airing ? ' ' : '· ')}
                    <bdi>{note}</bdi>
                  </span>
                </span>
              </span>
            </button>
          );
        })}
      </div>
    </div>
  );
}

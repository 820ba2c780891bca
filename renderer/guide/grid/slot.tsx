import { type KeyboardEvent, memo, type ReactNode } from 'react';
import { formatTime } from '../../../src/text/format-time.ts';
import type { Programme } from '../data.ts';
import { shownGenre } from '../genres.ts';
import { AiringMark, FollowedMark, GenreIcon, noteOn } from '../marks.tsx';
import { ProgrammePicture } from '../programme-picture.tsx';

/** In pixels. With less in view, a slot has room only for its text. */
const PICTURED_WIDTH = 230;
/** A sliver of a letter is only noise. Screen readers still get the text. */
const LEGIBLE_WIDTH = 44;

interface SlotProps {
  programme: Programme;
  left: number;
  width: number;
  /** How much has scrolled under the channel names. The text stays in the rest. */
  covered: number;
  tense: 'past' | 'present' | 'future';
  isFollowed: boolean;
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

const SlotText = memo(function SlotText({
  programme,
  isFollowed,
}: Pick<SlotProps, 'programme' | 'isFollowed'>): ReactNode {
  const { start, title, airing } = programme;
  const note = noteOn(programme);
  return (
    <span className="guide-slot-text">
      <span className="truncate guide-slot-title">
        {isFollowed && <FollowedMark />}
        <bdi>{title}</bdi>
      </span>
      <span className="truncate muted small">
        <GenreIcon programme={programme} />
        {formatTime(start)} <AiringMark programme={programme} />
        {note && (airing ? ' ' : '· ')}
        <bdi>{note}</bdi>
      </span>
    </span>
  );
});

/** Scrolling draws only the slots that come into view, and those at the left edge. */
export const Slot = memo(function Slot(props: SlotProps): ReactNode {
  const { programme, left, width, covered, tense, isFollowed, onOpen } = props;
  const { title, episode, categories } = programme;
  const genre = shownGenre(categories);
  const isSliver = width - covered < LEGIBLE_WIDTH;
  return (
    <button
      type="button"
      className="guide-slot"
      data-tense={tense}
      data-genre={genre?.id}
      data-sliver={isSliver || undefined}
      style={{ left, width }}
      title={[title, episode, ...categories].filter(Boolean).join(' · ')}
      onClick={() => onOpen(programme)}
      onKeyDown={moveFocus}
    >
      {isSliver && genre && <genre.icon className="guide-genre-icon" />}
      <span className="guide-slot-content" style={{ paddingLeft: covered }}>
        {width - covered >= PICTURED_WIDTH && <ProgrammePicture programme={programme} />}
        <SlotText programme={programme} isFollowed={isFollowed} />
      </span>
    </button>
  );
});

import type { ReactNode } from 'react';
import type { Programme } from './data.ts';
import type { Following } from './following.ts';
import { shownGenre } from './genres.ts';
import { AiringMark, FollowedMark, GenreIcon } from './marks.tsx';
import { ProgrammePicture } from './programme-picture.tsx';
import './programme-card.css';

interface ProgrammeCardProps {
  programme: Programme;
  following: Following;
  onOpen: (programme: Programme) => void;
  /** The line under the title. */
  children: ReactNode;
}

/** A programme in a list: its picture, its title and its marks. All of it opens the programme. */
export function ProgrammeCard({ programme, following, onOpen, children }: ProgrammeCardProps): ReactNode {
  const { title, categories } = programme;
  return (
    <div className="guide-card" data-genre={shownGenre(categories)?.id}>
      <ProgrammePicture programme={programme} />
      <div>
        <button
          type="button"
          className="guide-title truncate"
          title={[title, ...categories].join(' · ')}
          onClick={() => onOpen(programme)}
        >
          {following.has(programme) && <FollowedMark />}
          <bdi>{title}</bdi>
        </button>
        <span className="truncate muted small">
          <GenreIcon programme={programme} />
          <AiringMark programme={programme} /> {children}
        </span>
      </div>
    </div>
  );
}

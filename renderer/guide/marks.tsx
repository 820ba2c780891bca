import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Programme } from './data.ts';
import { shownGenre } from './genres.ts';
import './marks.css';

/** What is said of a programme where there is little room: its episode, or else its genre. */
export function noteOn({
  season,
  episodeNumber,
  episodeTitle,
  episode,
  category,
  categories,
}: Programme): string | null {
  if (season !== null && episodeNumber !== null)
    return `S${season}E${episodeNumber} ${episodeTitle ?? ''}`.trim();
  return episode ?? shownGenre(categories)?.category ?? category;
}

export function FollowedMark(): ReactNode {
  return (
    <>
      <Bell className="guide-followed" role="img" aria-label="Followed" />{' '}
    </>
  );
}

export function AiringMark({ programme: { airing } }: { programme: Programme }): ReactNode {
  if (airing === null) return null;
  return (
    <span className="guide-airing" data-airing={airing}>
      {airing === 'new' ? 'New' : 'Repeat'}
    </span>
  );
}

/** A category as the guide words it, with its genre's colour and icon. */
export function GenreBadge({ category }: { category: string }): ReactNode {
  const genre = shownGenre([category]);
  return (
    <span className="badge guide-genre" data-genre={genre?.id}>
      {genre && <genre.icon />}
      <bdi className="truncate">{category}</bdi>
    </span>
  );
}

/** Says in a shape what the genre's colour says. */
export function GenreIcon({ programme }: { programme: Programme }): ReactNode {
  const genre = shownGenre(programme.categories);
  return (
    genre && (
      <genre.icon className="guide-genre-icon" data-genre={genre.id} role="img" aria-label={genre.category} />
    )
  );
}

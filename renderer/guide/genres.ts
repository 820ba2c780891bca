import {
  Baby,
  Clapperboard,
  Drama,
  Globe,
  type LucideIcon,
  Music,
  Newspaper,
  Sparkles,
  Trophy,
} from 'lucide-react';
import { type Genre, genreOf } from '../../src/text/genres.ts';

const ICONS: Record<Genre, LucideIcon> = {
  children: Baby,
  documentary: Globe,
  film: Clapperboard,
  sport: Trophy,
  news: Newspaper,
  music: Music,
  entertainment: Sparkles,
  drama: Drama,
};

/** A programme's genre, with the category that gave it and its icon. Its colour is in marks.css. */
export function shownGenre(
  categories: string[],
): { id: Genre; category: string; icon: LucideIcon } | undefined {
  const genre = genreOf(categories);
  return genre && { ...genre, icon: ICONS[genre.id] };
}

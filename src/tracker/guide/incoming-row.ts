import type { IncomingProgramme } from '../../store/guide/incoming.ts';
import { episodeParts } from '../../xmltv/episode.ts';
import type { XmltvProgramme } from '../../xmltv/index.ts';

function jsonOf(list: unknown[] | undefined): string | null {
  return list?.length ? JSON.stringify(list) : null;
}

/** A programme from a feed or a page, as the store takes it. */
export function incomingRow(programme: XmltvProgramme): IncomingProgramme {
  const { category, isNew, isRepeat } = programme;
  const categories = programme.categories ?? (category === undefined ? [] : [category]);
  const { name, season, number } =
    programme.xmltv === undefined
      ? episodeParts(programme)
      : { name: programme.episodeTitle, season: programme.season, number: programme.episodeNumber };
  return {
    station: programme.channelId,
    start: programme.start,
    stop: programme.stop,
    title: programme.title,
    episode: programme.episode ?? null,
    season: season ?? null,
    episodeNumber: number ?? null,
    episodeTitle: name || null,
    episodeId: programme.episodeId ?? null,
    category: categories[0] ?? null,
    categories: jsonOf(categories),
    description: programme.description ?? null,
    url: programme.url ?? null,
    people: jsonOf(programme.people),
    picture: programme.picture ?? null,
    airing: isNew ? 'new' : isRepeat ? 'repeat' : null,
    year: programme.year ?? null,
    rating: programme.rating ?? null,
    otherTitles: jsonOf(programme.otherTitles),
    clump: programme.clump ?? null,
    xmltv: programme.xmltv ?? null,
  };
}

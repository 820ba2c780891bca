import type { ExportedChannel } from '../store/guide/channel.ts';
import type { StoredProgramme } from '../store/guide/programme.ts';
import type { Store } from '../store/store.ts';
import { type Genre, genreOf } from '../text/genres.ts';
import { writeXmltv, type XmltvProgramme } from '../xmltv/index.ts';
import { publicAddresses } from './public-addresses.ts';
import { ownKeysOf } from './sharing.ts';

/** Jellyfin tells these kinds of programme by an English category. */
const KNOWN_CATEGORIES: Partial<Record<Genre, string>> = {
  film: 'Movie',
  sport: 'Sports',
  children: 'Kids',
  news: 'News',
};

function channelsOf(store: Store, sourceIds: number[] | undefined): ExportedChannel[] {
  const { channels, lineups, stations } = store.guide;
  if (!sourceIds) return channels.exported();
  const carried = new Set(
    sourceIds.flatMap((id) => stations.of(lineups.getBySource(id).id).map(({ channelId }) => channelId)),
  );
  return channels.exported().filter(({ id }) => carried.has(id));
}

/** Media centres drop a programme that has no stop, so it gets the end that the grid shows, or the next start. */
function stopOf({ start, stop, ends }: StoredProgramme, all: StoredProgramme[]): number {
  return stop ?? Math.min(ends, all.find((next) => next.start > start)?.start ?? ends);
}

function withKnownCategory(categories: string[]): string[] {
  const genre = genreOf(categories);
  const known = genre && KNOWN_CATEGORIES[genre.id];
  const isListed = categories.some((category) => category.toLowerCase() === known?.toLowerCase());
  return known && !isListed ? [...categories, known] : categories;
}

function fieldsOf(programme: StoredProgramme): Partial<XmltvProgramme> {
  return {
    episode: programme.episode ?? undefined,
    season: programme.season ?? undefined,
    episodeNumber: programme.episodeNumber ?? undefined,
    episodeTitle: programme.episodeTitle ?? undefined,
    categories: withKnownCategory(programme.categories),
    url: programme.url ?? undefined,
    people: programme.people,
    picture: programme.picture ?? undefined,
    isNew: programme.airing === 'new' || undefined,
    isRepeat: programme.airing === 'repeat' || undefined,
    year: programme.year ?? undefined,
    rating: programme.rating ?? undefined,
  };
}

function programmesOn(store: Store, { id, feedId }: ExportedChannel, sourceIds?: number[]): XmltvProgramme[] {
  const programmes = store.guide.schedule.whole(id, sourceIds);
  const elements = store.guide.elements.of(programmes.map((programme) => programme.id));
  return programmes.map((programme) => {
    const xmltv = elements.get(programme.id);
    return {
      channelId: feedId,
      start: programme.start,
      stop: stopOf(programme, programmes),
      title: programme.title,
      description: programme.description ?? undefined,
      ...(xmltv === undefined ? fieldsOf(programme) : { xmltv }),
    };
  });
}

function* programmesOf(
  store: Store,
  channels: ExportedChannel[],
  sourceIds?: number[],
): Generator<XmltvProgramme> {
  for (const channel of channels) yield* store.consistently(() => programmesOn(store, channel, sourceIds));
}

function sourceKeys(store: Store): string[] {
  return store.guide.lineups
    .all()
    .flatMap(({ sourceId }) => (sourceId === null ? [] : ownKeysOf(store, store.sources.get(sourceId))));
}

/** The merged guide, or that of some sources, in pieces. One channel is in memory at a time. */
export function exportXmltv(store: Store, sourceIds?: number[]): Generator<string> {
  const channels = channelsOf(store, sourceIds);
  return writeXmltv({
    channels: channels.map(({ feedId, name, number, logo, xmltv }) => ({
      id: feedId,
      name,
      number: number ?? undefined,
      logo: logo ?? undefined,
      xmltv: xmltv ?? undefined,
    })),
    programmes: programmesOf(store, channels, sourceIds),
    filter: publicAddresses(sourceKeys(store)),
  });
}

import { publicLink } from '../fetch/address-keys.ts';
import type { Channel } from '../store/guide/channels.ts';
import type { Store } from '../store/store.ts';
import { writeXmltv, type XmltvProgramme } from '../xmltv/index.ts';

function channelsOf(store: Store, sourceIds: number[] | undefined): Channel[] {
  const { channels, lineups } = store.guide;
  if (!sourceIds) return channels.all();
  const carried = new Set(
    sourceIds.flatMap((id) =>
      channels.stationsOf(lineups.getBySource(id).id).map(({ channelId }) => channelId),
    ),
  );
  return channels.all().filter(({ id }) => carried.has(id));
}

function* programmesOf(store: Store, channels: Channel[], sourceIds?: number[]): Generator<XmltvProgramme> {
  for (const { id, feedId } of channels) {
    for (const programme of store.guide.schedule.whole(id, sourceIds)) {
      yield {
        channelId: feedId,
        start: programme.start,
        stop: programme.stop,
        title: programme.title,
        episode: programme.episode ?? undefined,
        category: programme.category ?? undefined,
        description: programme.description ?? undefined,
        url: programme.url ? publicLink(programme.url) : undefined,
      };
    }
  }
}

/** The merged guide, or that of some sources, in pieces. One channel is in memory at a time. */
export function exportXmltv(store: Store, sourceIds?: number[]): Generator<string> {
  const channels = channelsOf(store, sourceIds);
  return writeXmltv({
    channels: channels.map(({ feedId, name }) => ({ id: feedId, name })),
    programmes: programmesOf(store, channels, sourceIds),
  });
}

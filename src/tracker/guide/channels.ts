import { z } from 'zod';
import { type Channel, CHANNEL_MARKS } from '../../store/guide/channel.ts';
import { tidy } from '../../text/tidy.ts';
import { validated } from '../../validated.ts';
import type { Context } from '../runtime/context.ts';
import { addPlaylist, importPlaylist, matchEntry, removePlaylist } from './playlists.ts';

const LONGEST = 200;
const PLACE = 'A place in the list is a whole number from 1.';

const text = z
  .string()
  .max(LONGEST, `That is longer than the limit of ${LONGEST} characters.`)
  .overwrite(tidy);

/** A blank name or number is the source's again. */
export const channelChanges = z
  .object({
    name: text.nullable(),
    number: text
      .regex(/^(?:\d{1,6}(?:[.-]\d{1,4})?)?$/, 'A channel’s number is written like 101 or 5.1.')
      .nullable(),
    feedId: text.min(1, 'A channel needs an id.'),
    mark: z.enum(CHANNEL_MARKS).nullable(),
    position: z.int(PLACE).min(1, PLACE),
  })
  .partial();
/** All are sorted, and then those of `ids` put first. */
export const channelOrder = z
  .object({ by: z.enum(['number', 'name', 'source']), ids: z.array(z.int()) })
  .partial();

export type ChannelChanges = z.input<typeof channelChanges>;
export type ChannelOrder = z.input<typeof channelOrder>;

function change({ store }: Context, id: number, given: ChannelChanges): void {
  const { name, number, position, ...rest } = validated(channelChanges, given);
  const { channels } = store.guide;
  store.transaction(() => {
    channels.change(id, { ...rest, name: name === '' ? null : name, number: number === '' ? null : number });
    if (position === undefined) return;
    const others = channels.all().flatMap((channel) => (channel.id === id ? [] : [channel.id]));
    channels.order(others.toSpliced(position - 1, 0, id));
  });
}

/** 5.2 comes before 5.10, and a channel with no number last. */
function sorted(channels: Channel[], by: 'number' | 'name'): number[] {
  const collator = new Intl.Collator(undefined, { numeric: true });
  return channels
    .toSorted(
      (a, b) => Number(a[by] === null) - Number(b[by] === null) || collator.compare(a[by] ?? '', b[by] ?? ''),
    )
    .map(({ id }) => id);
}

function order({ store }: Context, given: ChannelOrder): void {
  const { by, ids = [] } = validated(channelOrder, given);
  const { channels } = store.guide;
  store.transaction(() => {
    if (by) channels.order(by === 'source' ? [] : sorted(channels.all(), by));
    if (ids.length > 0) channels.order(ids);
  });
}

export const channelOperations = { change, order, addPlaylist, importPlaylist, matchEntry, removePlaylist };

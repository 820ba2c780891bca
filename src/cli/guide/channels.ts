import { type Command, Option } from 'commander';
import { TidemarkError } from '../../error.ts';
import type { Channel } from '../../store/guide/channel.ts';
import type { Store } from '../../store/store.ts';
import type { ChannelChanges, ChannelOrder } from '../../tracker/guide/channels.ts';
import { wholeNumber } from '../arguments.ts';
import { withStore, withTracker } from '../data-access.ts';
import { columns, print } from '../output.ts';

interface ChannelFlags extends Pick<ChannelChanges, 'name' | 'number' | 'position'> {
  id?: string;
  mark?: NonNullable<Channel['mark']> | 'none';
}

const CHANNEL = 'its id in `guide channels`, or its name';

/** Digits are an id, and anything else a name. */
export function channelCalled({ guide }: Store, given: string): number {
  if (/^\d{1,15}$/.test(given)) return guide.channels.get(Number(given)).id;
  const alike = guide.channels.named(given);
  const exact = alike.filter(({ name }) => name.toLowerCase() === given.toLowerCase());
  const [found, ...others] = exact.length > 0 ? exact : alike;
  if (others.length === 0) return found!.id;
  const ids = alike.map(({ id }) => id).join(', ');
  throw new TidemarkError('invalid', `Several channels are called "${given}", so give an id: ${ids}.`);
}

function channelColumns(channels: Channel[]): string {
  const rows = channels.map(({ id, number, name, feedId, mark }) => [id, number, name, feedId, mark]);
  return columns(['Channel', 'Number', 'Name', 'XMLTV id', 'Mark'], rows) || 'There is no guide yet.';
}

async function list(_: unknown, command: Command): Promise<void> {
  const [channels, stations] = await withStore(
    command,
    ({ guide }) =>
      [
        new Map(guide.channels.all().map((channel) => [channel.id, channel])),
        guide.lineups
          .all()
          .flatMap(({ id, name: source }) =>
            guide.stations.of(id).map((station) => ({ ...station, source })),
          ),
      ] as const,
  );
  const records = stations.map((station) => ({ ...station, channel: channels.get(station.channelId)! }));
  const byChannel = Map.groupBy(records, ({ channelId }) => channelId);
  const rows = [...channels.values()].flatMap(({ id, number, name, feedId, mark }) =>
    byChannel
      .get(id)!
      .map((station) => [
        id,
        number,
        name,
        feedId,
        mark,
        station.id,
        station.name === name ? station.source : `${station.source}, as ${station.name}`,
      ]),
  );
  const headings = ['Channel', 'Number', 'Name', 'XMLTV id', 'Mark', 'Station', 'From'];
  print(command.optsWithGlobals(), records, () => columns(headings, rows) || 'There is no guide yet.');
}

async function change(
  given: string,
  { id: feedId, mark, ...flags }: ChannelFlags,
  command: Command,
): Promise<void> {
  const id = await withStore(command, (store) => channelCalled(store, given));
  const changes = { ...flags, feedId, mark: mark === 'none' ? null : mark };
  await withTracker(command, (tracker) => tracker.channels.change(id, changes));
  const changed = await withStore(command, ({ guide }) => guide.channels.get(id));
  print(command.optsWithGlobals(), changed, () => channelColumns([changed]));
}

async function order(names: string[], { by }: Pick<ChannelOrder, 'by'>, command: Command): Promise<void> {
  const ids = await withStore(command, (store) => names.map((name) => channelCalled(store, name)));
  await withTracker(command, (tracker) => tracker.channels.order({ by, ids }));
  print(
    command.optsWithGlobals(),
    await withStore(command, ({ guide }) => guide.channels.all()),
    channelColumns,
  );
}

async function move(command: Command, stationId: number, channelId: number | null): Promise<void> {
  await withTracker(command, (tracker) => tracker.guide.moveStation(stationId, channelId));
  const place = channelId === null ? 'a channel of its own' : `part of channel ${channelId}`;
  print(command.optsWithGlobals(), { stationId, channelId }, () => `Station ${stationId} is now ${place}.`);
}

export function addChannelCommands(guide: Command): void {
  guide
    .command('channels')
    .description('list the channels, and the station of each source that makes them')
    .action(list);
  guide
    .command('channel')
    .description('rename, number, place or mark a channel, or set its XMLTV id')
    .argument('<channel>', CHANNEL)
    .option('--name <name>', 'its name; "" for the source’s')
    .option('--number <number>', 'its number, as 101 or 5.1; "" for the source’s')
    .option('--id <id>', 'its id in the export and the feed')
    .option('--position <place>', 'its place in the list, from 1', wholeNumber)
    .addOption(
      new Option('--mark <mark>', 'put it first, or leave it out').choices(['favourite', 'hidden', 'none']),
    )
    .action(change);
  guide
    .command('order')
    .description('list the channels in their order, sort them, or put some first')
    .argument('[channel...]', CHANNEL)
    .addOption(new Option('--by <order>', 'sort them all').choices(['number', 'name', 'source']))
    .action(order);
  guide
    .command('merge')
    .description('make a station part of a channel')
    .argument('<station>', 'station id', wholeNumber)
    .argument('<channel>', 'channel id', wholeNumber)
    .action((stationId: number, channelId: number, _, command: Command) =>
      move(command, stationId, channelId),
    );
  guide
    .command('split')
    .description('make a station a channel of its own')
    .argument('<station>', 'station id', wholeNumber)
    .action((stationId: number, _, command: Command) => move(command, stationId, null));
}

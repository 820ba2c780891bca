import type { Option } from '../components/fields.tsx';
import type { Channel } from './data.ts';

/** For choosing a channel. Those of one name are told apart by their numbers, or else their ids. */
export function channelOptions(channels: Channel[]): Option<string>[] {
  const byName = Map.groupBy(channels, ({ name }) => name);
  return channels.map(({ id, name, number, feedId }) => ({
    id: String(id),
    label: byName.get(name)!.length > 1 ? `${name} (${number ?? feedId})` : name,
  }));
}

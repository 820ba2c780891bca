import { TidemarkError } from '../../error.ts';
import { type Database, Repository } from '../database.ts';
import { channelKey } from './channel-key.ts';
import type { Channel, ExportedChannel, Station } from './channel.ts';
import { FeedIds, withPlaylistIds } from './feed-ids.ts';
import { Playlists } from './playlists.ts';

/** What the user has set on a channel. */
type ChannelChoices = Pick<Channel, 'mark' | 'number'> & { name: string | null; position: number | null };

export const SELECT_STATIONS =
  'SELECT id, lineup_id AS lineupId, channel_id AS channelId, name FROM shown_stations';

/** What the best station that has one says. */
function best(column: string): string {
  return `(SELECT ${column} FROM shown_stations WHERE channel_id = c.id AND ${column} IS NOT NULL ORDER BY priority)`;
}

function selectChannels(columns: string): string {
  return `SELECT c.id, channel_name AS name, coalesce(c.number, ${best('number')}) AS number,
      ${best('logo')} AS logo, feed_id AS feedId, ${columns}
    FROM (
      SELECT id, channel_id, channel_name, priority, max(ends_at) OVER own AS last_end,
        row_number() OVER (own ORDER BY priority) AS place
      FROM shown_stations WINDOW own AS (PARTITION BY channel_id)
    ) s JOIN channels c ON c.id = channel_id WHERE place = 1 ORDER BY position NULLS LAST, priority, s.id`;
}

export class Channels extends Repository {
  /** In the user's order, and then in that of their best lineup. */
  all(): Channel[] {
    return this.database.all(selectChannels('last_end AS endsAt, mark'));
  }

  /** Each channel under its own id, and under those that playlists know it by. */
  exported(): ExportedChannel[] {
    const channels = this.database.all<ExportedChannel>(selectChannels(`${best('xmltv')} AS xmltv`));
    return withPlaylistIds(channels, new Playlists(this.database).entries());
  }

  get(id: number): Channel {
    const found = this.all().find((channel) => channel.id === id);
    if (!found) throw new TidemarkError('not_found', `There is no channel ${id}.`);
    return found;
  }

  /** Those that the user or else a source calls this, but for case, accents, spacing and picture quality. */
  named(name: string): Channel[] {
    const isIt = (other: { name: string }): boolean => channelKey(other.name) === channelKey(name);
    const all = this.all();
    const stations = this.database.all<Station>(SELECT_STATIONS).filter(isIt);
    const found = all.some(isIt)
      ? all.filter(isIt)
      : all.filter(({ id }) => stations.some(({ channelId }) => channelId === id));
    if (found.length === 0)
      throw new TidemarkError('not_found', `The guide has no channel called "${name}".`);
    return found;
  }

  /** A name or number of null is the source's again. */
  change(
    id: number,
    { feedId, ...chosen }: Partial<Omit<ChannelChoices, 'position'> & { feedId: string }>,
  ): void {
    const before = channelChoicesOf(this.database, id);
    if (!before) throw new TidemarkError('not_found', `There is no channel ${id}.`);
    const { name = before.name, number = before.number, mark = before.mark } = chosen;
    this.database.run(
      'UPDATE channels SET name = ?, number = ?, mark = ? WHERE id = ?',
      name,
      number,
      mark,
      id,
    );
    if (feedId !== undefined) new FeedIds(this.database).set(id, feedId);
  }

  /** Puts these first, in this order, and the others after them as they were. With none, the sources order them all. */
  order(ids: number[]): void {
    const known = new Set(this.all().map(({ id }) => id));
    const unknown = ids.find((id) => !known.has(id));
    if (unknown !== undefined) throw new TidemarkError('not_found', `There is no channel ${unknown}.`);
    if (ids.length === 0) return void this.database.run('UPDATE channels SET position = NULL');
    for (const [position, id] of [...new Set([...ids, ...known])].entries()) {
      this.database.run('UPDATE channels SET position = ? WHERE id = ?', position, id);
    }
  }
}

export function channelChoicesOf(database: Database, id: number): ChannelChoices {
  return database.get('SELECT name, number, position, mark FROM channels WHERE id = ?', id)!;
}

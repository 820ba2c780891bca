import { TidemarkError } from '../../error.ts';
import { Repository } from '../database.ts';
import { channelKey } from './channel-key.ts';
import type { ExportedChannel } from './channel.ts';
import { playerId, playerKey } from './playlist-matching.ts';
import type { MatchedEntry } from './playlists.ts';

// The ids of channels in XMLTV output. Players compare them ignoring case, so no two may differ in case alone.

/** The id, or "north.example.2" where it is taken. */
function firstFree(id: string, isTaken: (id: string) => boolean): string {
  let free = id;
  for (let serial = 2; isTaken(free); serial++) free = id.replace(/(?:\.tidemark)?$/, `.${serial}$&`);
  return free;
}

export class FeedIds extends Repository {
  /** An id for a new channel: the source's own, or else one made of its name. */
  claim(lineupId: number, name: string, xmltvId: string | undefined): string {
    const wanted = xmltvId || `${channelKey(name).replace(/[^a-z\d]/g, '') || 'channel'}.tidemark`;
    // The id of a channel that was removed with its source, or whose first import failed, is free again.
    const removed = this.database.column<number>(
      `SELECT id FROM channels c WHERE feed_id = ? COLLATE NOCASE AND merged_into IS NULL AND NOT EXISTS (
         SELECT 1 FROM stations s JOIN lineups l ON l.id = lineup_id LEFT JOIN sources ON sources.id = source_id
         WHERE channel_id = c.id AND (edition > 0 OR l.id = ?) AND l.deleted_at IS NULL AND sources.deleted_at IS NULL
       )`,
      xmltvId,
      lineupId,
    );
    for (const id of removed) this.#displace(id, wanted);
    return this.#firstFree(wanted);
  }

  set(channelId: number, feedId: string): void {
    const holders = this.database.all<{ id: number; feedId: string; name: string | null }>(
      `SELECT id, feed_id AS feedId, (SELECT channel_name FROM shown_stations WHERE channel_id = c.id ORDER BY priority) AS name
       FROM channels c WHERE feed_id = ? COLLATE NOCASE AND id <> ?`,
      feedId,
      channelId,
    );
    for (const holder of holders) {
      if (holder.name !== null) {
        throw new TidemarkError(
          'invalid',
          `${holder.name} already has the id ${holder.feedId}, and players ignore case.`,
        );
      }
      this.#displace(holder.id, feedId);
    }
    this.database.run('UPDATE channels SET feed_id = ? WHERE id = ?', feedId, channelId);
  }

  #displace(channelId: number, feedId: string): void {
    this.database.run('UPDATE channels SET feed_id = ? WHERE id = ?', this.#firstFree(feedId), channelId);
  }

  #firstFree(wanted: string): string {
    const sql = 'SELECT 1 FROM channels WHERE feed_id = ? COLLATE NOCASE';
    return firstFree(wanted, (id) => this.database.get(sql, id) !== undefined);
  }
}

/**
 * Each channel under its own id, for the players that have that, and again under each id of a playlist. Where a
 * playlist means another channel by a channel's own id, the playlist has its way.
 */
export function withPlaylistIds(channels: ExportedChannel[], entries: MatchedEntry[]): ExportedChannel[] {
  const decided = entries.filter(({ by }) => by !== null);
  const byKey = new Map([...Map.groupBy(decided, playerKey)].map(([key, [first]]) => [key, first!]));
  const byChannel = Map.groupBy(byKey.values(), ({ channelId }) => channelId);
  const taken = new Set([...byKey.keys(), ...channels.map(({ feedId }) => feedId.toLowerCase())]);
  return channels.flatMap((channel) => {
    const rival = byKey.get(channel.feedId.toLowerCase());
    const aliases = (byChannel.get(channel.id) ?? [])
      // With no id a player goes by the name, which the channel may already have.
      .filter(
        (entry) => entry === rival || entry.tvgId !== null || playerKey(entry) !== channel.name.toLowerCase(),
      )
      .map((entry) => ({
        ...channel,
        feedId: playerId(entry),
        name: entry.tvgId === null && entry !== rival ? playerId(entry) : channel.name,
        number: channel.number ?? entry.number,
      }));
    if (rival?.channelId === channel.id) return aliases;
    const feedId = rival ? firstFree(channel.feedId, (id) => taken.has(id.toLowerCase())) : channel.feedId;
    taken.add(feedId.toLowerCase());
    return [{ ...channel, feedId }, ...aliases];
  });
}

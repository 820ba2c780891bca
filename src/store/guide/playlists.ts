import { TidemarkError } from '../../error.ts';
import { Repository } from '../database.ts';
import { type EntryMatch, matchEntries, playerKey, type PlaylistEntry } from './playlist-matching.ts';

export interface Playlist {
  id: number;
  name: string;
  entryCount: number;
  matchedCount: number;
}

export interface MatchedEntry extends PlaylistEntry, EntryMatch {
  id: number;
  playlistId: number;
  /** The channel's name. */
  channel: string | null;
}

interface EntryRow extends PlaylistEntry {
  id: number;
  playlistId: number;
  isChosen: number;
  chosenId: number | null;
}

interface StationIdRow {
  channelId: number;
  feedId: string;
  xmltvId: string;
  channel: string;
  name: string;
}

/** Entries are matched as they are read, so that a channel that is added or renamed later is found too. */
export class Playlists extends Repository {
  all(): Playlist[] {
    const byPlaylist = Map.groupBy(this.entries(), ({ playlistId }) => playlistId);
    return this.database
      .all<Pick<Playlist, 'id' | 'name'>>('SELECT id, name FROM playlists ORDER BY id')
      .map(({ id, name }) => {
        const entries = byPlaylist.get(id) ?? [];
        const matchedCount = entries.filter(({ channelId }) => channelId !== null).length;
        return { id, name, entryCount: entries.length, matchedCount };
      });
  }

  /** Of one playlist, or of all. */
  entries(playlistId?: number): MatchedEntry[] {
    if (playlistId === undefined) return this.#matched(this.#rows());
    if (!this.database.get('SELECT 1 FROM playlists WHERE id = ?', playlistId)) {
      throw new TidemarkError('not_found', `There is no playlist ${playlistId}.`);
    }
    return this.entries().filter((entry) => entry.playlistId === playlistId);
  }

  /** How entries would be matched if they were stored. */
  preview(entries: PlaylistEntry[]): MatchedEntry[] {
    const rows = entries.map((entry) => ({ ...entry, id: 0, playlistId: 0, isChosen: 0, chosenId: null }));
    return this.#matched([...this.#rows(), ...rows]).slice(-rows.length);
  }

  /** Adds a playlist, or replaces the entries of one. What the user chose for an id holds. */
  save(id: number | undefined, name: string, entries: PlaylistEntry[]): number {
    const playlistId = id ?? this.database.insert('INSERT INTO playlists (name) VALUES (?)', name);
    const chosen = this.database.all<PlaylistEntry & { channelId: number | null }>(
      'SELECT name, tvg_id AS tvgId, tvg_name AS tvgName, channel_id AS channelId FROM playlist_entries WHERE is_chosen',
    );
    const choices = new Map(chosen.map((entry) => [playerKey(entry), entry.channelId]));
    this.database.run('DELETE FROM playlist_entries WHERE playlist_id = ?', playlistId);
    for (const entry of entries) {
      const channelId = choices.get(playerKey(entry));
      this.database.run(
        `INSERT INTO playlist_entries (playlist_id, name, tvg_id, tvg_name, number, is_chosen, channel_id)
         VALUES (@playlistId, @name, @tvgId, @tvgName, @number, @isChosen, @channelId)`,
        { ...entry, playlistId, channelId, isChosen: Number(channelId !== undefined) },
      );
    }
    return playlistId;
  }

  /** Sets the channel of an entry and of all with its id, and returns them. */
  choose(entryId: number, channelId: number | null): MatchedEntry[] {
    const rows = this.#rows();
    const entry = rows.find(({ id }) => id === entryId);
    if (!entry) throw new TidemarkError('not_found', `There is no playlist entry ${entryId}.`);
    const isAlike = (other: PlaylistEntry): boolean => playerKey(other) === playerKey(entry);
    for (const { id } of rows.filter(isAlike)) {
      this.database.run(
        'UPDATE playlist_entries SET is_chosen = 1, channel_id = ? WHERE id = ?',
        channelId,
        id,
      );
    }
    return this.entries().filter(isAlike);
  }

  remove(id: number): void {
    if (this.database.run('DELETE FROM playlists WHERE id = ?', id) === 0) {
      throw new TidemarkError('not_found', `There is no playlist ${id}.`);
    }
  }

  #rows(): EntryRow[] {
    return this.database.all(
      `SELECT e.id, playlist_id AS playlistId, e.name, tvg_id AS tvgId, tvg_name AS tvgName, e.number,
         is_chosen AS isChosen, coalesce(merged_into, c.id) AS chosenId
       FROM playlist_entries e LEFT JOIN channels c ON c.id = channel_id ORDER BY playlist_id, e.id`,
    );
  }

  /** One feed serves all playlists, so an id that several have is matched once. */
  #matched(rows: EntryRow[]): MatchedEntry[] {
    if (rows.length === 0) return [];
    const stations = Map.groupBy(
      this.database.all<StationIdRow>(
        `SELECT channel_id AS channelId, feed_id AS feedId, coalesce(xmltv_id, s.key) AS xmltvId,
           channel_name AS channel, s.name
         FROM shown_stations s JOIN channels c ON c.id = channel_id ORDER BY priority`,
      ),
      ({ channelId }) => channelId,
    );
    const candidates = [...stations].map(([id, own]) => ({
      id,
      ids: own.flatMap(({ feedId, xmltvId }) => [feedId, xmltvId]),
      names: own.flatMap(({ channel, name }) => [channel, name]),
    }));
    const matches = matchEntries(rows, candidates);
    return rows.map(({ isChosen, chosenId, ...entry }) => {
      const { channelId, by } = isChosen
        ? { channelId: chosenId, by: 'choice' as const }
        : matches.get(playerKey(entry))!;
      const station = channelId === null ? undefined : stations.get(channelId)?.[0];
      return { ...entry, channelId: station?.channelId ?? null, channel: station?.channel ?? null, by };
    });
  }
}

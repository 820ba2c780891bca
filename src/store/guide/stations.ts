import { TidemarkError } from '../../error.ts';
import { Repository } from '../database.ts';
import { channelKey } from './channel-key.ts';
import type { Station, StationName } from './channel.ts';
import { channelChoicesOf, SELECT_STATIONS } from './channels.ts';
import { FeedIds } from './feed-ids.ts';
import { type Listed, recogniseStations, type TitledShowing } from './recognition.ts';

/** Stations went from one channel to another. */
export interface ChannelMove {
  from: number;
  to: number;
  /** Whether `from` has none left. */
  isEmptied: boolean;
}

interface StationRow extends Station {
  key: string;
  xmltvId: string | null;
  homeId: number | null;
}
const SELECT_STATION_ROWS = `SELECT id, lineup_id AS lineupId, channel_id AS channelId, name, key,
  xmltv_id AS xmltvId, home_id AS homeId FROM stations`;
/** The form that the XMLTV DTD asks for, as in "one.bbc.co.uk". Such an id means the same in every feed. */
const DOMAIN_LIKE_ID = /^[a-z\d-]+(?:\.[a-z\d-]+)*\.[a-z][a-z\d-]*$/i;

/** Which channel each station of a lineup belongs to. */
export class Stations extends Repository {
  of(lineupId: number): Station[] {
    return this.database.all(`${SELECT_STATIONS} WHERE lineup_id = ? ORDER BY id`, lineupId);
  }

  /** Makes a station part of another channel, or with null a channel of its own. */
  move(stationId: number, channelId: number | null): ChannelMove | undefined {
    const station = this.database.get<StationRow>(
      `${SELECT_STATION_ROWS} WHERE id = (SELECT id FROM shown_stations WHERE id = ?)`,
      stationId,
    );
    if (!station) throw new TidemarkError('not_found', `There is no station ${stationId}.`);
    const from = station.channelId;
    const others = this.database.all<StationRow>(
      `${SELECT_STATION_ROWS} WHERE channel_id = ? AND id <> ? ORDER BY id`,
      from,
      stationId,
    );
    if (channelId === from) return undefined;
    if (channelId === null) {
      if (others.length === 0) return undefined;
      // The channel, and so its exported id, stays with the station that it was made for.
      return this.#split(station.homeId === from ? others : [station]);
    }
    if (!this.database.get('SELECT 1 FROM stations WHERE channel_id = ?', channelId)) {
      throw new TidemarkError('not_found', `There is no channel ${channelId}.`);
    }
    if (this.#carries(station.lineupId, channelId)) {
      throw new TidemarkError(
        'invalid',
        'One source carries both of these channels, so they cannot be the same.',
      );
    }
    this.database.run('UPDATE stations SET channel_id = ? WHERE id = ?', channelId, stationId);
    const isEmptied = !this.database.get('SELECT 1 FROM shown_stations WHERE channel_id = ?', from);
    if (isEmptied) this.#absorb(from, channelId, others);
    return { from, to: channelId, isEmptied };
  }

  /** The id of each listed station, by its key. One that is new joins a channel. */
  idsFor(lineupId: number, listed: Listed): Map<string, number> {
    const rows = this.database.all<StationRow>(`${SELECT_STATION_ROWS} WHERE lineup_id = ?`, lineupId);
    const known = new Map(rows.map(({ key, id }) => [key, id]));
    const pairs = new Map(
      recogniseStations(listed, this.listedIn(lineupId)).map(({ key, knownKey }) => [key, knownKey]),
    );
    const changed = [...listed.names].filter(([key]) => pairs.get(key) !== key);
    // A key may pass from one station to another, so all are freed before any is taken.
    const free = 'UPDATE stations SET key = char(10) || id WHERE lineup_id = ? AND key = ?';
    for (const [key] of changed) this.database.run(free, lineupId, key);
    const ids = new Map([...pairs].map(([key, knownKey]) => [key, known.get(knownKey)!]));
    for (const [key, named] of changed) {
      if (ids.has(key)) this.database.run('UPDATE stations SET key = ? WHERE id = ?', key, ids.get(key));
      else ids.set(key, this.#addStation(lineupId, key, named));
    }
    return ids;
  }

  /** The stations that a lineup has, and what they show. */
  listedIn(lineupId: number): Listed {
    const rows = this.database.all<StationRow>(
      `${SELECT_STATION_ROWS} WHERE lineup_id = ? ORDER BY ends_at DESC`,
      lineupId,
    );
    const showings = (key: string): TitledShowing[] =>
      this.database.all(
        `SELECT start, title, description FROM programmes
         WHERE station_id = (SELECT id FROM stations WHERE lineup_id = ? AND key = ?) AND removed_in IS NULL
         ORDER BY start`,
        lineupId,
        key,
      );
    return {
      names: new Map(rows.map(({ key, name }) => [key, { name, isOwn: true }])),
      showingsOf: (keys) => new Map(keys.map((key) => [key, showings(key)])),
    };
  }

  /** Stores what a source now says of a station. */
  describe(stationId: number, { name, number, logo, xmltvId, xmltv }: StationName): void {
    // A source that is added later will know the channel by its new name.
    this.database.run(
      `UPDATE OR IGNORE channels SET key = @key
       WHERE @key <> '' AND key NOT LIKE '#%' AND id = (SELECT home_id FROM stations WHERE id = @stationId AND name <> @name)`,
      { key: channelKey(name), stationId, name },
    );
    const sql = 'UPDATE stations SET name = ?, number = ?, logo = ?, xmltv_id = ?, xmltv = ? WHERE id = ?';
    this.database.run(sql, name, number, logo, xmltvId, xmltv, stationId);
  }

  /** Takes a source's other stations out of the guide. They keep their settings, in case they are chosen again. */
  keepOnly(sourceId: number, keys: string[]): void {
    const others = `SELECT s.id FROM stations s JOIN lineups l ON l.id = lineup_id
      WHERE source_id = @sourceId AND key NOT IN (SELECT value FROM json_each(@keys))`;
    const parameters = { sourceId, keys: JSON.stringify(keys) };
    this.database.run(`DELETE FROM programmes WHERE station_id IN (${others})`, parameters);
    this.database.run(`UPDATE stations SET ends_at = NULL WHERE id IN (${others})`, parameters);
  }

  /** What one source lists apart stays apart, however alike the names. */
  #addStation(lineupId: number, stationKey: string, { name, isOwn, xmltvId }: StationName): number {
    // A bare number is some site's own id for a channel.
    const key = isOwn && /\p{L}/u.test(name) ? channelKey(name) : '';
    const sharedId = DOMAIN_LIKE_ID.test(stationKey) ? stationKey : undefined;
    const joined = this.database
      .column<number>(
        `SELECT channel_id FROM stations WHERE key = @sharedId
         UNION ALL SELECT coalesce(merged_into, id) FROM channels WHERE feed_id = @sharedId COLLATE NOCASE
         UNION ALL SELECT coalesce(merged_into, id) FROM channels WHERE key = @key`,
        { sharedId, key },
      )
      .find((id) => !this.#carries(lineupId, id));
    const homeId = joined === undefined ? this.#create(lineupId, key, name, xmltvId ?? sharedId) : null;
    return this.database.insert(
      'INSERT INTO stations (lineup_id, key, name, channel_id, home_id) VALUES (?, ?, ?, ?, ?)',
      lineupId,
      stationKey,
      name,
      joined ?? homeId,
      homeId,
    );
  }

  /** A star on either channel is kept, and the whole is hidden only if both were. */
  #absorb(from: number, to: number, dormant: StationRow[]): void {
    for (const { id, lineupId } of dormant) {
      if (!this.#carries(lineupId, to))
        this.database.run('UPDATE stations SET channel_id = ? WHERE id = ?', to, id);
    }
    this.database.run(
      `UPDATE channels SET name = coalesce(name, @name), number = coalesce(number, @number),
         position = coalesce(position, @position),
         mark = CASE WHEN 'favourite' IN (mark, @mark) THEN 'favourite' WHEN mark = @mark THEN mark END
       WHERE id = @to`,
      { ...channelChoicesOf(this.database, from), to },
    );
    this.database.run('UPDATE channels SET merged_into = ? WHERE ? IN (id, merged_into)', to, from);
    this.database.run('UPDATE channels SET merged_into = NULL WHERE id = ?', to);
  }

  /** Stations that were matched by hand go back to the channel that they had, with its id, name and number. */
  #split(leaving: StationRow[]): ChannelMove {
    const { channelId: from, lineupId, name, key, xmltvId } = leaving[0]!;
    const isVacant = 'SELECT 1 FROM channels WHERE id = ? AND merged_into IS NOT NULL';
    let to = leaving.find(({ homeId }) => this.database.get(isVacant, homeId))?.homeId;
    if (to == null) {
      to = this.#create(lineupId, '', name, xmltvId ?? (DOMAIN_LIKE_ID.test(key) ? key : undefined));
      this.database.run('UPDATE stations SET home_id = ? WHERE id = ?', to, leaving[0]!.id);
    }
    for (const { id } of leaving)
      this.database.run('UPDATE stations SET channel_id = ? WHERE id = ?', to, id);
    this.database.run(
      `UPDATE channels SET merged_into = NULL, mark = coalesce(@mark, mark), position = coalesce(position, @position)
       WHERE id = @to`,
      { ...channelChoicesOf(this.database, from), to },
    );
    this.database.run(
      'UPDATE channels SET name = nullif(name, @name), number = nullif(number, @number) WHERE id = @from',
      { ...channelChoicesOf(this.database, to), from },
    );
    return { from, to, isEmptied: false };
  }

  #carries(lineupId: number, channelId: number): boolean {
    const sql = 'SELECT 1 FROM stations INDEXED BY stations_channel WHERE lineup_id = ? AND channel_id = ?';
    return this.database.get(sql, lineupId, channelId) !== undefined;
  }

  #create(lineupId: number, key: string, name: string, xmltvId: string | undefined): number {
    const id = this.database.column<number>('SELECT coalesce(max(id), 0) + 1 FROM channels')[0]!;
    const isKeyFree = key !== '' && !this.database.get('SELECT 1 FROM channels WHERE key = ?', key);
    const feedId = new FeedIds(this.database).claim(lineupId, name, xmltvId);
    const sql = 'INSERT INTO channels (id, key, feed_id) VALUES (?, ?, ?)';
    return this.database.insert(sql, id, isKeyFree ? key : `#${id}`, feedId);
  }
}

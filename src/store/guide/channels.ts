import { TidemarkError } from '../../error.ts';
import { Repository } from '../database.ts';
import { indexWords } from '../search/index-text.ts';

export const CHANNEL_MARKS = ['favourite', 'hidden'] as const;

export interface Channel {
  id: number;
  name: string;
  /** Its id in XMLTV output. */
  feedId: string;
  /** The end of its last programme. */
  endsAt: number;
  mark: (typeof CHANNEL_MARKS)[number] | null;
}

/** A channel as one lineup carries it. */
export interface Station {
  id: number;
  lineupId: number;
  channelId: number;
  name: string;
}

export interface StationName {
  name: string;
  /** False when the source gave no name, so that the one in use says nothing of what the channel is. */
  isOwn: boolean;
}

const SELECT_STATIONS = 'SELECT id, lineup_id AS lineupId, channel_id AS channelId, name FROM shown_stations';
const PICTURE_QUALITIES = new Set(['sd', 'hd', 'fhd', 'uhd']);
const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
/** The form that the XMLTV DTD asks for, as in "one.bbc.co.uk". Such an id means the same in every feed. */
const DOMAIN_LIKE_ID = /^[a-z\d-]+(?:\.[a-z\d-]+)*\.[a-z][a-z\d-]*$/i;

/** The same for "North One HD" and "NORTH 1", and another for "North 1 +1". */
function channelKey(name: string): string {
  const words = indexWords(name.replaceAll('+', ' plus '));
  if (words.length > 1 && PICTURE_QUALITIES.has(words.at(-1)!)) words.pop();
  return words.map((word) => String(NUMBER_WORDS.indexOf(word) + 1 || word)).join('');
}

export class Channels extends Repository {
  /** In the order of their best lineup, and under the name that it uses. */
  all(): Channel[] {
    return this.database.all(
      `SELECT c.id, name, feed_id AS feedId, last_end AS endsAt, mark FROM (
         SELECT *, max(ends_at) OVER own AS last_end, row_number() OVER (own ORDER BY priority) AS place
         FROM shown_stations WINDOW own AS (PARTITION BY channel_id)
       ) s JOIN channels c ON c.id = channel_id WHERE place = 1 ORDER BY priority, s.id`,
    );
  }

  /** Those whose name is this, but for case, accents, spacing and picture quality. */
  named(name: string): Channel[] {
    const found = this.all().filter((channel) => channelKey(channel.name) === channelKey(name));
    if (found.length === 0)
      throw new TidemarkError('not_found', `The guide has no channel called "${name}".`);
    return found;
  }

  setMark(id: number, mark: Channel['mark']): void {
    if (this.database.run('UPDATE channels SET mark = ? WHERE id = ?', mark, id) === 0) {
      throw new TidemarkError('not_found', `There is no channel ${id}.`);
    }
  }

  stationsOf(lineupId: number): Station[] {
    return this.database.all(`${SELECT_STATIONS} WHERE lineup_id = ? ORDER BY id`, lineupId);
  }

  /** Makes a station part of another channel, or with null a channel of its own. */
  move(stationId: number, channelId: number | null): void {
    const station = this.database.get<Station>(`${SELECT_STATIONS} WHERE id = ?`, stationId);
    if (!station) throw new TidemarkError('not_found', `There is no station ${stationId}.`);
    if (channelId === station.channelId) return;
    if (channelId !== null && !this.database.get('SELECT 1 FROM channels WHERE id = ?', channelId)) {
      throw new TidemarkError('not_found', `There is no channel ${channelId}.`);
    }
    if (channelId !== null && this.#carries(station.lineupId, channelId)) {
      throw new TidemarkError(
        'invalid',
        'One source carries both of these channels, so they cannot be the same.',
      );
    }
    const target = channelId ?? this.#create('', station.name, undefined);
    this.database.run('UPDATE stations SET channel_id = ? WHERE id = ?', target, stationId);
  }

  /** The id of a lineup's station, which joins a channel when it is first seen. */
  stationFor(lineupId: number, key: string, named: StationName): number {
    const sql = 'SELECT id FROM stations WHERE lineup_id = ? AND key = ?';
    const [id] = this.database.column<number>(sql, lineupId, key);
    if (id !== undefined) return id;
    return this.database.insert(
      'INSERT INTO stations (lineup_id, key, name, channel_id) VALUES (?, ?, ?, ?)',
      lineupId,
      key,
      named.name,
      this.#channelFor(lineupId, key, named),
    );
  }

  /** What one source lists apart stays apart, however alike the names. */
  #channelFor(lineupId: number, stationKey: string, { name, isOwn }: StationName): number {
    // A bare number is some site's own id for a channel.
    const key = isOwn && /\p{L}/u.test(name) ? channelKey(name) : '';
    const xmltvId = DOMAIN_LIKE_ID.test(stationKey) ? stationKey : undefined;
    const alike = this.database.column<number>(
      'SELECT channel_id FROM stations WHERE key = ? UNION ALL SELECT id FROM channels WHERE key = ?',
      xmltvId,
      key,
    );
    return alike.find((id) => !this.#carries(lineupId, id)) ?? this.#create(key, name, xmltvId);
  }

  #carries(lineupId: number, channelId: number): boolean {
    const sql = 'SELECT 1 FROM stations INDEXED BY stations_channel WHERE lineup_id = ? AND channel_id = ?';
    return this.database.get(sql, lineupId, channelId) !== undefined;
  }

  #create(key: string, name: string, xmltvId: string | undefined): number {
    const id = this.database.column<number>('SELECT coalesce(max(id), 0) + 1 FROM channels')[0]!;
    const isFree = (column: 'key' | 'feed_id', value: string): boolean =>
      value !== '' && !this.database.get(`SELECT 1 FROM channels WHERE ${column} = ?`, value);
    const slug = channelKey(name).replace(/[^a-z\d]/g, '') || 'channel';
    const feedId = [xmltvId ?? '', `${slug}.tidemark`].find((wanted) => isFree('feed_id', wanted));
    return this.database.insert(
      'INSERT INTO channels (id, key, feed_id) VALUES (?, ?, ?)',
      id,
      isFree('key', key) ? key : `#${id}`,
      feedId ?? `${slug}.${id}.tidemark`,
    );
  }
}

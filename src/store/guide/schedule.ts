import { hash } from 'node:crypto';
import { TidemarkError } from '../../error.ts';
import { DAY } from '../../time-units.ts';
import { Repository } from '../database.ts';
import { seriesExpression, seriesKey, seriesOf, type Showing, SHOWING_COLUMNS } from './identity.ts';
import {
  firstIdAt,
  PROGRAMME_COLUMNS,
  type SelectedProgramme,
  type TimeRange,
  type StoredProgramme,
  toProgramme,
} from './programme.ts';
import { LONGEST_PROGRAMME_MS } from './tags.ts';

const SELECT = `SELECT ${PROGRAMME_COLUMNS} FROM lineup_programmes p`;

/** A row of a lineup, whether or not the guide shows it. */
export interface LineupRow extends Showing {
  id: number;
  stationId: number;
  lineupId: number;
  sourceId: number | null;
  seenAt: number;
  /** Whether its lineup's latest edition added it. */
  isLatest: 0 | 1;
  /** False when that edition removed it. */
  isLive: 0 | 1;
  isShown: 0 | 1;
}

const ENTRY_COLUMNS = `p.id, station_id AS stationId, lineup_id AS lineupId, source_id AS sourceId,
  channel_id AS channelId, seen_at AS seenAt, added_in = edition AS isLatest, ${SHOWING_COLUMNS}`;

/** The merged guide, by channel and time. */
export class Schedule extends Repository {
  get(id: number): StoredProgramme {
    const programme = this.find(id);
    if (!programme)
      throw new TidemarkError('not_found', `There is no programme ${id}; the guide may have changed.`);
    return programme;
  }

  find(id: number | null): StoredProgramme | undefined {
    return this.#select(`${SELECT} WHERE p.id = ?`, id)[0];
  }

  /** What is on at any moment of the span, by channel and then time. */
  during(channelIds: number[], { from, until }: TimeRange): StoredProgramme[] {
    return this.#select(
      `SELECT ${PROGRAMME_COLUMNS} FROM json_each(?) wanted CROSS JOIN lineup_programmes p ON channel_id = wanted.value
       WHERE start >= ? AND start < ? AND ends > ? AND NOT outranked ORDER BY wanted.key, start`,
      JSON.stringify(channelIds),
      from - LONGEST_PROGRAMME_MS,
      until,
      from,
    );
  }

  /** What the guide shows as starting in the span. */
  entriesOn(channelId: number, { from, until }: TimeRange): LineupRow[] {
    const sql = `SELECT ${ENTRY_COLUMNS}, 1 AS isLive, 1 AS isShown FROM lineup_programmes p
      WHERE channel_id = ? AND start >= ? AND start < ? AND NOT outranked ORDER BY start`;
    return this.database.all(sql, channelId, from, until);
  }

  /** Every lineup's, in order of time, with those that its latest edition removed until they are pruned. */
  entriesOfSeries(title: string, from: number): LineupRow[] {
    const sql = `SELECT ${ENTRY_COLUMNS}, coalesce(removed_in > edition, 1) AS isLive,
        EXISTS (SELECT 1 FROM lineup_programmes WHERE id = p.id AND NOT outranked) AS isShown
      FROM programme_words(?) w CROSS JOIN programmes p ON p.id = w.rowid CROSS JOIN shown_stations s ON s.id = station_id
      WHERE w.rowid >= CAST(? AS INTEGER) AND added_in <= edition AND coalesce(removed_in >= edition, 1)
      ORDER BY w.rowid`;
    const key = seriesKey(title);
    return this.database
      .all<LineupRow>(sql, seriesExpression(title), firstIdAt(from))
      .filter((entry) => seriesOf(entry) === key);
  }

  favouriteChannelIds(): number[] {
    return this.database.column(`SELECT id FROM channels WHERE mark = 'favourite'`);
  }

  /** Changes whenever a lineup does, or their order, or the stations that make a channel. */
  arrangement(): string {
    const [stations] = this.database.column<string | null>(
      `SELECT group_concat(concat_ws(' ', id, channel_id, priority, edition)) FROM shown_stations`,
    );
    return stations ? hash('sha1', stations) : '';
  }

  /** All of a channel, merged from every lineup, or only from these sources. */
  whole(channelId: number, sourceIds?: number[]): StoredProgramme[] {
    if (!sourceIds)
      return this.#select(`${SELECT} WHERE channel_id = ? AND NOT outranked ORDER BY start`, channelId);
    const sql = `SELECT id FROM shown_stations
      WHERE channel_id = ? AND source_id IN (SELECT value FROM json_each(?)) ORDER BY priority`;
    let merged: StoredProgramme[] = [];
    for (const stationId of this.database.column<number>(sql, channelId, JSON.stringify(sourceIds))) {
      const own = this.#select(
        `${SELECT} WHERE station_id = ? AND NOT (? AND p.id IN copies) ORDER BY start`,
        stationId,
        merged.length,
      );
      const [from, until] = [merged[0]?.start ?? Infinity, merged.at(-1)?.ends ?? Infinity];
      merged = [
        ...own.filter(({ ends }) => ends <= from),
        ...merged,
        ...own.filter(({ start }) => start >= until),
      ];
    }
    return merged;
  }

  /** The first start of each day, in UTC, on which some programme starts. */
  dayStarts(): number[] {
    const sql = 'SELECT start FROM programmes WHERE id >= ? ORDER BY id LIMIT 1';
    const starts: number[] = [];
    let [start] = this.database.column<number>(sql, -Infinity);
    while (start !== undefined) {
      starts.push(start);
      [start] = this.database.column<number>(sql, firstIdAt((Math.floor(start / DAY) + 1) * DAY));
    }
    return starts;
  }

  #select(sql: string, ...parameters: unknown[]): StoredProgramme[] {
    return this.database.all<SelectedProgramme>(sql, ...parameters).map(toProgramme);
  }
}

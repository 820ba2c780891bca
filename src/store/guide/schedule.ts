import { TidemarkError } from '../../error.ts';
import { Repository } from '../database.ts';
import {
  DAY_MS,
  firstIdAt,
  PROGRAMME_COLUMNS,
  type SelectedProgramme,
  type Span,
  type StoredProgramme,
  toProgramme,
} from './programme.ts';
import { LONGEST_PROGRAMME_MS } from './tags.ts';

const SELECT = `SELECT ${PROGRAMME_COLUMNS} FROM lineup_programmes p`;

/** The merged guide, by channel and time. */
export class Schedule extends Repository {
  get(id: number): StoredProgramme {
    const [programme] = this.#select(`${SELECT} WHERE p.id = ?`, id);
    if (!programme)
      throw new TidemarkError('not_found', `There is no programme ${id}; the guide may have changed.`);
    return programme;
  }

  /** What is on at any moment of the span, by channel and then time. */
  during(channelIds: number[], { from, until }: Span): StoredProgramme[] {
    return this.#select(
      `SELECT ${PROGRAMME_COLUMNS} FROM json_each(?) wanted CROSS JOIN lineup_programmes p ON channel_id = wanted.value
       WHERE start >= ? AND start < ? AND ends > ? AND NOT outranked ORDER BY wanted.key, start`,
      JSON.stringify(channelIds),
      from - LONGEST_PROGRAMME_MS,
      until,
      from,
    );
  }

  /** With `seenSince`, only the titles that were first seen at their time since then. */
  starting(channelId: number, { from, until }: Span, seenSince: number = -Infinity): StoredProgramme[] {
    const sql = `${SELECT} WHERE channel_id = ? AND start >= ? AND start < ? AND seen_at >= ? AND NOT outranked
      ORDER BY start`;
    return this.#select(sql, channelId, from, until, seenSince);
  }

  /** All of a channel, merged from every lineup, or only from these sources. */
  whole(channelId: number, sourceIds?: number[]): StoredProgramme[] {
    if (!sourceIds) return this.starting(channelId, { from: -Infinity, until: Infinity });
    const sql = `SELECT id FROM shown_stations
      WHERE channel_id = ? AND source_id IN (SELECT value FROM json_each(?)) ORDER BY priority`;
    let merged: StoredProgramme[] = [];
    for (const stationId of this.database.column<number>(sql, channelId, JSON.stringify(sourceIds))) {
      const own = this.#select(`${SELECT} WHERE station_id = ? ORDER BY start`, stationId);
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
      [start] = this.database.column<number>(sql, firstIdAt((Math.floor(start / DAY_MS) + 1) * DAY_MS));
    }
    return starts;
  }

  #select(sql: string, ...parameters: unknown[]): StoredProgramme[] {
    return this.database.all<SelectedProgramme>(sql, ...parameters).map(toProgramme);
  }
}

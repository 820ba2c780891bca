import { Repository } from '../database.ts';
import { type Showing, SHOWING_COLUMNS } from './identity.ts';

/** A showing that a follow, a saved search or a calendar event refers to, as it was last known. */
export interface TrackedShowing extends Showing {
  id: number;
  /** Null while the guide does not list it. */
  programmeId: number | null;
  status: 'listed' | 'unlisted' | 'dropped';
  stationId: number | null;
  lineupId: number | null;
  sourceId: number | null;
  channel: string;
  /** The start that its reminder gave. */
  remindedFor: number | null;
  isFollowed: 0 | 1;
  /** Whether it left its place while a page failed, and so may be on that page. */
  isMissing: 0 | 1;
}

/** Its channel is its station's, which may have been matched with another since. */
const SELECT = `
  SELECT p.id, programme_id AS programmeId, status, station_id AS stationId, lineup_id AS lineupId,
    (SELECT source_id FROM lineups WHERE id = lineup_id) AS sourceId,
    coalesce(s.channel_id, p.channel_id) AS channelId, channel, reminded_for AS remindedFor, ${SHOWING_COLUMNS},
    p.id IN (SELECT showing_id FROM follows) AS isFollowed,
    status = 'unlisted' AND EXISTS (SELECT 1 FROM shown_stations WHERE id = p.station_id) AS isMissing
  FROM tracked_showings p LEFT JOIN stations s ON s.id = station_id`;

const COPIED = `station_id, channel_id, channel, start, ends, title,
  episode, season, episode_number, episode_title, episode_id, category, year, airing`;

export class TrackedShowings extends Repository {
  get(id: number): TrackedShowing {
    return this.database.get(`${SELECT} WHERE p.id = ?`, id)!;
  }

  ofProgramme(programmeId: number): TrackedShowing | undefined {
    return this.database.get(`${SELECT} WHERE programme_id = ?`, programmeId);
  }

  /** The id of a programme's tracked showing, which is made if there is none. */
  track(programmeId: number): number {
    const [id] = this.database.column<number>(
      'SELECT id FROM tracked_showings WHERE programme_id = ?',
      programmeId,
    );
    // A showing that has moved away keeps the key of its first slot.
    const sql = `INSERT INTO tracked_showings (programme_id, ${COPIED}, event_key)
      SELECT id, ${COPIED}, iif(key IN (SELECT event_key FROM tracked_showings), key || random(), key)
      FROM (SELECT *, format('%d %d %s', channel_id, start, title) AS key FROM lineup_programmes WHERE id = ?)`;
    return id ?? this.database.insert(sql, programmeId);
  }

  /** In the order in which they were found. */
  matchesOf(searchId: number): TrackedShowing[] {
    const sql = `${SELECT} JOIN search_matches ON showing_id = p.id WHERE search_id = ? ORDER BY showing_id`;
    return this.database.all(sql, searchId);
  }

  reminded(): TrackedShowing[] {
    return this.database.all(
      `${SELECT} WHERE reminded_for IS NOT NULL AND status != 'dropped' ORDER BY start`,
    );
  }

  /** Those that end after the instant and are not shown, with every follow that was dropped, and all of some stations. */
  unsettled(instant: number, stationIds: number[]): TrackedShowing[] {
    return this.database.all(
      `${SELECT} WHERE ends > @instant AND (
         station_id IN (SELECT value FROM json_each(@stationIds))
         OR NOT EXISTS (SELECT 1 FROM lineup_programmes WHERE id = p.programme_id AND NOT outranked))
       UNION ALL ${SELECT} WHERE ends <= @instant AND isFollowed AND status = 'dropped'`,
      { instant, stationIds: JSON.stringify(stationIds) },
    );
  }

  /** Those that end after the instant. */
  missing(instant: number): TrackedShowing[] {
    return this.database.all(`${SELECT} WHERE ends > ? AND isMissing`, instant);
  }

  release(id: number, status: TrackedShowing['status']): void {
    this.database.run('UPDATE tracked_showings SET programme_id = NULL, status = ? WHERE id = ?', status, id);
  }

  /** Where another is already that programme's, the two become one: the followed one, or else the older. */
  bind(showing: TrackedShowing, programmeId: number): void {
    const holder = this.ofProgramme(programmeId);
    const [kept, absorbed] = [showing, ...(holder ? [holder] : [])].toSorted(
      (a, b) => b.isFollowed - a.isFollowed || a.id - b.id,
    );
    if (absorbed) this.#absorb(kept!.id, absorbed);
    this.database.run(
      `UPDATE tracked_showings SET programme_id = @programmeId, status = 'listed',
         (${COPIED}) = (SELECT ${COPIED} FROM lineup_programmes WHERE id = @programmeId)
       WHERE id = @id`,
      { id: kept!.id, programmeId },
    );
  }

  moveToChannel(from: number, to: number): void {
    this.database.run('UPDATE tracked_showings SET channel_id = ? WHERE channel_id = ?', to, from);
  }

  markReminded(id: number): void {
    this.database.run('UPDATE tracked_showings SET reminded_for = start WHERE id = ?', id);
  }

  /** The earliest reminder that its follow or a saved search asks for. */
  remindMinutes(id: number): number | null {
    const sql = `SELECT max(remind_minutes) FROM (
      SELECT remind_minutes FROM follows WHERE showing_id = @id UNION ALL
      SELECT remind_minutes FROM search_matches JOIN saved_searches s ON s.id = search_id WHERE showing_id = @id)`;
    return this.database.column<number | null>(sql, { id })[0]!;
  }

  wasExported(id: number): boolean {
    const sql = 'SELECT 1 FROM tracked_showings WHERE id = ? AND event_hash IS NOT NULL';
    return this.database.get(sql, id) !== undefined;
  }

  /** Its calendar event's sequence rises when the event is not what was last exported. */
  noteExport(id: number, hash: string): { key: string; sequence: number } {
    return this.database.get(
      `UPDATE tracked_showings SET sequence = sequence + coalesce(event_hash != @hash, 0), event_hash = @hash
       WHERE id = @id RETURNING event_key AS key, sequence`,
      { id, hash },
    )!;
  }

  #absorb(id: number, { id: other, remindedFor }: TrackedShowing): void {
    const parameters = { id, other, remindedFor };
    for (const sql of [
      'UPDATE OR IGNORE search_matches SET showing_id = @id WHERE showing_id = @other',
      `UPDATE follows SET remind_minutes = (SELECT max(remind_minutes) FROM follows WHERE showing_id IN (@id, @other))
       WHERE showing_id = @id`,
      'UPDATE tracked_showings SET reminded_for = coalesce(reminded_for, @remindedFor) WHERE id = @id',
      'DELETE FROM tracked_showings WHERE id = @other',
    ]) {
      this.database.run(sql, parameters);
    }
  }
}

import { DAY, HOUR } from '../../time-units.ts';
import type { Database } from '../database.ts';
import { distance, pairShowings, SAME_EDITION_MS, type Showing, SHOWING_COLUMNS } from './identity.ts';
import type { TimeRange } from './programme.ts';
import { LEAD_IN_MS } from './replacement.ts';

export interface Edition {
  lineupId: number;
  edition: number;
  /** The time that the check covers, by station. */
  coverage: Map<number, TimeRange[]>;
  isWhole: boolean;
  now: number;
}

interface StationShowing extends Showing {
  id: number;
  stationId: number;
  isAdded: 0 | 1;
}

/** A wrong zone is off by less than this. Further, and a daily schedule would look like yesterday's, shifted. */
const FURTHEST_SHIFT_MS = 22 * HOUR;
const LEAST_SHIFTED = 0.7;
const FEWEST_SHIFTED_TITLES = 3;

const ROWS = `SELECT p.id, station_id AS stationId, channel_id AS channelId, added_in = @edition AS isAdded,
  ${SHOWING_COLUMNS} FROM programmes p CROSS JOIN stations s ON s.id = station_id WHERE station_id = @stationId`;

/** Each row's slot, had it started `shift` later. */
function slotsOf(rows: StationShowing[], shift: number = 0): string[] {
  return rows.map(({ start, title, episode }) => `${start + shift} ${title} ${episode}`);
}

/** How much later nearly all of a station's programmes now start, as when its zone was corrected. */
function shiftOf(before: StationShowing[], after: StationShowing[]): number | undefined {
  const shifts = after
    .slice(0, FEWEST_SHIFTED_TITLES)
    .flatMap(({ start, title }) =>
      before.filter((row) => row.title === title).map((row) => start - row.start),
    )
    .filter((shift) => shift !== 0 && Math.abs(shift) <= FURTHEST_SHIFT_MS);
  const slots = new Set(slotsOf(before));
  return [...new Set(shifts)]
    .toSorted((a, b) => Math.abs(a) - Math.abs(b))
    .find((shift) => {
      const isShifted = slotsOf(after, -shift).map((slot) => slots.has(slot));
      const titles = after.filter((_, index) => isShifted[index]).map(({ title }) => title);
      return titles.length >= LEAST_SHIFTED * after.length && new Set(titles).size >= FEWEST_SHIFTED_TITLES;
    });
}

/**
 * A check leaves alone what lies outside the time that it covers, so that a failed page erases nothing.
 * This finds those of such leftovers that the check now lists at another time or on another channel.
 */
export class Leftovers {
  /** By station, for those whose programmes all moved by the same time. */
  readonly shifts = new Map<number, number>();
  readonly #database: Database;
  readonly #edition: Edition;
  readonly #stale = new Set<StationShowing>();
  /** Showings that are new to the guide, and whose old place is not known. */
  readonly #arrivals = new Set<StationShowing>();
  /** Those of them that change hours which were listed before. In new hours, the same episode is a repeat. */
  readonly #revisions = new Set<StationShowing>();
  readonly #departures: StationShowing[] = [];

  constructor(database: Database, edition: Edition) {
    this.#database = database;
    this.#edition = edition;
  }

  /** Gives the ids of the stale ones. It only reads, and yields after each station. */
  *findStale(): Generator<void, number[]> {
    const { lineupId, edition, now } = this.#edition;
    if (edition === 1) return [];
    const stations = this.#database.all<{ id: number; endsAt: number | null }>(
      'SELECT id, ends_at AS endsAt FROM stations WHERE lineup_id = ?',
      lineupId,
    );
    const coming = new Map(stations.map(({ id }) => [id, this.#leftovers(id, now)]));
    const hasComing = [...coming.values()].some((rows) => rows.length > 0);
    for (const { id, endsAt } of stations) {
      if (this.#edition.coverage.has(id)) this.#compare(id, endsAt ?? -Infinity, coming.get(id)!, hasComing);
      yield;
    }
    this.#findFarMoves([...coming.values()].map((rows) => rows.filter((row) => !this.#stale.has(row))));
    return [...this.#stale].map(({ id }) => id);
  }

  #rows(stationId: number, condition: string, span: TimeRange): StationShowing[] {
    const sql = `${ROWS} AND start >= @from AND start < @until AND ${condition} ORDER BY start`;
    return this.#database.all(sql, { stationId, edition: this.#edition.edition, ...span });
  }

  #leftovers(stationId: number, from: number, until: number = Infinity): StationShowing[] {
    const covered = (this.#edition.coverage.get(stationId) ?? []).toSorted((a, b) => a.from - b.from);
    const rows: StationShowing[][] = [];
    for (const span of [...covered, { from: Infinity, until: Infinity }]) {
      const gap = { from, until: Math.min(span.from, until) };
      if (gap.from < gap.until) rows.push(this.#rows(stationId, 'removed_in IS NULL', gap));
      from = Math.max(from, span.until);
    }
    return rows.flat();
  }

  /** Settles what can be settled within one station. */
  #compare(stationId: number, endedAt: number, coming: StationShowing[], isOpenToOthers: boolean): void {
    const { coverage, isWhole, now } = this.#edition;
    const parts = coverage.get(stationId)!;
    const front = Math.min(...parts.map(({ from }) => from));
    const span = { from: front - DAY, until: Infinity };
    const changed = this.#rows(stationId, '@edition IN (added_in, removed_in)', span);
    const [added, removed] = [changed.filter((row) => row.isAdded), changed.filter((row) => !row.isAdded)];
    const relisted = new Set(parts.filter((part) => this.#wasListed(stationId, part)));
    if (isWhole && relisted.size > 0) this.#findCutOpening(stationId, front, coming);
    if (added.length === 0) {
      if (isOpenToOthers) this.#departures.push(...removed);
      return;
    }

    const leftovers = [...this.#leftovers(stationId, span.from, now), ...coming];
    const isMostlyNew = 2 * added.length > this.#listedCount(stationId, parts, removed);
    if (isMostlyNew && this.#findShifted(stationId, span, added, removed, leftovers)) return;
    if (leftovers.length === 0 && !isOpenToOthers) return;

    const isNear = (from: StationShowing, to: StationShowing): boolean =>
      distance(from, to) <= SAME_EDITION_MS;
    const isRevision = ({ start }: StationShowing): boolean =>
      start < endedAt + LEAD_IN_MS && [...relisted].some(({ from, until }) => start >= from && start < until);
    const moves = pairShowings(removed, added, (from, to, isSame) => isSame || isNear(from, to));
    const arrivals = new Set(added).difference(new Set(moves.values()));
    // What has aired may be repeated at any time, so it has moved only if it is now listed close by.
    const mayHaveMoved = (from: StationShowing, to: StationShowing, isSame: boolean): boolean =>
      from.start >= now ? isSame || isNear(from, to) : distance(from, to) <= LEAD_IN_MS;
    for (const [from, to] of pairShowings(leftovers, [...arrivals].filter(isRevision), mayHaveMoved)) {
      this.#stale.add(from);
      arrivals.delete(to);
    }
    if (!isOpenToOthers) return;
    this.#departures.push(...removed.filter((row) => !moves.has(row)));
    for (const row of arrivals) {
      if (isRevision(row)) this.#revisions.add(row);
      if (isWhole || isRevision(row)) this.#arrivals.add(row);
    }
  }

  /** Returns whether the whole station has shifted. */
  #findShifted(
    stationId: number,
    span: TimeRange,
    added: StationShowing[],
    removed: StationShowing[],
    leftovers: StationShowing[],
  ): boolean {
    const leftIds = new Set(leftovers.map(({ id }) => id));
    const kept = this.#rows(stationId, 'added_in < @edition AND removed_in IS NULL', span);
    const listed = [...added, ...kept.filter(({ id }) => !leftIds.has(id))];
    const shift = shiftOf([...removed, ...kept], listed);
    if (shift === undefined) return false;
    this.shifts.set(stationId, shift);
    const slots = new Set(slotsOf(listed, -shift));
    for (const [index, slot] of slotsOf(leftovers).entries()) {
      if (slots.has(slot)) this.#stale.add(leftovers[index]!);
    }
    return true;
  }

  /** A listing that opened a little earlier last time, with programmes that are still to come, has lost them. */
  #findCutOpening(stationId: number, front: number, coming: StationShowing[]): void {
    const opening = coming.filter(({ start }) => start < front && start >= front - LEAD_IN_MS);
    if (opening.length === 0) return;
    const { start } = opening[0]!;
    if (this.#leftovers(stationId, start - LEAD_IN_MS, start).length > 0) return;
    for (const row of opening) this.#stale.add(row);
  }

  /** Moves to another channel, and moves into hours that are new. */
  #findFarMoves(comingByStation: StationShowing[][]): void {
    const explained = pairShowings(this.#departures, this.#arrivals, (_from, _to, isSame) => isSame);
    const pairs = pairShowings(
      comingByStation.flat(),
      this.#arrivals.difference(new Set(explained.values())),
      (from, to, isSame) =>
        isSame || (from.stationId === to.stationId && distance(from, to) <= SAME_EDITION_MS),
    );
    for (const coming of comingByStation) {
      // If other programmes around it were left over too, the check only covers later hours, and lists a repeat there.
      const haveAllMoved = this.#edition.isWhole && coming.every((row) => pairs.has(row));
      for (const row of coming)
        if (haveAllMoved || this.#revisions.has(pairs.get(row)!)) this.#stale.add(row);
    }
  }

  #wasListed(stationId: number, { from, until }: TimeRange): boolean {
    const sql = 'SELECT 1 FROM programmes WHERE station_id = ? AND start >= ? AND start < ? AND added_in < ?';
    return this.#database.get(sql, stationId, from, until, this.#edition.edition) !== undefined;
  }

  #listedCount(stationId: number, parts: TimeRange[], removed: StationShowing[]): number {
    const sql = 'SELECT count(*) FROM programmes WHERE station_id = ? AND start >= ? AND start < ?';
    const counts = parts.map(
      ({ from, until }) =>
        this.#database.column<number>(sql, stationId, from, until)[0]! -
        removed.filter(({ start }) => start >= from && start < until).length,
    );
    return counts.reduce((sum, count) => sum + count);
  }
}

import { randomUUID } from 'node:crypto';
import { TidemarkError } from '../../error.ts';
import type { Database } from '../database.ts';
import type { StationName } from './channel.ts';
import { Copies, type FoundCopies } from './copies.ts';
import type { Stations } from './stations.ts';
import type { Incoming } from './incoming.ts';
import { Leftovers } from './leftovers.ts';
import { Lineups } from './lineups.ts';
import {
  columnOf,
  DETAILS,
  endOf,
  firstIdAt,
  IDS_PER_MINUTE,
  idsDuring,
  type TimeRange,
  type StationProgramme,
} from './programme.ts';
import {
  type Changes,
  changesBetween,
  type ExistingProgramme,
  LEAD_IN_MS,
  wholeCoverage,
} from './replacement.ts';
import { searchTagsOf } from './tags.ts';
import { wordsOf } from './words.ts';

/** Enough to fill the word index's buffer, and few enough to keep other writers waiting only a moment. */
const BATCH_SIZE = 20_000;
/** So few are in memory at a time that they are collected young, which keeps the heap small. */
const STRETCH_SIZE = 200;
/** Rows in order of time go round all the stations, each of which has its own page of `programmes_station`. */
const CACHE_KILOBYTES = 24_000;

const SELECT_DETAILS = DETAILS.map((field) => `p.${columnOf(field)} AS ${field}`).join(', ');
const INSERT_ROW = `
  INSERT INTO programmes (id, station_id, added_in, seen_at, start, stop, ends, title, ${DETAILS.map(columnOf).join(', ')})
  VALUES (?, ?, ?, ?, ?, ?, ?, ?${', ?'.repeat(DETAILS.length)})`;
const INSERT_WORDS = `
  INSERT INTO programme_words (rowid, description, title, episode, category, people, tags) VALUES (?, ?, ?, ?, ?, ?, ?)`;

interface Stretch extends TimeRange {
  programmes: StationProgramme[];
}

export interface DraftPlan {
  lineupId: number;
  incoming: Incoming;
  nameOf: (station: string) => StationName;
  /** False when pages are missing. Then only what lies within each part of `incoming` is replaced. */
  isWhole: boolean;
  /** Whether a missing page may hold programmes, unlike that of a day that is not published yet. */
  hasFailedPage?: boolean;
  now: number;
}

/** The next edition of a lineup. Nothing of it shows until it is published, and a later draft undoes it. */
export class Draft {
  readonly lineupId: number;
  /** The programmes that are new in it were first seen at this time. */
  readonly begunAt: number;
  readonly hasFailedPage: boolean;
  /** By station, for those whose programmes all moved by the same time. */
  shifts = new Map<number, number>();
  /** Whether it adds or removes any programme. */
  hasChanges = false;
  /** Found ahead, so that publishing holds the lock only for a moment. */
  copies?: FoundCopies;
  readonly #database: Database;
  readonly #stations: Stations;
  readonly #plan: DraftPlan;
  readonly #token = randomUUID();
  readonly #coverageByStation = new Map<number, TimeRange[]>();
  readonly #namesByStation = new Map<number, StationName>();
  #edition = 0;

  constructor(database: Database, stations: Stations, plan: DraftPlan) {
    this.lineupId = plan.lineupId;
    this.begunAt = plan.now;
    this.hasFailedPage = plan.hasFailedPage ?? false;
    this.#database = database;
    this.#stations = stations;
    this.#plan = plan;
  }

  /** Writes the changes, in order of time. It yields after each batch, when no lock is held. */
  *write(onBatch?: (count: number) => void): Generator<void> {
    const followsAbandoned = this.#database.transaction(() => this.#claim());
    if (followsAbandoned) yield* this.#undoAbandoned();
    const stationIds = this.#database.transaction(() => this.#joinStations());
    const stretches = this.#stretches(stationIds);
    try {
      const writeBatch = (): boolean => this.#database.transaction(() => this.#writeBatch(stretches));
      while (this.#database.withCache(CACHE_KILOBYTES, writeBatch)) {
        onBatch?.(BATCH_SIZE);
        yield;
      }
    } finally {
      stretches.return(undefined);
    }
    yield* this.#removeStale();
    if (this.hasChanges) this.copies = yield* new Copies(this.#database).foresee(this.begunAt, this.lineupId);
  }

  /** Switches the edition in. Call it in a transaction. */
  publish(): void {
    const { lineupId, incoming, now } = this.#plan;
    this.#assertCurrent();
    for (const [id, named] of this.#namesByStation) {
      this.#stations.describe(id, named);
      this.#database.run(
        `UPDATE stations SET ends_at = (
           SELECT ends FROM programmes WHERE station_id = @id AND removed_in IS NULL ORDER BY start DESC LIMIT 1
         ) WHERE id = @id`,
        { id },
      );
    }
    this.#database.run(
      `UPDATE lineups SET edition = @edition, draft = NULL, updated_at = @now,
         priority = coalesce(priority, (SELECT max(priority) + 1 FROM lineups), 0),
         ends_at = latest.ends_at, reach = max(reach, latest.ends_at - @now)
       FROM (SELECT max(ends_at) AS ends_at FROM stations WHERE lineup_id = @lineupId) AS latest
       WHERE id = @lineupId`,
      {
        lineupId,
        now,
        edition: this.#edition,
      },
    );
    new Lineups(this.#database).noteCategories(lineupId, incoming.categories());
  }

  /** Returns whether another draft was begun and never published. */
  #claim(): boolean {
    const { edition, draft } = this.#database.get<{ edition: number; draft: string | null }>(
      'SELECT edition, draft FROM lineups WHERE id = ?',
      this.lineupId,
    )!;
    this.#edition = edition + 1;
    this.#database.run('UPDATE lineups SET draft = ? WHERE id = ?', this.#token, this.lineupId);
    return draft !== null;
  }

  *#undoAbandoned(): Generator<void> {
    for (const id of this.#database.column<number>(
      'SELECT id FROM stations WHERE lineup_id = ?',
      this.lineupId,
    )) {
      this.#database.transaction(() => {
        this.#assertCurrent();
        this.#database.run('DELETE FROM programmes WHERE station_id = ? AND added_in = ?', id, this.#edition);
        const restore = 'UPDATE programmes SET removed_in = NULL WHERE station_id = ? AND removed_in = ?';
        this.#database.run(restore, id, this.#edition);
      });
      yield;
    }
  }

  /** Returns the ids of the incoming stations, in their order. */
  #joinStations(): number[] {
    const { incoming, nameOf, isWhole } = this.#plan;
    const names = new Map([...incoming.stations.keys()].map((key) => [key, nameOf(key)]));
    const ids = this.#stations.idsFor(this.lineupId, {
      names,
      showingsOf: (keys) => incoming.showingsOf(keys),
    });
    return [...incoming.stations].map(([key, { coverage }]) => {
      const id = ids.get(key)!;
      const parts = [...coverage.values()];
      this.#coverageByStation.set(id, isWhole ? [wholeCoverage(parts)] : parts);
      this.#namesByStation.set(id, names.get(key)!);
      return id;
    });
  }

  #assertCurrent(): void {
    if (!this.#database.get('SELECT 1 FROM lineups WHERE id = ? AND draft = ?', this.lineupId, this.#token)) {
      throw new TidemarkError('failed', 'A later import of the same guide took over from this one.');
    }
  }

  #extent(): TimeRange {
    const extent = { from: Infinity, until: -Infinity };
    for (const { from, until } of [...this.#coverageByStation.values()].flat()) {
      extent.from = Math.min(extent.from, from - LEAD_IN_MS);
      extent.until = Math.max(extent.until, until);
    }
    return extent;
  }

  /** Cuts the time that the check covers into stretches, each with its incoming programmes. */
  *#stretches(stationIds: number[]): Generator<Stretch> {
    const { from, until } = this.#extent();
    let stretch: Stretch = { from, until, programmes: [] };
    for (const programme of this.#plan.incoming.sorted(stationIds)) {
      const { start } = programme;
      if (stretch.programmes.length >= STRETCH_SIZE && start !== stretch.programmes.at(-1)!.start) {
        yield { ...stretch, until: start };
        stretch = { from: start, until, programmes: [] };
      }
      stretch.programmes.push(programme);
    }
    yield stretch;
  }

  /** Returns whether there may be more to write. */
  #writeBatch(stretches: Iterator<Stretch>): boolean {
    this.#assertCurrent();
    const removedIds: number[][] = [];
    let count = 0;
    while (count < BATCH_SIZE) {
      const next = stretches.next();
      if (next.done) break;
      const { programmes, ...span } = next.value;
      const changes = changesBetween(
        this.#existing(span),
        programmes,
        this.#coverageByStation,
        this.#plan.now,
      );
      this.#insert(changes.added);
      removedIds.push(changes.removedIds);
      count += programmes.length;
    }
    this.#remove(removedIds.flat());
    return count >= BATCH_SIZE;
  }

  *#removeStale(): Generator<void> {
    const edition = { ...this.#plan, edition: this.#edition, coverage: this.#coverageByStation };
    const leftovers = new Leftovers(this.#database, edition);
    const ids = yield* leftovers.findStale();
    this.shifts = leftovers.shifts;
    if (ids.length === 0) return;
    this.#database.transaction(() => {
      this.#assertCurrent();
      this.#remove(ids);
    });
  }

  #remove(ids: number[]): void {
    this.hasChanges ||= ids.length > 0;
    const sql = 'UPDATE programmes SET removed_in = ? WHERE id IN (SELECT value FROM json_each(?))';
    this.#database.run(sql, this.#edition, JSON.stringify(ids));
  }

  #existing(span: TimeRange): ExistingProgramme[] {
    return this.#database.all(
      `SELECT p.id, station_id AS stationId, seen_at AS seenAt, start, stop, title, ${SELECT_DETAILS}
       FROM programmes p CROSS JOIN stations s ON s.id = station_id
       WHERE p.id >= @firstId AND p.id < @endId AND start >= @from AND start < @until
         AND lineup_id = @lineupId AND removed_in IS NULL`,
      { ...span, ...idsDuring(span), lineupId: this.lineupId },
    );
  }

  /** Ids must rise from row to row: FTS5 writes its buffer out whenever one falls. */
  #insert(programmes: Changes['added']): void {
    const insertRow = this.#database.statement(INSERT_ROW);
    const insertWords = this.#database.statement(INSERT_WORDS);
    this.hasChanges ||= programmes.length > 0;
    let id = -Infinity;
    for (const programme of programmes) {
      const { stationId, seenAt, start, stop, title } = programme;
      id = this.#nextId(id, start);
      const details = DETAILS.map((field) => programme[field]);
      insertRow.run(id, stationId, this.#edition, seenAt, start, stop, endOf(programme), title, ...details);
      insertWords.run(id, ...wordsOf(programme), searchTagsOf(this.lineupId, stationId, programme));
    }
  }

  #nextId(previous: number, start: number): number {
    const first = firstIdAt(start);
    const last = first + IDS_PER_MINUTE - 1;
    const sql = 'SELECT max(id) FROM programmes WHERE id BETWEEN ? AND ?';
    const taken = previous >= first ? previous : this.#database.column<number | null>(sql, first, last)[0];
    if (taken === last)
      throw new TidemarkError('limit', 'Over a million programmes start in the same minute.');
    return taken == null ? first : taken + 1;
  }
}

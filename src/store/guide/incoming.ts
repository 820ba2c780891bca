import Sqlite from 'better-sqlite3';
import { HOUR } from '../../time-units.ts';
import {
  DETAILS,
  endOf,
  parseList,
  type ProgrammeRow,
  type TimeRange,
  type StationProgramme,
} from './programme.ts';
import type { TitledShowing } from './recognition.ts';

export interface IncomingProgramme extends ProgrammeRow {
  /** The source's own name or id for the channel. */
  station: string;
}

export interface IncomingStation {
  /** Its place among the stations of this check. */
  index: number;
  /** The time that the check covers, by the part of the check that gave it. */
  coverage: Map<number, TimeRange>;
}

/** A next start that is further off than this is the other side of a hole in the guide. */
const LONGEST_IMPLIED_MS = 8 * HOUR;
const MOST_CATEGORIES = 10_000;
const CACHE_KILOBYTES = 16_000;

/** It walks an index: SQLite would sort whole rows in a memory-mapped file, as large as the feed. */
const SORTED = `
  SELECT station AS stationId, start,
    coalesce(stop, (
      SELECT min(start) FROM incoming
      WHERE station = p.station AND start > p.start AND start <= p.start + ${LONGEST_IMPLIED_MS}
    )) AS stop,
    title, ${DETAILS.join(', ')}
  FROM incoming p INDEXED BY by_time ORDER BY start`;

/**
 * The programmes of one check, as they arrive. They wait in a temporary database, which spills to disk
 * and sorts them by time without holding the user's database locked. The few strings that stay in memory are
 * cloned, because a slice would keep its whole chunk of the feed alive.
 */
export class Incoming implements Disposable {
  readonly stations = new Map<string, IncomingStation>();
  readonly #categoryCounts = new Map<string, number>();
  readonly #scratch = new Sqlite('');
  readonly #insert: Sqlite.Statement;
  #lacksStops = false;
  #count = 0;

  constructor() {
    this.#scratch.exec(`
      PRAGMA cache_size = -${CACHE_KILOBYTES};
      CREATE TABLE incoming (station INTEGER, start INTEGER, stop INTEGER, title, ${DETAILS.join(', ')});
      BEGIN`);
    this.#insert = this.#scratch.prepare(
      `INSERT INTO incoming VALUES (?, ?, ?, ?${', ?'.repeat(DETAILS.length)})`,
    );
  }

  get count(): number {
    return this.#count;
  }

  /** What lies between two parts is left as it is, so that a page that failed erases nothing. */
  add(programme: IncomingProgramme, part: number = 0): void {
    const { start, title } = programme;
    const stop = programme.stop !== null && programme.stop > start ? programme.stop : null;
    const station = this.#stationFor(programme.station);
    this.#insert.run(station.index, start, stop, title, ...DETAILS.map((field) => programme[field]));
    cover(station, part, { from: start, until: endOf({ start, stop }) });
    for (const category of parseList<string>(programme.categories)) this.#countCategory(category);
    this.#lacksStops ||= stop === null;
    this.#count++;
  }

  /** Commonest first. */
  categories(): string[] {
    return [...this.#categoryCounts].toSorted(([, a], [, b]) => b - a).map(([name]) => name);
  }

  /** In order of time, given the id of each station in turn. A missing stop is the next start on that station. */
  *sorted(stationIds: number[]): Generator<StationProgramme> {
    if (this.#lacksStops) this.#scratch.exec('CREATE INDEX by_station ON incoming (station, start)');
    this.#scratch.exec('CREATE INDEX by_time ON incoming (start)');
    for (const row of this.#scratch.prepare(SORTED).iterate() as Iterable<StationProgramme>) {
      row.stationId = stationIds[row.stationId]!;
      yield row;
    }
  }

  /** In order of time. */
  showingsOf(keys: string[]): Map<string, TitledShowing[]> {
    const indexes = keys.map((key) => this.stations.get(key)?.index);
    const sql = `SELECT station, start, title, description FROM incoming
      WHERE station IN (SELECT value FROM json_each(?)) ORDER BY start`;
    const rows = this.#scratch.prepare(sql).all(JSON.stringify(indexes)) as (TitledShowing & {
      station: number;
    })[];
    const byStation = Map.groupBy(rows, ({ station }) => station);
    return new Map(keys.map((key, place) => [key, byStation.get(indexes[place]!) ?? []]));
  }

  [Symbol.dispose](): void {
    this.#scratch.close();
  }

  #stationFor(key: string): IncomingStation {
    let station = this.stations.get(key);
    if (!station) {
      station = { index: this.stations.size, coverage: new Map() };
      this.stations.set(structuredClone(key), station);
    }
    return station;
  }

  #countCategory(category: string): void {
    const count = this.#categoryCounts.get(category) ?? 0;
    if (count > 0) this.#categoryCounts.set(category, count + 1);
    else if (this.#categoryCounts.size < MOST_CATEGORIES)
      this.#categoryCounts.set(structuredClone(category), 1);
  }
}

function cover({ coverage }: IncomingStation, part: number, added: TimeRange): void {
  const known = coverage.get(part);
  const until = Math.max(known?.until ?? -Infinity, added.until);
  if (known && known.from <= added.from) known.until = until;
  else coverage.set(part, { ...added, until });
}

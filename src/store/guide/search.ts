import { HOUR } from '../../time-units.ts';
import { Repository } from '../database.ts';
import { indexWords } from '../search/index-text.ts';
import { matchExpression, parseQuery } from '../search/query.ts';
import { withSpellings } from '../search/spellings.ts';
import {
  idsDuring,
  PROGRAMME_COLUMNS,
  type SelectedProgramme,
  type TimeRange,
  type StoredProgramme,
  toProgramme,
} from './programme.ts';
import { seriesExpression } from './identity.ts';
import { hourTag, lineupTag, LONGEST_PROGRAMME_MS, stationTag } from './tags.ts';

export interface ProgrammeQuery {
  text: string;
  titlesOnly?: boolean;
  /** A title. The hits include every showing of that series, however it is spelt. */
  series?: string;
  /** If absent, every channel that is not hidden. */
  channelIds?: number[];
  category?: string;
  /** When a hit may start, in order of time. Any time, if absent. */
  starts?: TimeRange[];
  shortestMs?: number;
  longestMs?: number;
  /** Only what the latest edition of this lineup added or changed. */
  newIn?: number;
}

/** One walk along the word index. */
interface IndexScan extends TimeRange {
  order: 'ASC' | 'DESC';
  /** Further words that the hits must have. */
  tag?: string;
  /** Whether the hits are those that have ended. */
  ended: boolean;
}

const LONGEST_INDEXED_PREFIX = 4;
const MOST_COMPLETIONS = 12;
/** Each tag costs a look-up in every part of the index. Among more stations than this, hits are soon met without. */
const MOST_STATION_TAGS = 50;
const ALL_TIME: TimeRange = { from: Date.UTC(1900, 0), until: Date.UTC(10_000, 0) };

/** FTS5 seeks to a rowid only when it is given as an integer. */
function scanSql(order: IndexScan['order']): string {
  return `
    SELECT ${PROGRAMME_COLUMNS} FROM programme_words(@match) w CROSS JOIN lineup_programmes p ON p.id = w.rowid
    WHERE w.rowid >= CAST(@firstId AS INTEGER) AND w.rowid < CAST(@endId AS INTEGER)
      AND p.start >= @from AND p.start < @until AND (p.ends <= @now) = @ended
      AND (@shortestMs IS NULL OR p.stop - p.start >= @shortestMs)
      AND (@longestMs IS NULL OR p.stop - p.start <= @longestMs)
      AND (@newIn IS NULL OR p.added_in = p.edition)
      AND iif(@channelIds IS NULL,
        (SELECT mark FROM channels WHERE id = p.channel_id) IS NOT 'hidden',
        p.channel_id IN (SELECT value FROM json_each(@channelIds)))
      AND NOT p.outranked
    ORDER BY w.rowid ${order} LIMIT @limit`;
}

function within(scan: IndexScan, spans: TimeRange[]): IndexScan[] {
  const scans = spans
    .map(({ from, until }) => ({
      ...scan,
      from: Math.max(from, scan.from),
      until: Math.min(until, scan.until),
    }))
    .filter(({ from, until }) => from < until);
  return scan.order === 'ASC' ? scans : scans.toReversed();
}

/** What began before this hour and is still on is found by its tag, which saves walking through the past. */
function upcomingScans(now: number): IndexScan[] {
  const hour = Math.floor(now / HOUR) * HOUR;
  return [
    { from: hour - LONGEST_PROGRAMME_MS, until: hour, order: 'ASC', tag: hourTag(hour), ended: false },
    { from: hour, until: ALL_TIME.until, order: 'ASC', ended: false },
  ];
}

function anyOf(tags: string[]): string {
  return tags.join(' OR ') || '""';
}

/** "Drama" takes in "Crime drama" too. */
export function categoryExpression(category: string): string {
  return `category : "${indexWords(category).join(' ')}"`;
}

/** Hits come off the index in order of time, so a search stops at its limit however common its words are. */
export class ProgrammeSearch extends Repository {
  /** What is on now and to come, soonest first, and then what has aired, latest first. */
  all(query: ProgrammeQuery, now: number, limit: number): StoredProgramme[] {
    const aired: IndexScan = { from: ALL_TIME.from, until: now, order: 'DESC', ended: true };
    return this.#walk(query, [...upcomingScans(now), aired], now, limit);
  }

  upcoming(query: ProgrammeQuery, now: number, limit: number): StoredProgramme[] {
    return this.#walk(query, upcomingScans(now), now, limit);
  }

  starting(query: ProgrammeQuery, span: TimeRange, limit: number): StoredProgramme[] {
    return this.#walk(query, [{ ...span, order: 'ASC', ended: false }], span.from, limit);
  }

  #walk(query: ProgrammeQuery, route: IndexScan[], now: number, limit: number): StoredProgramme[] {
    const { starts = [ALL_TIME], shortestMs, longestMs, newIn } = query;
    const match = this.#expression(query);
    const channelIds = JSON.stringify(query.channelIds);
    const hits: StoredProgramme[] = [];
    for (const { from, until, order, tag, ended } of route.flatMap((scan) => within(scan, starts))) {
      if (hits.length >= limit) break;
      const found = this.database.all<SelectedProgramme>(scanSql(order), {
        match: tag ? `(${match}) AND ${tag}` : match,
        ...idsDuring({ from, until }),
        from,
        until,
        now,
        ended: Number(ended),
        shortestMs,
        longestMs,
        newIn,
        channelIds,
        limit: limit - hits.length,
      });
      for (const programme of found) hits.push(toProgramme(programme));
    }
    return hits;
  }

  #expression({ text, titlesOnly, channelIds, category, series, newIn }: ProgrammeQuery): string {
    const { wanted, unwanted } = matchExpression(withSpellings(parseQuery(text), titlesOnly), (prefix) =>
      this.#completions(prefix),
    );
    const conditions = wanted ? [wanted] : [];
    if (series !== undefined) conditions.push(seriesExpression(series));
    if (category) conditions.push(categoryExpression(category));
    // A series has few showings on any channel.
    const stationIds = series === undefined ? this.#fewStationIds(channelIds) : undefined;
    if (stationIds) conditions.push(anyOf(stationIds.map(stationTag)));
    if (newIn !== undefined) conditions.push(lineupTag(newIn));
    // Naming the shown lineups steps over a hidden one's rows, and gives NOT something to subtract from.
    const shown = this.database.column<number>('SELECT id FROM shown_lineups');
    const [lineupCount] = this.database.column<number>('SELECT count(*) FROM lineups');
    if (conditions.length === 0 || shown.length !== lineupCount) conditions.push(anyOf(shown.map(lineupTag)));
    const all = conditions.map((condition) => `(${condition})`).join(' AND ');
    return unwanted ? `(${all}) NOT (${unwanted})` : all;
  }

  /** For a prefix that has no index, FTS5 reads every hit before it gives the first. For whole words it does not. */
  #completions(prefix: string): string[] | undefined {
    if (prefix.length <= LONGEST_INDEXED_PREFIX) return undefined;
    const sql = 'SELECT term FROM programme_vocabulary WHERE term >= ? LIMIT 1';
    const words: string[] = [];
    let [word] = this.database.column<string>(sql, prefix);
    while (word?.startsWith(prefix)) {
      if (words.push(word) > MOST_COMPLETIONS) return undefined;
      [word] = this.database.column<string>(sql, `${word} `);
    }
    return words;
  }

  /** The stations of these channels, or else of all that are not hidden. Undefined if they are many. */
  #fewStationIds(channelIds: number[] | undefined): number[] | undefined {
    const select = (channels: string): string =>
      `SELECT s.id FROM ${channels} LIMIT ${MOST_STATION_TAGS + 1}`;
    const ids = channelIds
      ? this.database.column<number>(
          select('json_each(?) CROSS JOIN shown_stations s ON channel_id = value'),
          JSON.stringify(channelIds),
        )
      : this.database.column<number>(
          select(`channels c CROSS JOIN shown_stations s ON channel_id = c.id WHERE mark IS NOT 'hidden'`),
        );
    return ids.length > MOST_STATION_TAGS ? undefined : ids;
  }
}

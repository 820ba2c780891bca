import type { Features, Ranker } from '../ranking/ranker.ts';
import { bestOf } from '../statistics.ts';
import type { Candidate } from './candidates.ts';
import { readGuideCells } from './fields/cells.ts';
import { type TextColumn, toTextColumns } from './fields/columns.ts';
import {
  describeStart,
  findStartColumns,
  startRanker,
  type TimeColumn,
  toTimeColumns,
} from './fields/start.ts';
import { describeTitle, findTitleColumns, titleRanker } from './fields/title.ts';
import type { TimedRecord } from './records.ts';

/** One of the columns that may be a field, with its evidence. */
export interface Option<Column> {
  column: Column;
  features: Features;
  probability: number;
}

/** A candidate, with the likeliest start and title in a sample of its records. */
export interface Rated {
  candidate: Candidate;
  /** The sampled records that have a start. */
  records: TimedRecord[];
  start: Option<TimeColumn>;
  title: Option<TextColumn>;
  starts: Option<TimeColumn>[];
  titles: Option<TextColumn>[];
}

/** What a person pointed at, or what a recipe remembers. Each gives how well a column matches it, from 0 to 1. */
export interface Preference {
  start?: (column: TimeColumn) => number;
  title?: (column: TextColumn) => number;
}

/** Records are sampled in runs, so that their order shows. */
const RUN = 12;

function sampleRecords({ count, slice }: Candidate): TimedRecord[] {
  if (count <= 3 * RUN) return slice();
  return [0, (count - RUN) >> 1, count - RUN].flatMap((from) => slice(from, from + RUN));
}

function rankOptions<Column>(
  ranker: Ranker,
  columns: Column[],
  describe: (column: Column) => Features,
): Option<Column>[] {
  const features = columns.map(describe);
  return ranker
    .rank(features)
    .map((probability, at) => ({ column: columns[at]!, features: features[at]!, probability }));
}

function choose<Column>(
  options: Option<Column>[],
  prefer?: (column: Column) => number,
): Option<Column> | undefined {
  return bestOf(options, ({ column, probability }) => probability / 100 + (prefer?.(column) ?? 0));
}

export function rateCandidate(candidate: Candidate, preference?: Preference): Rated | undefined {
  const { source } = candidate;
  // What is preferred may be in any of the records.
  const sampled = preference ? candidate.slice() : sampleRecords(candidate);
  const timeColumns = toTimeColumns(source, sampled);
  const starts = rankOptions(startRanker, findStartColumns(timeColumns, source), (column) =>
    describeStart(column, timeColumns, source),
  );
  const start = choose(starts, preference?.start);
  if (!start) return undefined;
  const { times, filled } = start.column;
  const records = sampled.filter((_, row) => times[row]);
  const columns = findTitleColumns(
    toTextColumns(records.map(({ record }, row) => readGuideCells(source, record, filled[row]!))),
  );
  const titles = rankOptions(titleRanker, columns, (column) => describeTitle(column, columns, filled));
  const title = choose(titles, preference?.title);
  return title && { candidate, records, start, title, starts, titles };
}

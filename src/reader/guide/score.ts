import type { Features, Ranker } from '../ranking/ranker.ts';
import { bestOf } from '../statistics.ts';
import type { GuideCandidate } from './candidates.ts';
import { readGuideCells } from './fields/cells.ts';
import { type TextColumn, toTextColumns } from './fields/columns.ts';
import {
  findStartColumns,
  startFeatures,
  startRanker,
  type TimeColumn,
  toTimeColumns,
} from './fields/start.ts';
import { findTitleColumns, titleFeatures, titleRanker } from './fields/title.ts';
import type { TimedRecord } from './records.ts';

/** One of the columns that may be a field, with its evidence. */
export interface ScoredColumn<Column> {
  column: Column;
  features: Features;
  probability: number;
}

/** A candidate, with the likeliest start and title in a sample of its records. */
export interface ScoredCandidate {
  candidate: GuideCandidate;
  /** The sampled records that have a start. */
  records: TimedRecord[];
  start: ScoredColumn<TimeColumn>;
  title: ScoredColumn<TextColumn>;
  starts: ScoredColumn<TimeColumn>[];
  titles: ScoredColumn<TextColumn>[];
}

/** What a person pointed at, or what a recipe remembers. Each gives how well a column matches it, from 0 to 1. */
export interface Preference {
  start?: (column: TimeColumn) => number;
  title?: (column: TextColumn) => number;
}

/** Records are sampled in runs, so that their order shows. */
const RUN = 12;

function sampleRecords({ count, slice }: GuideCandidate): TimedRecord[] {
  if (count <= 3 * RUN) return slice();
  return [0, (count - RUN) >> 1, count - RUN].flatMap((from) => slice(from, from + RUN));
}

function rankColumns<Column>(
  ranker: Ranker,
  columns: Column[],
  describe: (column: Column) => Features,
): ScoredColumn<Column>[] {
  const features = columns.map(describe);
  return ranker
    .rank(features)
    .map((probability, at) => ({ column: columns[at]!, features: features[at]!, probability }));
}

function choose<Column>(
  options: ScoredColumn<Column>[],
  prefer?: (column: Column) => number,
): ScoredColumn<Column> | undefined {
  return bestOf(options, ({ column, probability }) => probability / 100 + (prefer?.(column) ?? 0));
}

export function scoreCandidate(
  candidate: GuideCandidate,
  preference?: Preference,
): ScoredCandidate | undefined {
  const { source } = candidate;
  // What is preferred may be in any of the records.
  const sampled = preference ? candidate.slice() : sampleRecords(candidate);
  const timeColumns = toTimeColumns(source, sampled);
  const starts = rankColumns(startRanker, findStartColumns(timeColumns, source), (column) =>
    startFeatures(column, timeColumns, source),
  );
  const start = choose(starts, preference?.start);
  if (!start) return undefined;
  const { times, filled } = start.column;
  const records = sampled.filter((_, row) => times[row]);
  const columns = findTitleColumns(
    toTextColumns(records.map(({ record }, row) => readGuideCells(source, record, filled[row]!))),
  );
  const titles = rankColumns(titleRanker, columns, (column) => titleFeatures(column, columns, filled));
  const title = choose(titles, preference?.title);
  return title && { candidate, records, start, title, starts, titles };
}

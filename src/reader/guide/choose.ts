import { fold } from '../../text/tidy.ts';
import { MINUTE } from '../../time-units.ts';
import { toWallTime } from '../../values/zone.ts';
import type { Content } from '../page/content.ts';
import { type Features, logOdds, Ranker } from '../ranking/ranker.ts';
import weights from '../ranking/weights/guide-confidence.json' with { type: 'json' };
import type { RecordCell } from '../records/columns.ts';
import { bestOf, sum } from '../statistics.ts';
import { findGuideCandidates } from './candidates.ts';
import { shareOfRows } from './fields/columns.ts';
import { shareOfPairs } from './fields/start.ts';
import { titleRanker } from './fields/title.ts';
import { type ParsedGuide, readGuide, type SettledGuide } from './guide.ts';
import { listingFeatures, listingRanker } from './listing-features.ts';
import { type Preference, scoreCandidate, type ScoredCandidate, type ScoredColumn } from './score.ts';
import { findSources, type GuideSource } from './source.ts';
import { minutesBetween, type Time } from './times/time.ts';

export const confidenceRanker = new Ranker('guide-confidence', weights);

/** The likeliest guide in a page. */
export interface ChosenGuide {
  guide: ParsedGuide;
  scored: ScoredCandidate;
  /** The evidence that its records, starts and titles are right, and the probability that this gives. */
  features: Features;
  probability: number;
}

/** Two candidates whose counts are this close, and that share most titles, are one guide. */
const SAME_SIZE = 0.85;
const LEAST_MATCH = 0.3;
/** One title may be another with an episode of this many letters after it. */
const LONGEST_SUFFIX = 30;

export function scoreCandidates(content: Content, preference?: Preference): ScoredCandidate[] {
  return findSources(content)
    .flatMap(findGuideCandidates)
    .flatMap((candidate) => scoreCandidate(candidate, preference) ?? []);
}

export function readScored(
  { candidate, start, title }: ScoredCandidate,
  settled?: SettledGuide,
): ParsedGuide | undefined {
  return readGuide(candidate, { start: start.column.slots, title: title.column.slots }, settled);
}

function areSameTitle({ text }: { text: string }, { text: other }: { text: string }): boolean {
  return (
    (text.startsWith(other) || other.startsWith(text)) &&
    Math.abs(text.length - other.length) < LONGEST_SUFFIX
  );
}

/** A time may stand beside its timestamp, as it is in UTC or in the guide's zone. */
function areSameStart(time: Time, other: Time, { zone }: GuideSource): boolean {
  const stamp = [time.moment, other.moment].find((moment) => 'instant' in moment);
  const offset = stamp ? Math.abs(toWallTime(stamp.instant, zone) - stamp.instant) / MINUTE : 0;
  return [minutesBetween(time, other), minutesBetween(other, time)].some(
    (lead) => lead === 0 || lead === offset,
  );
}

/** Columns that give the same values share their probability, each as far as it agrees with the chosen one. */
function sumAgreeing<Column>(options: ScoredColumn<Column>[], agreement: (column: Column) => number): number {
  return sum(options, ({ column, probability }) => probability * agreement(column));
}

/** Airings go by their minute alone, as a page's data and its markup may be in different zones. */
function shareOfAirings({ start, title: { column } }: ScoredCandidate, airings: Set<string>): number {
  const isAmong = (cell: RecordCell | undefined, row: number): unknown =>
    cell && airings.has(`${start.column.filled[row]!.clock.minute} ${fold(cell.text)}`);
  return column.cells.filter(isAmong).length / column.filled.length;
}

function confidenceFeatures(
  scored: ScoredCandidate,
  guide: ParsedGuide,
  all: ScoredCandidate[],
  probabilities: number[],
): Features {
  const { candidate, start, title } = scored;

  const airings = new Set(guide.rows.map((row) => `${row.start.clock.minute} ${fold(row.title.text)}`));
  const alike = all.map((other) => other === scored || shareOfAirings(other, airings) > 0.7);
  const isSameSize = ({ candidate: { count } }: ScoredCandidate): boolean =>
    Math.min(count, candidate.count) >= SAME_SIZE * Math.max(count, candidate.count);
  const certainty =
    sum(all, (other, at) => alike[at]! && probabilities[at]! * (isSameSize(other) ? 1 : 0.5)) *
    sumAgreeing(scored.starts, (column) =>
      shareOfPairs(start.column, column, 0, (time, other) => areSameStart(time, other, candidate.source)),
    ) *
    sumAgreeing(scored.titles, (column) => shareOfRows(title.column, column, areSameTitle));
  const hasDates = guide.rows[0]!.start.wall !== undefined;
  return {
    bias: true,
    certainty: logOdds(Math.min(1, certainty)) / 3,
    titleScore: Math.min(1, titleRanker.score(title.features) / 8),
    disorder: !hasDates && 1 - guide.order,

    isConfirmed: all.some(
      (other, at) => alike[at] && other.candidate.source.tree.isData !== candidate.source.tree.isData,
    ),
  };
}

/** Ranks the candidates. Those that match a preference come first, even before "there is no guide here". */
export function chooseGuide(
  all: ScoredCandidate[],
  preference?: Preference,
  settled?: SettledGuide,
): ChosenGuide | undefined {
  const probabilities = listingRanker.rank(listingFeatures(all));
  const isPreferred = ({ start, title }: ScoredCandidate): boolean =>
    Math.min(preference?.start?.(start.column) ?? 1, preference?.title?.(title.column) ?? 1) >= LEAST_MATCH;
  const preferred = preference ? all.filter(isPreferred) : [];
  if (preferred.length === 0 && probabilities.at(-1)! > 0.5) return undefined;
  const scored = bestOf(preferred.length > 0 ? preferred : all, (each) => probabilities[all.indexOf(each)]!);
  const guide = scored && readScored(scored, settled);
  if (!guide) return undefined;
  const features = confidenceFeatures(scored, guide, all, probabilities);
  return { guide, scored, features, probability: confidenceRanker.probability(features) };
}

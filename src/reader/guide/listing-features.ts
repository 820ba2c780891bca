import { regionsAround } from '../page/regions.ts';
import { type Features, logScale, Ranker } from '../ranking/ranker.ts';
import weights from '../ranking/weights/guide-listing.json' with { type: 'json' };
import { share } from '../statistics.ts';
import { titleRanker } from './fields/title.ts';
import type { ScoredCandidate } from './score.ts';
import type { TimedRecord } from './records.ts';
import type { Time } from './times/time.ts';
import { fieldsNamed, callsItselfGuide, hasAny } from './words.ts';

export const listingRanker = new Ranker('guide-listing', weights);

/** The evidence about a start or a title that also says whether its records are a guide. */
const OF_START = 'constant round farFromAsked dotted hasStop isInList lastsForDays'.split(' ');
const OF_TITLE = 'isConstant dates sentence long unlike endsUnlike beforeTime hidden'.split(' ');

function pick(features: Features, names: string[], prefix: string): Features {
  return Object.fromEntries(names.map((name) => [`${prefix}:${name}`, features[name]]));
}

/** How many programmes a candidate would give. */
function measureSize({ candidate, start, title }: ScoredCandidate): number {
  return candidate.count * title.column.fill * Number(start.features.fill);
}

/** Records that differ only in their classes, as past and coming programmes do, are siblings. */
function areSiblings({ candidate: one }: ScoredCandidate, { candidate: other }: ScoredCandidate): boolean {
  const [node, its] = [one.nodes[0], other.nodes[0]];
  return (
    one.extent === other.extent &&
    one.anchor === other.anchor &&
    one.source === other.source &&
    node?.depth === its?.depth &&
    node?.tag === its?.tag
  );
}

/** How many more times like its start a record has, as a list of programmes does and a programme does not. */
function countInnerStarts({ times }: TimedRecord, { node, attribute }: Time): number {
  const isLike = (time: Time): boolean =>
    time.attribute === attribute && time.node.signature === node.signature && time.node.depth === node.depth;
  return [...new Set(times.values())].filter(isLike).length - 1;
}

/** `ordered` are the page's candidates whose times mostly rise. */
function candidateFeatures(scored: ScoredCandidate, ordered: ScoredCandidate[]): Features {
  const { candidate, records, start, title } = scored;
  const { source, extent, anchor, step } = candidate;
  const { isData } = source.tree;
  const { filled, fields } = start.column;
  const { node } = records[0]!.record;
  const named = [node, node.parent ?? node].map((each) => fieldsNamed(each));
  const isMany = filled.length > 2;
  const size = measureSize(scored);
  const shareOf = (others: ScoredCandidate[]): number => size / Math.max(size, ...others.map(measureSize));
  const innerStarts = records.map((record, row) => countInnerStarts(record, filled[row]!));
  return {
    ...pick(start.features, OF_START, 'start'),
    ...pick(title.features, OF_TITLE, 'title'),
    titleScore: titleRanker.score(title.features) / 8,
    size: logScale(size),
    relativeSize: Math.log(shareOf(ordered)) / 2,
    leavesOutSiblings: Math.sqrt(1 - shareOf(ordered.filter((other) => areSiblings(scored, other)))),
    // Titles that are paired with the wrong times leave the first or the last without one.
    leavesEndOver: extent !== 'node' && !(title.column.cells[0] && title.column.cells[filled.length - 1]),
    isFew: size < 4 && source.origin.source !== 'body',
    rising: filled.length > 1 ? start.features.rising : 0.8,
    risesAndFalls: 2 * Math.sqrt(Number(start.features.falling) * Number(start.features.rising)),
    usualStep: isMany && start.features.usualStep,
    startNamed: fields.has('start'),
    startNamedOther: hasAny(fields, 'aside', 'length', 'stop'),
    isTimeOfPost: fields.has('other'),
    isOnlyDated: isData && fields.has('date') && !hasAny(fields, 'start', 'time'),
    innerStarts: share(innerStarts, (more) => more > 1),
    secondStart: share(innerStarts, (more) => more === 1),
    namedOther: named.some((each) => each.has('other')) || (isData && named[0]!.has('aside')),
    isAside: regionsAround(node).some((kind) => kind !== 'carousel'),
    isHidden: records.every(({ record }) => record.node.hiddenBy),
    [step ? `step:${step}` : `extent:${extent}`]: true,
    [`anchor:${anchor}`]: true,
    [isData ? (source.origin.source === 'body' ? 'isFeed' : 'isEmbedded') : 'isMarkup']: true,
  };
}

/** The evidence for each of some candidates, and last for "there is no guide here". */
export function listingFeatures(all: ScoredCandidate[]): Features[] {
  const ordered = all.filter(
    ({ start, title }) => Number(start.features.rising) > 0.6 && Number(title.features.dates) < 0.5,
  );
  const isSaid = all[0] && callsItselfGuide(all[0].candidate.source.content);
  return [
    ...all.map((scored) => candidateFeatures(scored, ordered)),
    { nothing: true, "nothing on a guide's page": isSaid },
  ];
}

import { findGuideCandidates, type GuideCandidate } from '../../../src/reader/guide/candidates.ts';
import { chooseGuide, confidenceRanker, readScored } from '../../../src/reader/guide/choose.ts';
import { readGuideCells } from '../../../src/reader/guide/fields/cells.ts';
import { startRanker, type TimeColumn } from '../../../src/reader/guide/fields/start.ts';
import { titleRanker } from '../../../src/reader/guide/fields/title.ts';
import { listingFeatures, listingRanker } from '../../../src/reader/guide/listing-features.ts';
import { scoreCandidate, type ScoredCandidate } from '../../../src/reader/guide/score.ts';
import { findCellInSlots, findStart } from '../../../src/reader/guide/rows.ts';
import { findSources } from '../../../src/reader/guide/source.ts';
import { openContent } from '../../../src/reader/page/open.ts';
import { bestOf, mean } from '../../../src/reader/statistics.ts';
import type { Corpus, LabelledPage } from '../corpus.ts';
import { type Example, yesOrNo } from '../fit.ts';
import { holdOut, MADE_UP, type Train } from '../folds.ts';
import { Random } from '../random.ts';
import { type GuideAnswer, hasAnswers, isStart, scoreTitle } from './answers.ts';
import { makeUpData } from './made-up-data.ts';
import { makeUpMarkup } from './made-up-markup.ts';
import { DATE, toInstant } from './shows.ts';

export const rankers = [startRanker, titleRanker, listingRanker, confidenceRanker];

interface TrainingPage {
  site: string;
  answer: GuideAnswer;
  zone: string;
  candidates: GuideCandidate[];
  weight: number;
}

const MADE_UP_PAGES = [
  { make: makeUpMarkup, count: 900 },
  { make: makeUpData, count: 450 },
];
/** Real pages count for more, as the made-up ones only hold what their writer thought of. */
const MADE_UP_WEIGHT = 0.15;
/** Where no column is even this right, the answers are in none of them, and the page teaches nothing. */
const LEAST_GAIN = 0.2;
const NO_GUIDE: GuideAnswer = { programmes: [] };

function* listPages(
  corpus: Corpus,
): Generator<Pick<LabelledPage<never>, 'page' | 'site'> & { answer: GuideAnswer }> {
  for (const set of ['guides', 'guide-feeds', 'guide-cases']) yield* corpus.pages<GuideAnswer>(set);
  for (const set of ['products', 'lists']) {
    for (const { page, site } of corpus.pages(set))
      yield { page: { ...page, date: DATE }, site, answer: NO_GUIDE };
  }
  for (const { make, count } of MADE_UP_PAGES) {
    for (let number = 0; number < count; number++) {
      const site = `${MADE_UP}${make.name} ${number}`;
      const { body, url, shows } = make(new Random(site));
      const programmes = shows.map(({ start, title }) => ({ start: toInstant(start), title }));
      yield {
        page: { body: Buffer.from(body), url, date: DATE, timezone: 'UTC' },
        site,
        answer: { programmes, count: shows.length },
      };
    }
  }
}

function openPages(corpus: Corpus): TrainingPage[] {
  return listPages(corpus)
    .flatMap(({ page, site, answer }) => {
      const isMadeUp = site.startsWith(MADE_UP);
      const candidates = findSources(openContent(page)).flatMap(findGuideCandidates);
      return candidates.length > 0
        ? [{ site, answer, zone: page.timezone ?? 'UTC', candidates, weight: isMadeUp ? MADE_UP_WEIGHT : 1 }]
        : [];
    })
    .toArray();
}

interface FieldQuestions {
  start: Example;
  title: Example;
  /** How well the records fit the page's answers. */
  fit: number;
}

/** The questions "which time is the start" and "which text is the title", if some records hold a page's answers. */
function askForFields(
  { site, answer, zone, weight }: TrainingPage,
  candidate: GuideCandidate,
): FieldQuestions[] {
  const records = candidate.slice();
  const matches = answer.programmes.flatMap(({ start, title }) => {
    for (const record of records) {
      const time = record.times.values().find((each) => isStart(each, start, zone));
      const cells = time ? readGuideCells(candidate.source, record.record, time) : [];
      if (cells.some(({ text }) => scoreTitle(text, title) > 0)) return { record, cells, start, title };
    }
    return [];
  });
  const scoreStart = ({ slots }: TimeColumn): number =>
    mean(matches, ({ record, start }) => {
      const time = findStart(record, slots);
      return time !== undefined && isStart(time, start, zone);
    }) ** 4;
  const scored = matches.length > 0 && scoreCandidate(candidate, { start: scoreStart });
  if (!scored) return [];
  const ask = (options: ScoredCandidate['starts' | 'titles'], gains: number[]): Example => ({
    site,
    weight,
    gains,
    candidates: options.map(({ features }) => features),
  });
  // Only a few programmes have answers, and a column that has gaps is wrong for some of the others.
  const titleGains = scored.titles.map(
    ({ column: { slots, fill } }) =>
      (fill *
        mean(matches, ({ cells, title }) => scoreTitle(findCellInSlots(cells, slots)?.text ?? '', title))) **
      3,
  );
  const best = Math.max(...titleGains);
  const size = -Math.abs(Math.log(candidate.count / (answer.count ?? 1e4))) / 4;
  const start = ask(
    scored.starts,
    scored.starts.map(({ column }) => scoreStart(column)),
  );
  const fit = matches.length + best + size + 2 * Number(scored.start.features.rising);
  return best < LEAST_GAIN ? [] : [{ start, title: ask(scored.titles, titleGains), fit }];
}

/** The question "which records are the guide". Where a page has no count, the more programmes the better. */
function askForListing({ site, answer, weight }: TrainingPage, scored: ScoredCandidate[]): Example {
  const counts = scored.map((each) => {
    const programmes = answer.programmes.length > 0 ? (readScored(each)?.programmes ?? []) : [];
    return hasAnswers(programmes, answer) ? programmes.length : 0;
  });
  const most = Math.max(1, ...counts);
  const gains = counts.map((count) =>
    answer.count == null
      ? Math.min(1, count / most / 0.9) ** 3
      : count && (count === answer.count ? 1 : 0.05),
  );
  return {
    site,
    weight,
    candidates: listingFeatures(scored),
    gains: [...gains, Number(answer.programmes.length === 0)],
  };
}

/** What a word or a shape means is known, and the pages only say how much it counts. */
function signBy(speaksFor: string, speaksAgainst: string): (feature: string) => number {
  const matches = (names: string, feature: string): boolean =>
    names.split(/\s+/).includes(feature.replace(/^(?:named|within|start|title):/, ''));
  return (feature) => Number(matches(speaksFor, feature)) - Number(matches(speaksAgainst, feature));
}

const START_SIGNS = signBy(
  'isCalledStart fill isFullest rising hasStop',
  'stop length variant aside other id isStop farFromAsked constant',
);
const TITLE_SIGNS = signBy(
  'title name programme series heading bold fill isFull words isBesideStart',
  `episode description category kind channel id variant aside other time date hidden caption isBesideTitle
  genres episodes dates holdsTime isConstant fewValues sentence wordy runsOn small`,
);
const LISTING_SIGNS = signBy(
  'size relativeSize rising fill titleScore hasStop startNamed',
  `isConstant dates sentence long unlike endsUnlike isTimeOfPost beforeTime hidden risesAndFalls
  constant leavesOutSiblings leavesEndOver innerStarts secondStart`,
);
const CONFIDENCE_SIGNS = signBy('certainty titleScore isConfirmed', 'disorder');

/** Few pages have a column of genres, dates or parts of titles that otherwise looks like titles, so those few must count for more. */
function penaltyOfTitleFeature(feature: string): number {
  return ['genres', 'dates', 'runsOn'].includes(feature) ? 0.002 : 0.08;
}

export function train(corpus: Corpus, fit: Train): void {
  const pages = openPages(corpus);
  const fields = pages.flatMap(
    (page) =>
      bestOf(
        page.candidates.flatMap((candidate) => askForFields(page, candidate)),
        (asked) => asked.fit,
      ) ?? [],
  );
  fit(
    startRanker,
    fields.map(({ start }) => start),
    { penalty: 0.02, sign: START_SIGNS },
  );
  fit(
    titleRanker,
    fields.map(({ title }) => title),
    { penalty: penaltyOfTitleFeature, sign: TITLE_SIGNS },
  );

  const scored = pages.map(({ site, candidates }) => {
    holdOut(site);
    return candidates.flatMap((candidate) => scoreCandidate(candidate) ?? []);
  });
  const listings = pages.map((page, at) => {
    holdOut(page.site);
    return askForListing(page, scored[at]!);
  });
  fit(listingRanker, listings, {
    penalty: (feature) => (feature === 'isTimeOfPost' ? 0.002 : 0.02),
    steps: 200,
    sign: LISTING_SIGNS,
  });

  // Made-up pages are often ambiguous on purpose, so they say still less about how often real ones are read rightly.
  const readings = pages.flatMap(({ site, answer, weight }, at) => {
    holdOut(site);
    const choice = chooseGuide(scored[at]!);
    return choice
      ? yesOrNo(site, choice.features, hasAnswers(choice.guide.programmes, answer), weight ** 1.5)
      : [];
  });
  fit(confidenceRanker, readings, { penalty: 0.2, sign: CONFIDENCE_SIGNS });
}

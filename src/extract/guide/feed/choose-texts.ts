import { isTimeZone } from '../../../values/zone.ts';
import { TEXT_KEY } from '../../../reader/page/data/index.ts';
import { coverage } from '../../../text/similarity.ts';
import { type Column, fillOf, varietyOf } from './columns.ts';
import type { Fields } from './recipe.ts';
import { isPageAddress, isProse } from './shapes.ts';
import { bestOf, median, share, weighSigns } from '../../../reader/statistics.ts';
import { type Concept, weigh, type Weights } from './vocabulary.ts';

/** What speaks against a key being any of a programme's own texts. */
const FOREIGN: Weights = {
  channel: -7,
  aside: -6,
  id: -5,
  link: -5,
  start: -3,
  stop: -3,
  date: -3,
  length: -4,
  zone: -6,
};
const TITLE_WORDS: Weights = {
  ...FOREIGN,
  programme: 0.3,
  series: -0.5,
  episode: -3,
  season: -4,
  number: -3,
  description: -3,
  category: -6,
  kind: -5,
  variant: -1.5,
  unknown: -0.7,
};
const SERIES_WORDS: Weights = { ...TITLE_WORDS, series: 0, unknown: -1 };
const EPISODE_WORDS: Weights = {
  ...FOREIGN,
  episode: 3,
  title: 1,
  name: 1,
  description: -4,
  category: -6,
  kind: -5,
  season: -2,
  variant: -1,
  unknown: -0.5,
};
const DESCRIPTION_WORDS: Weights = {
  ...FOREIGN,
  description: 3,
  category: -5,
  kind: -3,
  title: -3,
  name: -3,
  series: -0.5,
  season: -1,
  variant: -0.5,
  unknown: -0.3,
};
const CATEGORY_WORDS: Weights = {
  ...FOREIGN,
  id: -2,
  category: 3,
  name: 0.3,
  episode: -0.5,
  description: -0.5,
  unknown: -0.5,
};
const LINK_WORDS: Weights = {
  link: 3,
  programme: 0.3,
  description: 0.3,
  channel: -7,
  aside: -6,
  category: -6,
  unknown: -0.4,
};

const LEAST_EPISODE_NAMES = 0.4;
const TITLE_LENGTH = { shortest: 3, usual: 20, longest: 70 };
const LEAST_PROSE = 0.6;
const LEAST_PROSE_IF_NAMED = 0.2;
const FEW_RECORDS = 3;
const LEAST_EPISODE_VARIETY = 0.15;
const LEAST_POINTS = { title: 0, series: -2, otherTitle: 1.9, detail: 2.2 };
const SHORTEST_UNNAMED_DESCRIPTION = 60;

/** The usual length, in which a Chinese or Korean character counts for two letters. */
function lengthOf({ present }: Column): number {
  return median(present.map((value) => String(value).replace(/[一-鿿가-힣]/g, '..').length));
}

function proseShare({ present }: Column): number {
  return share(present, isProse);
}

/** Whether the keys call it a title or a name. */
function isNamedTitle({ concepts }: Column): boolean {
  return concepts.has('title') || concepts.has('name');
}

function namePoints({ concepts, field }: Column): number {
  if (concepts.has('title')) return 4;
  if (concepts.has('name')) return 3.5;
  const isOwnText = !field.up && field.path[0] === TEXT_KEY;
  // Beside a title or a name, a headline is a teaser.
  if (isOwnText || concepts.has('headline')) return 2.5;
  return concepts.has('programme') || concepts.has('series') ? 2 : 0;
}

/** Titles are short, differ from one another, and are not sentences. This decides where keys say nothing. */
const TITLE_SIGNS = {
  prose: 2,
  variety: 1.5,
  /** Genres are shorter than titles. */
  fullLength: 0.5,
  initialAsKey: 0.5,
  sentences: -1,
  lowerCase: -1,
  oddLength: -2,
  constant: -3,
  blanks: -5,
  aroundRecord: -2,
  distance: -0.4,
};

function titlePoints(column: Column): number {
  const { present, field } = column;
  const prose = proseShare(column);
  // The few titles of a short list may all look like codes, as "1917" does.
  const leastIfNamed = present.length < FEW_RECORDS ? 0 : LEAST_PROSE_IF_NAMED;
  if (prose < (isNamedTitle(column) ? leastIfNamed : LEAST_PROSE) || field.path === 'key') return -Infinity;
  const length = lengthOf(column);
  const signs = weighSigns(TITLE_SIGNS, {
    prose,
    variety: Math.sqrt(varietyOf(column)),
    fullLength: Math.min(1, length / TITLE_LENGTH.usual),
    initialAsKey: /^[tn]$/.test(String(field.path)),
    sentences: share(present, (value) => /[.。]$/.test(String(value))),
    lowerCase: share(present, (value) => /^\p{Ll}/u.test(String(value))),
    oddLength: length < TITLE_LENGTH.shortest || length > TITLE_LENGTH.longest,
    constant: present.length > 3 && new Set(present).size === 1,
    blanks: 1 - fillOf(column),
    aroundRecord: Boolean(field.up),
    distance: column.distance,
  });
  return namePoints(column) + weigh(column.concepts, TITLE_WORDS) + signs;
}

export function chooseTitle(columns: Column[]): Column | undefined {
  return bestOf(columns, titlePoints, LEAST_POINTS.title);
}

function namesSeries({ concepts, field }: Column): boolean {
  return concepts.has('series') || (concepts.has('programme') && !field.up);
}

/**
 * The name of the series, where `title` holds the name of the episode: it is known by the two
 * often having nothing in common.
 */
export function chooseSeriesTitle(title: Column, columns: Column[]): Column | undefined {
  const differs = (series: Column): boolean => {
    const rows = [...series.values.keys()].filter((row) => series.values[row] !== undefined);
    return (
      share(rows, (row) => coverage(String(series.values[row]), String(title.values[row] ?? '')) < 0.5) >=
      LEAST_EPISODE_NAMES
    );
  };
  const candidates = columns.filter(
    (column) =>
      namesSeries(column) &&
      (isNamedTitle(column) || column.concepts.size === 1) &&
      column !== title &&
      proseShare(column) > LEAST_PROSE,
  );
  const series = bestOf(
    candidates,
    (column) => weigh(column.concepts, SERIES_WORDS) + fillOf(column),
    LEAST_POINTS.series,
  );
  const isTitleOfSeries = series?.concepts.has('series') ? title.concepts.has('series') : namesSeries(title);
  return series && !isTitleOfSeries && differs(series) ? series : undefined;
}

/** A title for the records that have none in `title`: films beside series often use another key. */
export function chooseOtherTitle(title: Column, columns: Column[]): Column | undefined {
  const standsIn = (column: Column): boolean =>
    column.values.some((value, row) => value !== undefined && title.values[row] === undefined);
  const candidates = columns.filter(
    (column) => !column.field.up && standsIn(column) && proseShare(column) > LEAST_PROSE,
  );
  return bestOf(
    candidates,
    (column) => namePoints(column) + weigh(column.concepts, TITLE_WORDS),
    LEAST_POINTS.otherTitle,
  );
}

function chooseText(
  columns: Column[],
  words: Weights,
  bonus: (column: Column) => number = () => 0,
): Column | undefined {
  const pointsOf = (column: Column): number =>
    weigh(column.concepts, words) + fillOf(column) / 2 - column.distance / 5 + bonus(column);
  return bestOf(columns, pointsOf, LEAST_POINTS.detail);
}

function descriptionBonus(column: Column): number {
  const length = lengthOf(column);
  return length >= SHORTEST_UNNAMED_DESCRIPTION ? 2.5 + Math.min(length, 400) / 1000 : 0;
}

function chooseNumber(columns: Column[], subject: Concept): Column | undefined {
  const allowed = new Set<Concept>([subject, 'number', 'filler', 'programme', 'series']);
  if (subject === 'season') allowed.add('episode');
  return columns.find(
    ({ concepts, present }) =>
      concepts.has(subject) &&
      concepts.isSubsetOf(allowed) &&
      present.every((value) => /^-?\d{1,5}$/.test(String(value))),
  );
}

/** The fields that a programme can do without. */
export function chooseDetails(title: Column, columns: Column[]): Partial<Fields> {
  const own = columns.filter((column) => column !== title && (column.field.up ?? 0) <= (title.field.up ?? 0));
  const prose = own.filter((column) => proseShare(column) > LEAST_PROSE);
  // "subtitles" is more often the languages of the captions than a second title.
  const varied = prose.filter(
    (column) => column.present.length < 4 || varietyOf(column) > LEAST_EPISODE_VARIETY,
  );
  const description = chooseText(prose, DESCRIPTION_WORDS, descriptionBonus);
  const chosen = {
    description,
    episode: chooseText(
      varied.filter((column) => column !== description),
      EPISODE_WORDS,
    ),
    seasonNumber: chooseNumber(own, 'season'),
    episodeNumber: chooseNumber(own, 'episode'),
    category: chooseText(prose, CATEGORY_WORDS),
    url: chooseText(
      own.filter(({ present }) => share(present, isPageAddress) > 0.8),
      LINK_WORDS,
    ),
    zone: columns.find(({ concepts, present }) => concepts.has('zone') && isTimeZone(String(present[0]))),
  };
  return Object.fromEntries(
    Object.entries(chosen).flatMap(([role, column]) => (column ? [[role, column.field]] : [])),
  );
}

import { isTimeZone } from '../../../values/zone.ts';
import { coverage } from '../../text/similarity.ts';
import { type Column, fillOf, varietyOf } from './columns.ts';
import type { Fields } from './recipe.ts';
import { isPageAddress, isProse } from './shapes.ts';
import { median, ranked, shareOf } from './statistics.ts';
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
  description: -4,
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
const LONGEST_USUAL_TITLE = 70;
const SHORTEST_UNNAMED_DESCRIPTION = 60;

function lengthOf({ present }: Column): number {
  return median(present.map((value) => String(value).length));
}

function proseShare({ present }: Column): number {
  return shareOf(present, isProse);
}

/** Whether the keys call it a title or a name. */
function isNamedTitle({ concepts }: Column): boolean {
  return concepts.has('title') || concepts.has('name');
}

function namePoints({ concepts }: Column): number {
  if (concepts.has('title')) return 4;
  if (concepts.has('name')) return 3.5;
  return concepts.has('programme') || concepts.has('series') ? 2 : 0;
}

/** Titles are short, differ from one another, and are not sentences. This decides where keys say nothing. */
function titleShapePoints(column: Column): number {
  const { present } = column;
  const length = lengthOf(column);
  const isConstant = present.length > 3 && new Set(present).size === 1;
  const sentences = shareOf(present, (value) => /[.。]$/.test(String(value)));
  const lowerCase = shareOf(present, (value) => /^\p{Ll}/u.test(String(value)));
  const faults = (length > LONGEST_USUAL_TITLE ? 2 : 0) + (length < 3 ? 2 : 0) + (isConstant ? 3 : 0);
  return 1.5 * Math.sqrt(varietyOf(column)) + Math.min(length, 20) / 40 - sentences - lowerCase - faults;
}

function titlePoints(column: Column): number {
  const prose = proseShare(column);
  if (prose < (isNamedTitle(column) ? 0.2 : 0.6) || column.field.path === 'key') return -Infinity;
  const remoteness = column.distance * 0.4 + (column.field.up ? 2 : 0);
  const isInitial = /^[tn]$/.test(String(column.field.path));
  const evidence = (isInitial ? 0.5 : 0) + titleShapePoints(column) + 5 * (fillOf(column) - 1) + 2 * prose;
  return namePoints(column) + weigh(column.concepts, TITLE_WORDS) + evidence - remoteness;
}

/** The columns that could be the title, best first. */
export function rankTitles(columns: Column[]): Column[] {
  return ranked(columns, titlePoints, 0);
}

/**
 * The name of the series, where `title` holds the name of the episode: it is known by the two
 * often having nothing in common.
 */
export function chooseSeriesTitle(title: Column, columns: Column[]): Column | undefined {
  const differs = (series: Column): boolean => {
    const rows = [...series.values.keys()].filter((row) => series.values[row] !== undefined);
    return (
      shareOf(rows, (row) => coverage(String(series.values[row]), String(title.values[row] ?? '')) < 0.5) >=
      LEAST_EPISODE_NAMES
    );
  };
  const candidates = columns.filter(
    (column) =>
      column.concepts.has('series') && isNamedTitle(column) && column !== title && proseShare(column) > 0.6,
  );
  const [series] = ranked(candidates, (column) => weigh(column.concepts, SERIES_WORDS) + fillOf(column), -2);
  return series && !title.concepts.has('series') && differs(series) ? series : undefined;
}

/** A title for the records that have none in `title`: films beside series often use another key. */
export function chooseOtherTitle(title: Column, columns: Column[]): Column | undefined {
  const standsIn = (column: Column): boolean =>
    column.values.some((value, row) => value !== undefined && title.values[row] === undefined);
  const candidates = columns.filter(
    (column) => !column.field.up && standsIn(column) && proseShare(column) > 0.5,
  );
  return ranked(candidates, (column) => namePoints(column) + weigh(column.concepts, TITLE_WORDS), 2)[0];
}

function chooseText(
  columns: Column[],
  words: Weights,
  bonus: (column: Column) => number = () => 0,
): Column | undefined {
  const pointsOf = (column: Column): number =>
    weigh(column.concepts, words) + fillOf(column) / 2 - column.distance / 5 + bonus(column);
  return ranked(columns, pointsOf, 2.2)[0];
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
  const prose = own.filter((column) => proseShare(column) > 0.6);
  // "subtitles" is more often the languages of the captions than a second title.
  const varied = prose.filter((column) => column.present.length < 4 || varietyOf(column) > 0.15);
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
      own.filter(({ present }) => shareOf(present, isPageAddress) > 0.8),
      LINK_WORDS,
    ),
    zone: columns.find(({ concepts, present }) => concepts.has('zone') && isTimeZone(String(present[0]))),
  };
  return Object.fromEntries(
    Object.entries(chosen).flatMap(([role, column]) => (column ? [[role, column.field]] : [])),
  );
}

// A programme is a title and an episode, whatever its time, channel or source.
import { numbersConflict, similarity } from '../../text/similarity.ts';
import { DAY, HOUR } from '../../time-units.ts';
import { indexWords } from '../search/index-text.ts';
import { respell, runTogether, titleWord } from '../search/spellings.ts';
import type { StoredProgramme } from './programme.ts';

/** What tells one showing from another. */
export type Showing = Pick<
  StoredProgramme,
  | 'channelId'
  | 'start'
  | 'ends'
  | 'title'
  | 'episode'
  | 'season'
  | 'episodeNumber'
  | 'episodeTitle'
  | 'episodeId'
  | 'category'
  | 'year'
  | 'airing'
>;

/** A `Showing` from a table or view `p`, but for its channel. */
export const SHOWING_COLUMNS = `p.start, p.ends, p.title, p.episode, p.season, p.episode_number AS episodeNumber,
  p.episode_title AS episodeTitle, p.episode_id AS episodeId, p.category, p.year, p.airing`;

interface EpisodeIdentity {
  series: string;
  season: number | null;
  number: number | null;
  /** The episode's title, folded. */
  name: string;
  year: number | null;
  /** A film's title says all that an episode would. */
  isFilm: boolean;
}

/** Sources round times differently, and some give the time of the announcement before a programme. */
export const SAME_SLOT_MS = HOUR / 4;
/** With no episode to go by, a title that is further off than this is the next day's edition. */
export const SAME_EDITION_MS = 12 * HOUR;
/** With no episode to go by, other channels show one edition for this long. */
const EDITION_LASTS_MS = 18 * HOUR;
const ALIKE_TITLES = 0.75;
const MOST_DAYS_OF_AN_EPISODE = 3;
const FIRST_YEAR = 1900;
const LONGEST_TITLE = 300;
const MOST_COMPARISONS = 1_000_000;

const MARK = String.raw`new|live|repeat|rpt|premi[eè]re|hd|uhd|neu|wh|wdh|in[eé]dit|estreno|herhaling`;
const LEADING_MARK = new RegExp(String.raw`^(?:brand )?(?:${MARK})(?: series| episode)?(?::| [-–]) +`, 'i');
const BRACKETED_MARKS = new RegExp(String.raw`[([](?:(?:${MARK}|[nrst]|ad|sl|cc)[., ]{0,2}){1,4}[)\]]`, 'gi');
const TRAILING_MARK = new RegExp(String.raw` [-–] (?:${MARK})$| ?(?:ᴺᵉʷ|ᴸᶦᵛᵉ)$`, 'i');
const YEAR = /\(((?:19|20)\d\d)\)/;
const SEASON = String.raw`\b(?:s|season|series|staffel|saison|temporada)\.? ?(\d{1,4})`;
const EPISODE = String.raw`(?:ep|episode|épisode|episodio|folge|afl)\.? ?(\d{1,5})(?: ?(?:/|of) ?\d+)?\b`;
/** "S2 E5", "Series 2, Episode 5", "Episode 5" and "(5/8)". */
const NUMBERING = new RegExp(
  String.raw`${SEASON}[ ,:/-]{0,3}(?:e ?(\d{1,5})\b|${EPISODE})|(?<!\p{L})${EPISODE}|\((\d{1,3})/\d{1,3}\)`,
  'iu',
);
const NO_EPISODE = /^(?:tb[acd]|tobeannounced|(?:s|season|series|staffel|saison|temporada)\d+)$/;
const FILM = /\b(?:films?|movies?|spielfilm|cin[eé](?:ma)?|pel[ií]cula)\b/i;

/** A title without what sources add to it: "New: Harbour Lights (S2 E5) [HD]" gives "Harbour Lights". */
export function seriesTitle(title: string): string {
  const bare = title
    .slice(0, LONGEST_TITLE)
    .replace(LEADING_MARK, '')
    .replace(BRACKETED_MARKS, '')
    .replace(YEAR, '')
    .trim()
    .replace(TRAILING_MARK, '');
  const numbered = bare.search(NUMBERING);
  return (numbered > 0 ? bare.slice(0, numbered).replace(/[ ,:([–-]+$/, '') : bare) || title;
}

function wordsOf(text: string): string[] {
  const words = indexWords(respell(text));
  return words.length > 1 && words[0] === 'the' ? words.slice(1) : words;
}

/** The same for every spelling of a title, as for "Law & Order" and "LAW AND ORDER (new)". */
export function seriesKey(title: string): string {
  return wordsOf(seriesTitle(title)).join('') || title;
}

/** Finds every showing of a series in the word index, among others whose titles contain its own. */
export function seriesExpression(title: string): string {
  const bare = seriesTitle(title);
  const words = wordsOf(bare);
  const spellings = [words, indexWords(bare), [words.join('')]].map((each) => each.map(titleWord).join(' '));
  return [...new Set([...spellings, runTogether(words)])].map((spelling) => `"${spelling}"`).join(' OR ');
}

const identities = new WeakMap<Showing, EpisodeIdentity>();

function identify(showing: Showing): EpisodeIdentity {
  const { start, ends, title, episode, episodeNumber, episodeTitle, category } = showing;
  const [, season, ...numbers] = NUMBERING.exec(`${episode ?? ''} ${title}`.slice(0, LONGEST_TITLE)) ?? [];
  const label = episodeTitle ?? (episodeNumber === null ? (episode ?? '') : '');
  const name = wordsOf(label.slice(0, LONGEST_TITLE).replace(NUMBERING, '')).join('');
  const series = seriesKey(title);
  return {
    series,
    season: showing.season ?? (Number(season) || null),
    number: episodeNumber ?? (Number(numbers.find(Boolean)) || null),
    name: name === series || NO_EPISODE.test(name) ? '' : name,
    year: showing.year ?? (Number(YEAR.exec(title)?.[1]) || null),
    isFilm: FILM.test(category ?? '') && ends - start >= HOUR,
  };
}

function identityOf(showing: Showing): EpisodeIdentity {
  if (!identities.has(showing)) identities.set(showing, identify(showing));
  return identities.get(showing)!;
}

export function seriesOf(showing: Showing): string {
  return identityOf(showing).series;
}

function differ<Value>(one: Value | null, other: Value | null): boolean {
  return one !== null && other !== null && one !== other;
}

/** One source may count episodes within a season, another within a year, and a third from the first of all. */
function countingOf({ season }: EpisodeIdentity): 'season' | 'year' | 'all' {
  if (season === null) return 'all';
  return season < FIRST_YEAR ? 'season' : 'year';
}

/** Whether two showings of one series are of the same episode. It is unknown for a daily news. */
export function compareEpisodes(one: Showing, other: Showing): 'same' | 'different' | 'unknown' {
  if (one.episodeId && other.episodeId) return one.episodeId === other.episodeId ? 'same' : 'different';
  const [a, b] = [identityOf(one), identityOf(other)];
  const areNumbered = a.number !== null && b.number !== null;
  const numbersAgree = a.number === b.number && !differ(a.season, b.season);
  if (areNumbered && countingOf(a) === countingOf(b)) return numbersAgree ? 'same' : 'different';
  if (a.name && b.name) return a.name === b.name ? 'same' : 'different';
  if (areNumbered) return numbersAgree ? 'same' : 'unknown';
  if (a.number !== null || b.number !== null || !(a.isFilm || b.isFilm)) return 'unknown';
  // Sources give the year of making or that of release.
  return a.year && b.year && Math.abs(a.year - b.year) > 1 ? 'different' : 'same';
}

export function distance(one: Pick<Showing, 'start'>, other: Pick<Showing, 'start'>): number {
  return Math.abs(one.start - other.start);
}

function areAlike(one: string, other: string): boolean {
  if (numbersConflict(one, other)) return false;
  const [a, b] = [` ${wordsOf(one).join(' ')} `, ` ${wordsOf(other).join(' ')} `];
  return a.includes(b) || b.includes(a) || similarity(a, b) >= ALIKE_TITLES;
}

/** Whether two sources list the same thing in one slot, where "News" may well be "News at Six". */
export function areTwins(one: Showing, other: Showing): boolean {
  if (one.channelId !== other.channelId || distance(one, other) > SAME_SLOT_MS) return false;
  if (one.title === other.title && one.episode === other.episode) return true;
  if (seriesOf(one) !== seriesOf(other) && !areAlike(seriesTitle(one.title), seriesTitle(other.title)))
    return false;
  if (compareEpisodes(one, other) !== 'different') return true;
  const areOnlyNamed = identityOf(one).number === null || identityOf(other).number === null;
  const [a, b] = [one.episodeTitle ?? one.episode, other.episodeTitle ?? other.episode];
  return areOnlyNamed && a !== null && b !== null && areAlike(a, b);
}

function isOnlyNamed(showing: Showing): boolean {
  return showing.episodeId === null && identityOf(showing).number === null && identityOf(showing).name !== '';
}

function labelOf(showing: Showing): string {
  return `${seriesOf(showing)} ${identityOf(showing).name}`;
}

/** Some guides put one slogan where each day's episode would be named. No episode is on at one hour day after day. */
function slogansAmong(showings: Showing[]): Set<string> {
  const bySlot = Map.groupBy(
    showings.filter(isOnlyNamed),
    (showing) => `${labelOf(showing)} ${showing.channelId} ${showing.start % DAY}`,
  );
  const isSlogan = (slot: Showing[]): boolean =>
    new Set(slot.map(({ start }) => start)).size > MOST_DAYS_OF_AN_EPISODE ||
    new Set(slot.filter(({ airing }) => airing === 'new').map(({ start }) => start)).size > 1;
  return new Set(
    bySlot
      .values()
      .filter(isSlogan)
      .map(([first]) => labelOf(first!)),
  );
}

/** Whether a showing of the same series brings nothing that `first` has not. */
function repeats(showing: Showing, first: Showing, hasSlogan: boolean): boolean {
  const episodes = hasSlogan ? 'unknown' : compareEpisodes(showing, first);
  if (episodes !== 'unknown') return episodes === 'same';
  const apart = distance(showing, first);
  if (apart === 0 || (showing.channelId !== first.channelId && apart < EDITION_LASTS_MS)) return true;
  return showing.airing === 'repeat' && showing.start > first.start && apart < DAY;
}

/**
 * Of each programme among `showings`, the showing that is listed first, unless the programme is among `known`.
 * `others` only help to tell a slogan from an episode.
 */
export function firstShowings<Listed extends Showing>(
  showings: Listed[],
  known: Showing[] = [],
  others: Showing[] = [],
): Listed[] {
  const wanted = new Set(showings.map(seriesOf));
  const isWanted = (showing: Showing): boolean => wanted.has(seriesOf(showing));
  const slogans = slogansAmong([...showings, ...known, ...others].filter(isWanted));
  const firstsBySeries = new Map<string, Showing[]>();
  const isFirst = (showing: Showing): boolean => {
    const firsts = firstsBySeries.get(seriesOf(showing)) ?? [];
    const hasSlogan = slogans.has(labelOf(showing));
    if (firsts.findLast((first) => repeats(showing, first, hasSlogan))) return false;
    firstsBySeries.set(seriesOf(showing), firsts);
    firsts.push(showing);
    return true;
  };
  for (const showing of known.filter(isWanted)) isFirst(showing);
  return showings.filter(isFirst);
}

/**
 * Pairs showings that went with showings of their series that came: those of one episode first, then the nearest.
 * Among thousands with one title no pair could be trusted, and none is made.
 */
export function pairShowings<Gone extends Showing, Come extends Showing>(
  gone: Iterable<Gone>,
  come: Iterable<Come>,
  mayPair: (from: Gone, to: Come, isSameEpisode: boolean) => boolean,
): Map<Gone, Come> {
  const [pairs, taken] = [new Map<Gone, Come>(), new Set<Come>()];
  const comeBySeries = Map.groupBy(come, seriesOf);
  for (const [series, sources] of Map.groupBy(gone, seriesOf)) {
    const targets = comeBySeries.get(series) ?? [];
    if (sources.length * targets.length > MOST_COMPARISONS) continue;
    const options = sources.flatMap((from) =>
      targets.flatMap((to) => {
        const episodes = compareEpisodes(from, to);
        const isPossible = episodes !== 'different' && mayPair(from, to, episodes === 'same');
        return isPossible ? { from, to, doubt: Number(episodes === 'unknown') } : [];
      }),
    );
    options.sort((a, b) => a.doubt - b.doubt || distance(a.from, a.to) - distance(b.from, b.to));
    for (const { from, to } of options) {
      if (pairs.has(from) || taken.has(to)) continue;
      pairs.set(from, to);
      taken.add(to);
    }
  }
  return pairs;
}

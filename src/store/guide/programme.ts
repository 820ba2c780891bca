import { MINUTE } from '../../time-units.ts';

/** From `from`, up to but not including `until`. */
export interface TimeRange {
  from: number;
  until: number;
}

export interface Person {
  /** As in XMLTV's credits: "actor", "director", "presenter" and so on. */
  role: string;
  name: string;
}

export interface ProgrammeFields {
  start: number;
  stop: number | null;
  title: string;
  /** The text that is shown, as in "S2E5 The Letter". */
  episode: string | null;
  /** From 1, as `episodeNumber` is. */
  season: number | null;
  episodeNumber: number | null;
  episodeTitle: string | null;
  /** Names one episode or film in every guide, as a `dd_progid` does. */
  episodeId: string | null;
  /** The first of `categories`. */
  category: string | null;
  categories: string[];
  description: string | null;
  url: string | null;
  people: Person[];
  /** An address. */
  picture: string | null;
  airing: 'new' | 'repeat' | null;
  year: number | null;
  rating: string | null;
}

/** With its lists as JSON, or null where they are empty. */
type AsRow<Fields> = Omit<Fields, 'categories' | 'people'> & Record<'categories' | 'people', string | null>;

/** All that is stored of a programme. */
export interface ProgrammeRow extends AsRow<ProgrammeFields> {
  /** JSON. */
  otherTitles: string | null;
  /** Its place among programmes that share a time, as in "1/2". */
  clump: string | null;
  /** The element that it was read from. */
  xmltv: string | null;
}

/** The fields of a `ProgrammeRow` after its times and title, in the order of their columns. */
export const DETAILS = [
  'episode',
  'category',
  'description',
  'url',
  'season',
  'episodeNumber',
  'episodeTitle',
  'episodeId',
  'categories',
  'people',
  'picture',
  'airing',
  'year',
  'rating',
  'otherTitles',
  'clump',
  'xmltv',
] as const satisfies (keyof ProgrammeRow)[];

export function columnOf(field: string): string {
  return field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

/** Of two programmes with the same start and title. */
export function isUnchanged(before: ProgrammeRow, after: ProgrammeRow): boolean {
  return before.stop === after.stop && DETAILS.every((field) => before[field] === after[field]);
}

/** Gives a programme what only a second listing of it says. */
export function fillFromCopy(first: ProgrammeRow, repeat: ProgrammeRow): void {
  const missing = (['stop', ...DETAILS] as const).filter((field) => first[field] === null);
  Object.assign(first, Object.fromEntries(missing.map((field) => [field, repeat[field]])));
}

export interface StationProgramme extends ProgrammeRow {
  stationId: number;
}

export interface StoredProgramme extends ProgrammeFields {
  /** Lasts until a check changes the programme. */
  id: number;
  channelId: number;
  channel: string;
  /** Null for a programme from an imported file. */
  sourceId: number | null;
  /** `stop`, or a guess where there is none. */
  ends: number;
}

/** A `SelectedProgramme` from `lineup_programmes p`. */
export const PROGRAMME_COLUMNS = `p.id, p.channel_id AS channelId, p.channel, p.source_id AS sourceId,
  p.start, p.stop, p.ends, p.title, p.episode, p.category, p.description, p.url,
  p.season, p.episode_number AS episodeNumber, p.episode_title AS episodeTitle, p.episode_id AS episodeId,
  p.categories, p.people, p.picture, p.airing, p.year, p.rating`;

export type SelectedProgramme = AsRow<StoredProgramme>;

export function parseList<Item>(json: string | null): Item[] {
  return json === null ? [] : (JSON.parse(json) as Item[]);
}

export function toProgramme(row: SelectedProgramme): StoredProgramme {
  return { ...row, categories: parseList(row.categories), people: parseList(row.people) };
}

const GUESSED_LENGTH_MS = 30 * MINUTE;

export function endOf({ start, stop }: Pick<ProgrammeFields, 'start' | 'stop'>): number {
  return stop ?? start + GUESSED_LENGTH_MS;
}

/** An id is the minute of the start, then a serial number. They are exact numbers up to the year 9999. */
export const IDS_PER_MINUTE = 2 ** 20;

/** The lowest id that a programme which starts in the same minute can have. */
export function firstIdAt(instant: number): number {
  return Math.floor(instant / MINUTE) * IDS_PER_MINUTE;
}

/** The ids that programmes which start in the span can have, up to but not including `endId`. */
export function idsDuring({ from, until }: TimeRange): { firstId: number; endId: number } {
  return { firstId: firstIdAt(from), endId: firstIdAt(until - 1) + IDS_PER_MINUTE };
}

const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** From `from`, up to but not including `until`. */
export interface Span {
  from: number;
  until: number;
}

export interface ProgrammeFields {
  start: number;
  stop: number | null;
  title: string;
  episode: string | null;
  category: string | null;
  description: string | null;
  url: string | null;
}

export interface StationProgramme extends ProgrammeFields {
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

/** A `StoredProgramme` from `lineup_programmes p`. */
export const PROGRAMME_COLUMNS = `p.id, p.channel_id AS channelId, p.channel, p.source_id AS sourceId,
  p.start, p.stop, p.ends, p.title, p.episode, p.category, p.description, p.url`;

const GUESSED_LENGTH_MS = 30 * MINUTE_MS;

export function endOf({ start, stop }: Pick<ProgrammeFields, 'start' | 'stop'>): number {
  return stop ?? start + GUESSED_LENGTH_MS;
}

/** An id is the minute of the start, then a serial number. They are exact numbers up to the year 9999. */
export const IDS_PER_MINUTE = 2 ** 20;

/** The lowest id that a programme which starts in the same minute can have. */
export function firstIdAt(instant: number): number {
  return Math.floor(instant / MINUTE_MS) * IDS_PER_MINUTE;
}

/** The ids that programmes which start in the span can have, up to but not including `endId`. */
export function idsDuring({ from, until }: Span): { firstId: number; endId: number } {
  return { firstId: firstIdAt(from), endId: firstIdAt(until - 1) + IDS_PER_MINUTE };
}

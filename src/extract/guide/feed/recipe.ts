import type { BlockSource, JsonPath, PathPattern } from '../../../reader/page/data/index.ts';
import type { Memory } from '../memory.ts';

/** The way from one programme's record to a value. */
export interface Field {
  /** How many levels above the record the way begins; the record itself when left out. */
  up?: number;
  /** Keys from there to the value; or `key`, for the key that that level stands under. */
  path: JsonPath | 'key';
  /** The value is an id, and stands for one in another list. */
  lookup?: Lookup;
  /** The value is the hour of a time, and this leads to its minute. */
  minute?: JsonPath;
}

export interface Lookup {
  table: PathPattern;
  /** Where each entry of the table has its id, and where the wanted value. */
  id: JsonPath | 'key';
  value: JsonPath;
}

/** What a bare number counts. `digits` is a clock without its colons: 0130 or 013000; `hhmmss` may lack its leading zeros. */
export type Unit = 'minutes' | 'seconds' | 'milliseconds' | 'digits' | 'hhmmss';

export interface TimeField extends Field {
  /** For a start or a stop, the count is from midnight. Epoch times need no unit. */
  unit?: Unit;
  /** The key or another value says that the time is UTC, though the value does not. */
  utc?: true;
  /** The value says that the time is UTC, but other values of the record show that it is local. */
  local?: 'sure' | 'likely';
}

export interface Fields {
  start: TimeField;
  /** The date, the weekday or the weekday's number, where `start` is only a time of day. */
  day?: Field;
  stop?: TimeField;
  length?: TimeField;
  title: Field;
  /** For records that lack a `title`. */
  otherTitle?: Field;
  channel?: Field;
  episode?: Field;
  seasonNumber?: Field;
  episodeNumber?: Field;
  category?: Field;
  description?: Field;
  url?: Field;
  /** Where the data names the zone of its times. */
  zone?: Field;
}

/** Which of a page's data holds the guide. `string` is JSON inside a string of other data. */
export interface Origin {
  source: BlockSource | 'string' | 'csv';
  name: string;
  /** The ways lead through the data as `reshape` gives it. */
  isReshaped?: true;
}

/** Whether a time tells its instant, a date and a time with no offset, or only a time of day. */
export type TimeForm = 'instant' | 'wall' | 'clock';

/** What a reading looks like. Shares run from 0 to 1. */
export interface Profile {
  startForm: TimeForm;
  /** The share of records that have both a start and a title. */
  complete: number;
  /** The share of records whose title is in `title`, and not in `otherTitle`. */
  titled: number;
  /** The share of programmes that state a stop after their start, or a length. */
  stopped: number;
  /** The share that stop over an hour after the next has started. */
  overrunning: number;
  /** The share of stated stops that meet the next start; null if there are too few to tell. */
  chained: number | null;
  /** The share of programmes that start together with another of their channel. */
  clashing: number;
  /** The median, in characters. */
  titleLength: number;
}

export interface DataLayout {
  origin: Origin;
  /** Leads to every programme's record. Dates and channels in keys are wildcards. */
  records: PathPattern;
  fields: Fields;
}

export interface DataGuideRecipe extends DataLayout, Partial<Memory> {
  kind: 'guide';
  layout: 'feed';
  format: 'data';
  usual: Profile;
  /** How much the data looked like a guide. A short list never looks much like one. */
  confidence?: number;
  /** The other fields that hold words. If the title's field is dropped, none of them has become the title. */
  otherTexts: string[];
}

export interface XmltvGuideRecipe {
  kind: 'guide';
  layout: 'feed';
  format: 'xmltv';
}

export type FeedGuideRecipe = DataGuideRecipe | XmltvGuideRecipe;

import { type Day, firstOfWeek, nextWeekday } from '../../../values/day.ts';
import { DAY } from '../../../values/zone.ts';
import { formatEpisode } from '../../../xmltv/episode.ts';
import type { Json, JsonNode } from '../../../reader/page/data/index.ts';
import type { Slot } from '../timeline.ts';
import { type FieldReader, readerOf, type Scalar } from './field.ts';
import { dayIn, lengthOf, millisecondsOf, momentOf, rangeOf, weekdayIn } from './moments.ts';
import type { Fields } from './recipe.ts';
import { isPageAddress, plainText } from './shapes.ts';
import { share } from '../../../reader/statistics.ts';

export interface Setting {
  url: string;
  day: Day | undefined;
  zone: string;
}

/** A list in time order steps back only at midnight. One that does so more often is in no order. */
const MOST_STEPS_BACK = 0.3;
const LEAST_TO_SEE_ORDER = 4;

function cached<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const results = new Map<Key, Value>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as Value;
  };
}

function channelReader(root: Json, { channel }: Fields): (record: JsonNode) => string | null {
  const read = readerOf(root, channel);
  const readId = readerOf(root, channel && { ...channel, lookup: undefined });
  const nameOf = cached((value: Scalar | undefined) => plainText(value) || null);
  return (record) => {
    const value = read(record) ?? readId(record);
    const isPosition = channel?.path === 'key' && typeof value === 'number';
    return isPosition ? `Channel ${value + 1}` : nameOf(value);
  };
}

function detailsReader(
  root: Json,
  fields: Fields,
  base: string,
): (record: JsonNode, title: string) => Partial<Slot> {
  const reader = (role: keyof Fields): FieldReader => readerOf(root, fields[role]);
  const [episode, season, number] = [reader('episode'), reader('seasonNumber'), reader('episodeNumber')];
  const [category, description, url] = [reader('category'), reader('description'), reader('url')];
  return (record, title) => {
    const name = plainText(episode(record));
    const address = url(record) ?? '';
    return {
      episode: formatEpisode({
        name: name === title ? '' : name,
        season: Number(season(record)),
        number: Number(number(record)),
      }),
      category: plainText(category(record)),
      description: plainText(description(record)),
      url: isPageAddress(address) ? URL.parse(String(address), base)?.href : undefined,
    };
  };
}

type Timing = Pick<Slot, 'start' | 'stop' | 'minutes' | 'day'>;

/** Reads days. Weekdays are those of one week, in the records' order, that holds the day asked for. */
function dayReader(
  values: (Scalar | undefined)[],
  { day: asked, zone }: Setting,
): (value: Scalar | undefined) => Day | undefined {
  const weekdays = [...new Set(values)].map(weekdayIn);
  const dayOf = (value: Scalar | undefined): Day | undefined => dayIn(value, asked, zone);
  if (asked === undefined || weekdays.includes(undefined)) return dayOf;
  const coming = weekdays.map((weekday) => nextWeekday(asked, weekday!));
  const first = firstOfWeek(coming, asked);
  return (value) => nextWeekday(first, weekdayIn(value)!);
}

function timingReader(
  root: Json,
  records: JsonNode[],
  fields: Fields,
  setting: Setting,
): (record: JsonNode) => Timing | undefined {
  const reader = (role: keyof Fields): FieldReader => readerOf(root, fields[role]);
  const [start, stop, length, date] = [reader('start'), reader('stop'), reader('length'), reader('day')];
  // Channels share their start times, so most values come many times.
  const startOf = cached((value: Scalar | undefined) => momentOf(value, fields.start, setting.day));
  const stopOf = cached((value: Scalar | undefined) => momentOf(value, fields.stop ?? {}, setting.day));
  const dayOf = cached(dayReader(records.map(date), setting));
  return (record) => {
    const written = start(record);
    const moment = startOf(written);
    const day = dayOf(date(record));
    if (!moment || (fields.day && day === undefined)) return undefined;
    const rangeEnd = 'clock' in moment ? rangeOf(written)?.[1] : undefined;
    const minutes = lengthOf(length(record), fields.length?.unit);
    return { start: moment, stop: rangeEnd ? { clock: rangeEnd } : stopOf(stop(record)), minutes, day };
  };
}

/** Turns a list that runs backwards. One in no order cannot tell where midnight falls, so each time is of its own day. */
function inTimeOrder(slots: Slot[], pageDay: Day | undefined): Slot[] {
  if (slots.length < LEAST_TO_SEE_ORDER || !slots.every(({ start }) => 'clock' in start)) return slots;
  const times = slots.map(({ start }) => millisecondsOf(start));
  const stepsBack = share(times, (time, at) => time < (times[at - 1] ?? 0));
  if (stepsBack <= MOST_STEPS_BACK) return slots;
  if (stepsBack >= 1 - MOST_STEPS_BACK) return slots.toReversed();
  return slots.map((slot, at) => {
    const day = slot.day ?? pageDay;
    return day === undefined ? slot : { ...slot, start: { wall: day * DAY + times[at]! } };
  });
}

/** The records that have a start and a title, as slots. */
export function slotsOf(root: Json, records: JsonNode[], fields: Fields, setting: Setting): Slot[] {
  const timingOf = timingReader(root, records, fields, setting);
  const channelOf = channelReader(root, fields);
  const detailsOf = detailsReader(root, fields, setting.url);
  const [title, otherTitle] = [readerOf(root, fields.title), readerOf(root, fields.otherTitle)];

  const slots: Slot[] = [];
  for (const record of records) {
    const timing = timingOf(record);
    const name = timing && (plainText(title(record)) || plainText(otherTitle(record)));
    if (name) slots.push({ channel: channelOf(record), title: name, ...timing, ...detailsOf(record, name) });
  }
  const lists = Map.groupBy(slots, ({ channel, day }) => `${day} ${channel}`);
  return [...lists.values()].flatMap((list) => inTimeOrder(list, setting.day));
}

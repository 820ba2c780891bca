import { DAY, HOUR, MINUTE } from '../../../time-units.ts';
import type { ClockTime } from '../../../values/clock.ts';
import type { Day } from '../../../values/day.ts';
import type { Programme } from '../../../values/programme.ts';
import type { Timestamp } from '../../../values/timestamp.ts';
import { formatInstant, toInstant, toWallTime } from '../../../values/zone.ts';
import { share } from '../../statistics.ts';
import { classifyOpening, isAfterMidnight } from './opening.ts';
import { LONGEST_STEP, minutesInOrder, minutesUntil, withMeridiemOf } from './rollover.ts';

/** A time as a page gives it. */
export type GivenTime = Timestamp | { clock: ClockTime; zone?: string };

/** A programme as a page gives it, before its times are worked out. */
export interface TimelineEntry extends Omit<Programme, 'start' | 'stop'> {
  start: GivenTime;
  stop?: GivenTime;
  /** Its length, used when there is no `stop`. */
  minutes?: number;
  /** The day that it is listed under, if the page names one. */
  day?: Day;
  /** Tells apart lists that are each in time order, where channel and day do not. */
  list?: number | string;
  /** The page marks it as being on the air. */
  isOnAir?: boolean;
}

interface TimelineOptions {
  /** The day of clock times that are listed under none. Without either, they are left out. */
  day: Day | undefined;
  zone: string;
  /** The page is known to be a day's own, and so to begin at its midnight or morning. */
  isWholeDay?: boolean;
}

export interface Timeline {
  programmes: Programme[];
  /** The lists open before midnight, and the page does not show on which day. */
  isDayInDoubt: boolean;
}

interface Airing {
  slot: TimelineEntry;
  start: number;
  stop: number | undefined;
}

interface PlacedList {
  spans: Airing[];
  isInDoubt: boolean;
}

const EXTRA_FIELDS = [
  'episode',
  'season',
  'episodeNumber',
  'episodeTitle',
  'isNew',
  'isRepeat',
  'category',
  'categories',
  'people',
  'picture',
  'year',
  'rating',
  'channelLogo',
  'channelNumber',
  'description',
  'url',
] as const;
/** A longer wait for the next start is a hole in the listing, not a programme's length. */
const LONGEST_IMPLIED_LENGTH = 12 * HOUR;

function startClock({ start, stop }: TimelineEntry): ClockTime[] {
  if (!('clock' in start)) return [];
  return [stop && 'clock' in stop ? withMeridiemOf(stop.clock, start.clock) : start.clock];
}

function statedStop({ stop, minutes }: TimelineEntry, start: number, pageZone: string): number | undefined {
  if (!stop) return minutes === undefined ? undefined : start + minutes * MINUTE;
  if ('instant' in stop) return stop.instant;
  if ('wall' in stop) return toInstant(stop.wall, pageZone, start);
  const { zone = pageZone } = stop;
  const startMinute = Math.floor(toWallTime(start, zone) / MINUTE);
  const firstFrom = (minute: number): number =>
    toInstant((minute + minutesUntil(stop.clock, minute)) * MINUTE, zone, start);
  // When the clocks go back, 01:40 to 01:10 is half an hour.
  const inRepeatedHour = firstFrom(startMinute - 60);
  return inRepeatedHour > start ? inRepeatedHour : firstFrom(startMinute);
}

/**
 * Some guides stamp the small hours at the end of a day's list with that day's date. Gives the
 * position of the first such slot, or else Infinity.
 */
function firstMisdated(entries: TimelineEntry[]): number {
  const walls = entries.map(({ start }) => ('wall' in start ? start.wall : Number.NaN));
  const at = walls.findIndex((wall, position) => position > 0 && !(wall >= walls[position - 1]!));
  if (at < 0) return Infinity;
  const night = walls.slice(at);
  const endsBeforeListBegins = night.every(
    (wall, position) => wall >= (night[position - 1] ?? wall) && wall <= walls[0]!,
  );
  const carriesOn =
    night[0]! % DAY < LONGEST_STEP * MINUTE && night[0]! + DAY - walls[at - 1]! <= LONGEST_STEP * MINUTE;
  return endsBeforeListBegins && carriesOn && night[0]! + DAY > walls[at - 1]! ? at : Infinity;
}

/** Places one list of slots, which is in time order. */
function placeList(
  entries: TimelineEntry[],
  options: TimelineOptions,
  isBesideMorningLists: boolean,
): PlacedList {
  const { day: pageDay, zone, isWholeDay = false } = options;
  const datedBy = isWholeDay ? 'address' : entries[0]?.day === undefined ? 'nothing' : 'text';
  const clocks = entries.flatMap(startClock);
  const inOrder = minutesInOrder(clocks);
  const opensOnAir = entries[0]?.isOnAir === true;
  const { isLastNight, isInDoubt } = classifyOpening(clocks, inOrder, {
    datedBy,
    opensOnAir,
    isBesideMorningLists,
  });
  const minutes = inOrder.values();
  const misdated = firstMisdated(entries);
  const spans: Airing[] = [];
  for (const [at, slot] of entries.entries()) {
    const previous = spans.at(-1);
    const isRepeat = previous?.slot.title === slot.title;
    const after = previous && (isRepeat && previous.stop === undefined ? previous.start - 1 : previous.start);
    const day = slot.day ?? pageDay;
    let start: number;
    if ('instant' in slot.start) start = slot.start.instant;
    else if ('wall' in slot.start)
      start = toInstant(slot.start.wall + (at < misdated ? 0 : DAY), zone, after);
    else if (day === undefined) continue;
    else {
      const midnight = (day - Number(isLastNight)) * DAY;
      start = toInstant(midnight + minutes.next().value! * MINUTE, slot.start.zone ?? zone, after);
    }
    const stop = statedStop(slot, start, zone);
    spans.push({ slot, start, stop: stop !== undefined && stop > start ? stop : undefined });
  }
  return { spans, isInDoubt };
}

/** A programme that is shown twice, as in an "on now" box, keeps what either showing tells. */
function withoutRepeats(spans: Airing[]): Airing[] {
  const seen = new Map<string, Airing>();
  for (const span of spans) {
    const key = `${span.start} ${span.slot.title}`;
    const first = seen.get(key);
    seen.set(
      key,
      first ? { ...first, slot: { ...span.slot, ...first.slot }, stop: first.stop ?? span.stop } : span,
    );
  }
  return [...seen.values()];
}

function programmeOf({ slot, start }: Airing, stop: number | undefined): Programme {
  const programme: Programme = {
    channel: slot.channel,
    start: formatInstant(start),
    stop: stop === undefined ? null : formatInstant(stop),
    title: slot.title,
  };
  for (const field of EXTRA_FIELDS) {
    if (slot[field]) Object.assign(programme, { [field]: slot[field] });
  }
  return programme;
}

function channelProgrammes(lists: PlacedList[]): Programme[] {
  const spans = withoutRepeats(lists.flatMap((list) => list.spans));
  spans.sort((a, b) => a.start - b.start);
  let next = 0;
  return spans.map((span) => {
    while (next < spans.length && spans[next]!.start <= span.start) next += 1;
    const nextStart = spans[next]?.start ?? Infinity;
    const implied = nextStart - span.start <= LONGEST_IMPLIED_LENGTH ? nextStart : undefined;
    return programmeOf(span, span.stop ?? implied);
  });
}

/**
 * Turns slots in page order into programmes, by channel and then by start. It settles am and pm,
 * midnight and daylight saving, drops repeats, and takes a missing stop from the next start.
 */
export function buildTimeline(entries: TimelineEntry[], options: TimelineOptions): Timeline {
  const channels = [...Map.groupBy(entries, ({ channel }) => channel).values()];
  const morningDays = new Set(
    channels.flatMap(([first]) => (startClock(first!).some(isAfterMidnight) ? [first!.day] : [])),
  );
  const placed = channels.map((channel) =>
    [...Map.groupBy(channel, ({ day, list }) => `${day} ${list}`).values()].map((list) =>
      placeList(list, options, channels.length > 1 && morningDays.has(list[0]!.day)),
    ),
  );
  return {
    programmes: placed.flatMap(channelProgrammes),
    isDayInDoubt: share(placed, ([first]) => first!.isInDoubt) >= 0.5,
  };
}

import { z } from 'zod';
import type { Span } from '../../store/guide/programme.ts';
import type { ProgrammeQuery } from '../../store/guide/search.ts';
import type { Store } from '../../store/store.ts';
import { DAY, HOUR, MINUTE } from '../../time-units.ts';
import { type Day, parseDay } from '../../values/day.ts';
import { isTimeZone, machineZone, toInstant } from '../../values/zone.ts';

const clock = z
  .string()
  .regex(/^(?:[01]?\d|2[0-3]):[0-5]\d$|^24:00$/, 'A time of day is written like 20:15.');
const minutes = z.int('A length is a whole number of minutes.').min(0, 'A length cannot be below zero.');

/** What a person looks for in the guide. */
export const guideQuery = z.object({
  text: z.string().default(''),
  /** Whether `text` is looked for in titles alone. */
  titlesOnly: z.boolean().optional(),
  channelIds: z.array(z.int()).max(1000).optional(),
  category: z.string().trim().max(200).optional(),
  day: z.iso.date('The day must be a real one, written as YYYY-MM-DD.').optional(),
  /** The time of day at which it starts. From 22:00 to 02:00 runs into the next day. */
  after: clock.optional(),
  before: clock.optional(),
  minMinutes: minutes.optional(),
  maxMinutes: minutes.optional(),
  /** The zone of `day`, `after` and `before`; the machine's if absent. */
  timezone: z.string().refine(isTimeZone, 'The time zone must be a name such as Europe/London.').optional(),
});

export type GuideQuery = z.infer<typeof guideQuery>;

function sinceMidnight(time: string): number {
  const [hours, minutesPast] = time.split(':').map(Number);
  return hours! * HOUR + minutesPast! * MINUTE;
}

/** In whatever zone, these include every day on which a programme starts, and the evening before it. */
function guideDays(store: Store): Day[] {
  const days = store.guide.schedule.dayStarts().map((start) => Math.floor(start / DAY));
  return [...new Set(days.flatMap((day) => [day - 2, day - 1, day, day + 1]))];
}

function startSpans(
  store: Store,
  { day, after, before, timezone = machineZone() }: GuideQuery,
): Span[] | undefined {
  if (day === undefined && after === undefined && before === undefined) return undefined;
  const from = sinceMidnight(after ?? '0:00');
  const end = sinceMidnight(before ?? '24:00');
  const until = end > from ? end : end + DAY;
  return (day === undefined ? guideDays(store) : [parseDay(day)!]).map((each) => ({
    from: toInstant(each * DAY + from, timezone),
    until: toInstant(each * DAY + until, timezone),
  }));
}

/** The query in the store's terms, with clock times turned into instants. */
export function programmeQuery(store: Store, query: GuideQuery): ProgrammeQuery {
  const { text, titlesOnly, channelIds, category, minMinutes, maxMinutes } = query;
  return {
    text,
    titlesOnly,
    category,
    channelIds: channelIds?.length ? channelIds : undefined,
    starts: startSpans(store, query),
    shortestMs: minMinutes === undefined ? undefined : minMinutes * MINUTE,
    longestMs: maxMinutes === undefined ? undefined : maxMinutes * MINUTE,
  };
}

import type { TimeRange } from '../../store/guide/programme.ts';
import type { GuideQuery } from '../../store/guide/query.ts';
import type { ProgrammeQuery } from '../../store/guide/search.ts';
import type { Store } from '../../store/store.ts';
import { DAY, MINUTE } from '../../time-units.ts';
import { type Day, parseDay } from '../../values/day.ts';
import { minutesAt } from '../../values/time-of-day.ts';
import { machineZone, toInstant } from '../../values/zone.ts';

/** In whatever zone, these include every day on which a programme starts, and the evening before it. */
function guideDays(store: Store): Day[] {
  const days = store.guide.schedule.dayStarts().map((start) => Math.floor(start / DAY));
  return [...new Set(days.flatMap((day) => [day - 2, day - 1, day, day + 1]))];
}

function startRanges(
  store: Store,
  { day, after, before, timezone = machineZone() }: GuideQuery,
): TimeRange[] | undefined {
  if (day === undefined && after === undefined && before === undefined) return undefined;
  const from = minutesAt(after ?? '0:00') * MINUTE;
  const end = minutesAt(before ?? '24:00') * MINUTE;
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
    starts: startRanges(store, query),
    shortestMs: minMinutes === undefined ? undefined : minMinutes * MINUTE,
    longestMs: maxMinutes === undefined ? undefined : maxMinutes * MINUTE,
  };
}

import type { CalendarEntry } from '../../transfer/icalendar.ts';
import type { Channel } from '../../store/guide/channels.ts';
import type { Follow } from '../../store/guide/follows.ts';
import type { Lineup } from '../../store/guide/lineups.ts';
import type { StoredProgramme } from '../../store/guide/programme.ts';
import type { Store } from '../../store/store.ts';
import { HOUR } from '../../values/zone.ts';
import { followedSince, programmeOf } from './following.ts';
import { type GuideQuery, programmeQuery } from './query.ts';
import { isRunningOut } from './running-out.ts';

export const MOST_HITS = 5000;
/** A followed programme stays in the list while it may still be on. */
const FOLLOWS_LISTED_FOR = 3 * HOUR;

export interface GuideOverview {
  channels: Channel[];
  categories: string[];
  lineups: (Lineup & { isRunningOut: boolean })[];
  /** The first start of each day, in UTC, on which some programme starts. */
  dayStarts: number[];
}

export function guideOverview(store: Store, now: number): GuideOverview {
  const { channels, lineups, schedule } = store.guide;
  return store.consistently(() => ({
    channels: channels.all(),
    categories: [...new Set(lineups.categories())],
    lineups: lineups.all().map((lineup) => ({ ...lineup, isRunningOut: isRunningOut(lineup, now) })),
    dayStarts: schedule.dayStarts(),
  }));
}

/** What is on and to come, soonest first, and then what has aired. */
export function searchGuide(store: Store, query: GuideQuery, now: number, limit: number): StoredProgramme[] {
  return store.consistently(() => store.guide.search.all(programmeQuery(store, query), now, limit));
}

/** The programme is null while the guide does not list it. */
export function followList(store: Store, now: number): (Follow & { programme: StoredProgramme | null })[] {
  return store.guide.follows
    .since(now - FOLLOWS_LISTED_FOR)
    .map((follow) => ({ ...follow, programme: programmeOf(store, follow) ?? null }));
}

export interface CalendarChoice {
  programmeIds?: number[];
  searchId?: number;
}

/** The chosen programmes, or the coming matches of a saved search, or else the followed programmes. */
export function calendarEntries(
  store: Store,
  { programmeIds, searchId }: CalendarChoice,
  now: number,
): CalendarEntry[] {
  const { schedule, savedSearches, search } = store.guide;
  if (programmeIds) return programmeIds.map((id) => ({ programme: schedule.get(id), remindMinutes: null }));
  if (searchId !== undefined) {
    const { query, remindMinutes } = savedSearches.get(searchId);
    const matches = search.upcoming(programmeQuery(store, query), now, MOST_HITS);
    return matches.map((programme) => ({ programme, remindMinutes }));
  }
  return followedSince(store, now - FOLLOWS_LISTED_FOR).map(({ follow, programme }) => ({
    programme,
    remindMinutes: follow.remindMinutes,
    followId: follow.id,
  }));
}

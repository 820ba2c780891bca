import type { Channel } from '../../store/guide/channel.ts';
import type { Follow } from '../../store/guide/follows.ts';
import type { Showing } from '../../store/guide/identity.ts';
import type { Lineup } from '../../store/guide/lineups.ts';
import type { StoredProgramme } from '../../store/guide/programme.ts';
import type { GuideQuery } from '../../store/guide/query.ts';
import type { SavedSearch } from '../../store/guide/saved-searches.ts';
import type { LineupRow } from '../../store/guide/schedule.ts';
import type { Store } from '../../store/store.ts';
import { HOUR } from '../../time-units.ts';
import { findInPlace, locate } from './locate.ts';
import { comingProgrammes } from './matches.ts';
import { programmeQuery } from './query.ts';
import { isRunningOut } from './running-out.ts';

export const MOST_HITS = 5000;
/** A followed programme stays in the list this long after its end, as it may have run over. */
const FOLLOWS_LISTED_FOR = HOUR;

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
  const { follows, schedule, tracked } = store.guide;
  return store.consistently(() =>
    follows.since(now - FOLLOWS_LISTED_FOR).map((follow) => ({
      ...follow,
      programme: schedule.find(tracked.get(follow.showingId).programmeId) ?? null,
    })),
  );
}

export interface FollowedSeries extends SavedSearch {
  /** How many of its programmes are on or to come, each counted once. */
  comingCount: number;
  /** The soonest of them. */
  next: StoredProgramme | null;
  /** The titles that it goes by in the guide. */
  titles: string[];
}

export function seriesList(store: Store, now: number): FollowedSeries[] {
  return store.consistently(() =>
    store.guide.savedSearches.all().flatMap((search) => {
      if (search.series === null) return [];
      const coming = comingProgrammes(store, search, now);
      const titles = new Set([
        search.series,
        ...store.guide.schedule.entriesOfSeries(search.series, 0).map(({ title }) => title),
      ]);
      return { ...search, comingCount: coming.length, next: coming[0] ?? null, titles: [...titles] };
    }),
  );
}

/** A programme as the guide now has it, given what it was at the time `since`. Null when it is gone. */
export function currentProgramme(
  store: Store,
  { id, ...showing }: Showing & { id: number },
  since: number,
  now: number,
): StoredProgramme | null {
  const { schedule } = store.guide;
  const isAdded = ({ isLive, seenAt }: LineupRow): boolean => isLive === 1 && seenAt >= since;
  const change = { since, isAdded, isRemoved: (): boolean => false };
  return store.consistently(() => {
    // A removed row's id may have gone to another.
    const row = schedule.find(id);
    const isKept =
      row?.title === showing.title && row.episode === showing.episode && row.channelId === showing.channelId;
    const sought = { ...showing, programmeId: null, stationId: null, lineupId: null };
    const entry =
      findInPlace(store, sought, undefined) ??
      [...locate(store, [{ ...sought, programmeId: isKept ? id : null }], change, now).values()][0]?.entry;
    return entry ? schedule.get(entry.id) : null;
  });
}

// What saved searches find. A followed series is one of them.
import { quoted } from '../../text/phrases.ts';
import { firstShowings, seriesKey, seriesOf, type Showing } from '../../store/guide/identity.ts';
import type { TimeRange, StoredProgramme } from '../../store/guide/programme.ts';
import type { SavedSearch } from '../../store/guide/saved-searches.ts';
import type { ProgrammeQuery } from '../../store/guide/search.ts';
import type { Store } from '../../store/store.ts';
import { DAY } from '../../time-units.ts';
import { programmeQuery } from './query.ts';
import { describeShowing } from './describe.ts';

const MOST_MATCHES = 5000;
/** The index also gives the titles that contain a series' own. */
const MOST_SERIES_HITS = 50_000;
const AIRED_MS = 8 * DAY;

type Find = (query: ProgrammeQuery, limit: number) => StoredProgramme[];

/** Soonest first, and of those that start together, a favourite channel's. */
function findMatches(store: Store, { query, series }: SavedSearch, find: Find): StoredProgramme[] {
  const asked = programmeQuery(store, query);
  const key = series === null ? undefined : seriesKey(series);
  const hits =
    series === null
      ? find(asked, MOST_MATCHES)
      : find({ ...asked, text: '', series }, MOST_SERIES_HITS).filter((hit) => seriesOf(hit) === key);
  if (hits.length < 2) return hits;
  const favourites = new Set(store.guide.schedule.favouriteChannelIds());
  const rank = ({ channelId }: StoredProgramme): number => Number(!favourites.has(channelId));
  return hits.toSorted((a, b) => a.start - b.start || rank(a) - rank(b));
}

export function matchesStarting(store: Store, search: SavedSearch, span: TimeRange): StoredProgramme[] {
  return findMatches(store, search, (query, limit) => store.guide.search.starting(query, span, limit));
}

function upcomingMatches(store: Store, search: SavedSearch, now: number, newIn?: number): StoredProgramme[] {
  return findMatches(store, search, (query, limit) =>
    store.guide.search.upcoming({ ...query, newIn }, now, limit),
  );
}

/** One showing of each programme that the search wants, but for those that are `known`. */
export function wantedAmong(
  store: Store,
  search: SavedSearch,
  matches: StoredProgramme[],
  known: Showing[],
  now: number,
  others: Showing[] = [],
): StoredProgramme[] {
  if (!search.newOnly) return firstShowings(matches, known, others);
  // Many guides mark no repeats, but an episode that has aired is not new.
  const aired = matchesStarting(store, search, { from: now - AIRED_MS, until: now });
  return firstShowings(
    matches.filter(({ airing }) => airing !== 'repeat'),
    [...known, ...aired.filter(({ ends }) => ends <= now)],
    others,
  );
}

/** Each programme that is on or to come, by the showing that was found first. Soonest first. */
export function comingProgrammes(store: Store, search: SavedSearch, now: number): StoredProgramme[] {
  const noted = store.guide.tracked.matchesOf(search.id);
  const places = new Map(noted.map(({ programmeId }, place) => [programmeId, place]));
  const placeOf = ({ id }: StoredProgramme): number => places.get(id) ?? noted.length;
  const matches = upcomingMatches(store, search, now).toSorted((a, b) => placeOf(a) - placeOf(b));
  const aired = noted.filter(({ ends, status }) => ends <= now && status === 'listed');
  return wantedAmong(store, search, matches, aired, now).toSorted((a, b) => a.start - b.start);
}

/** Takes note of a search's coming matches, in all the guide or in what a check brought. Returns the unknown ones. */
export function noteMatches(
  store: Store,
  search: SavedSearch,
  now: number,
  lineupId?: number,
): StoredProgramme[] {
  const { savedSearches, tracked } = store.guide;
  return upcomingMatches(store, search, now, lineupId).filter(({ id }) =>
    savedSearches.noteMatch(search.id, tracked.track(id)),
  );
}

/**
 * One alert for each saved search that a lineup's latest edition brought new programmes for.
 * With a digest, only those that start before it is due cannot wait.
 */
export function alertOnMatches(store: Store, lineupId: number, now: number, digestAt: number): void {
  const { savedSearches, tracked } = store.guide;
  for (const search of savedSearches.all()) {
    const unknown = noteMatches(store, search, now, lineupId);
    if (unknown.length === 0 || !search.alerts) continue;
    const ids = new Set(unknown.map(({ id }) => id));
    const known = tracked.matchesOf(search.id).filter(({ programmeId }) => !ids.has(programmeId!));
    const { waiting = [], urgent = [] } = Object.groupBy(
      wantedAmong(store, search, unknown, known, now),
      ({ start }) => (search.digest && start >= digestAt ? 'waiting' : 'urgent'),
    );
    for (const { id } of waiting) savedSearches.keepForDigest(search.id, tracked.track(id));
    const [first] = urgent;
    if (!first) continue;
    const [kind, one, many] =
      search.series === null ? ['search', 'match', 'matches'] : ['series', 'episode', 'episodes'];
    const [article, adjective] =
      search.series === null || search.newOnly ? ['a new', 'new'] : ['another', 'more'];
    const news =
      urgent.length === 1 ? `${article} ${one}:` : `${urgent.length} ${adjective} ${many}, beginning with`;
    store.alerts.raise({
      sourceId: first.sourceId,
      type: 'programme_match',
      message: `The ${kind} ${quoted(search.name)} has ${news} ${describeShowing(first)}.`,
      at: now,
    });
  }
}

import { quoted } from '../../text/phrases.ts';
import type { StoredProgramme } from '../../store/guide/programme.ts';
import type { SavedSearch } from '../../store/guide/saved-searches.ts';
import type { Store } from '../../store/store.ts';
import { programmeQuery } from './query.ts';
import { describeProgramme, describeTime } from './wording.ts';

const MOST_MATCHES = 5000;

/** Takes note of a search's coming matches, in all the guide or in what a check brought. Returns the new ones. */
export function noteMatches(
  store: Store,
  search: SavedSearch,
  now: number,
  lineupId?: number,
): StoredProgramme[] {
  const query = { ...programmeQuery(store, search.query), newIn: lineupId };
  return store.guide.savedSearches.noteMatches(
    search.id,
    store.guide.search.upcoming(query, now, MOST_MATCHES),
  );
}

/** One alert for each saved search that a lineup's latest edition brought new matches for. */
export function alertOnMatches(store: Store, lineupId: number, now: number): void {
  for (const search of store.guide.savedSearches.all()) {
    const matches = noteMatches(store, search, now, lineupId);
    const [first] = matches;
    if (!first || !search.alerts) continue;
    const news = matches.length === 1 ? 'a new match:' : `${matches.length} new matches, beginning with`;
    store.alerts.raise({
      sourceId: first.sourceId,
      type: 'programme_match',
      message: `The search ${quoted(search.name)} has ${news} ${describeProgramme(first)}, ${describeTime(first.start)}.`,
      at: now,
    });
  }
}

import { createHash } from 'node:crypto';
import { isDiskFault } from '../../store/faults.ts';
import type { TrackedShowing } from '../../store/guide/tracked-showings.ts';
import type { Store } from '../../store/store.ts';
import type { CalendarEntry } from '../../transfer/icalendar.ts';
import { comingProgrammes } from './matches.ts';
import { followList } from './views.ts';

export interface CalendarChoice {
  programmeIds?: number[];
  searchId?: number;
}

function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}

function chosenShowings(store: Store, { programmeIds, searchId }: CalendarChoice, now: number): number[] {
  const { savedSearches, schedule, tracked } = store.guide;
  if (programmeIds) return programmeIds.map((id) => tracked.track(schedule.get(id).id));
  const searches =
    searchId === undefined
      ? savedSearches.all().filter(({ series }) => series !== null)
      : [savedSearches.get(searchId)];
  const matches = searches.flatMap((search) => [
    ...comingProgrammes(store, search, now).map(({ id }) => {
      const showingId = tracked.track(id);
      savedSearches.noteMatch(search.id, showingId);
      return showingId;
    }),
    ...tracked
      .matchesOf(search.id)
      .flatMap(({ id, status, ends }) => (status === 'dropped' && ends > now ? id : [])),
  ]);
  const followed = searchId === undefined ? followList(store, now).map(({ showingId }) => showingId) : [];
  return [...followed, ...matches];
}

function entryOf(store: Store, showing: TrackedShowing): CalendarEntry | undefined {
  const { schedule, tracked } = store.guide;
  const programme = schedule.find(showing.programmeId);
  const isCancelled = showing.status === 'dropped' && tracked.wasExported(showing.id);
  if (!programme && !isCancelled) return undefined;
  const { start, ends, title, episode, channel, description, url } = programme ?? {
    ...showing,
    description: null,
    url: null,
  };
  const remindMinutes = isCancelled ? null : tracked.remindMinutes(showing.id);
  const event = { start, ends, title, episode, channel, description, url, remindMinutes, isCancelled };
  const { key, sequence } = tracked.noteExport(showing.id, hashOf(JSON.stringify(event)));
  return { ...event, uid: `${hashOf(key)}@tidemark`, sequence };
}

/**
 * The chosen programmes, or the coming matches of a saved search, or else the followed programmes and series.
 * It notes what was exported, so that a showing is one event in every export, wherever it moves.
 */
export function calendarEntries(store: Store, choice: CalendarChoice, now: number): CalendarEntry[] {
  const list = (): CalendarEntry[] =>
    [...new Set(chosenShowings(store, choice, now))]
      .flatMap((id) => entryOf(store, store.guide.tracked.get(id)) ?? [])
      .toSorted((a, b) => a.start - b.start);
  try {
    return store.transaction(list);
  } catch (error) {
    // Exports still work from a disk that takes no more.
    if (!isDiskFault(error)) throw error;
    return store.dryRun(list);
  }
}

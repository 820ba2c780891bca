import type { StoredProgramme } from '../../store/guide/programme.ts';
import type { Store } from '../../store/store.ts';
import { MINUTE } from '../../values/zone.ts';
import { followedSince } from './following.ts';
import { programmeQuery } from './query.ts';
import { describeProgramme, describeTime } from './wording.ts';

/** A reminder that was missed, as while the computer slept, is still worth giving this long after the start. */
const LATEST_MS = 5 * MINUTE;
const MOST_PER_SEARCH = 100;

function dueProgrammes(store: Store, now: number): StoredProgramme[] {
  const from = now - LATEST_MS;
  const followed = followedSince(store, from)
    .filter(({ follow }) => follow.start <= now + follow.remindMinutes * MINUTE)
    .map(({ programme }) => programme);
  const matching = store.guide.savedSearches.all().flatMap(({ query, remindMinutes }) => {
    if (remindMinutes === null) return [];
    const span = { from, until: now + remindMinutes * MINUTE + 1 };
    return store.guide.search.starting(programmeQuery(store, query), span, MOST_PER_SEARCH);
  });
  return [...followed, ...matching];
}

/** A showing gets one reminder, however many sources list it and however many searches find it. */
export function remind(store: Store, now: number): void {
  for (const programme of dueProgrammes(store, now)) {
    const { sourceId, channelId, start } = programme;
    store.alerts.raise({
      sourceId,
      type: 'programme_reminder',
      event: `reminder ${channelId} ${start}`,
      message: `${describeProgramme(programme)} ${start < now ? 'started' : 'starts'} on ${describeTime(start)}.`,
      at: now,
    });
  }
}

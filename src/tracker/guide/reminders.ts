import { SAME_SLOT_MS } from '../../store/guide/identity.ts';
import type { StoredProgramme } from '../../store/guide/programme.ts';
import type { Store } from '../../store/store.ts';
import { formatTimeInZone } from '../../text/format-time.ts';
import { MINUTE } from '../../time-units.ts';
import { matchesStarting, wantedAmong } from './matches.ts';
import { describeProgramme } from './describe.ts';

/** A reminder that was missed, as while the computer slept, is still worth giving this long after the start. */
const LATEST_MS = 5 * MINUTE;
const MOST_PER_SEARCH = 100;

/** A showing that is put back after its reminder needs another. */
function isReminded({ start, remindedFor }: { start: number; remindedFor: number | null }): boolean {
  return remindedFor !== null && Math.abs(start - remindedFor) <= SAME_SLOT_MS;
}

function raiseReminder(store: Store, programme: StoredProgramme, now: number): void {
  const { id, sourceId, start } = programme;
  store.guide.tracked.markReminded(store.guide.tracked.track(id));
  store.alerts.raise({
    sourceId,
    type: 'programme_reminder',
    message: `${describeProgramme(programme)} ${start < now ? 'started' : 'starts'} on ${formatTimeInZone(start)}.`,
    at: now,
  });
}

/** A followed showing gets one reminder. So does a programme that searches find, however often it is repeated. */
export function remind(store: Store, now: number): void {
  const { follows, savedSearches, schedule, tracked } = store.guide;
  const from = now - LATEST_MS;
  for (const { showingId, start, remindMinutes } of follows.since(from)) {
    if (remindMinutes === null || start < from || start > now + remindMinutes * MINUTE) continue;
    const showing = tracked.get(showingId);
    const programme = schedule.find(showing.programmeId);
    if (programme && !isReminded(showing)) raiseReminder(store, programme, now);
  }
  for (const search of savedSearches.all()) {
    if (search.remindMinutes === null) continue;
    const due = matchesStarting(store, search, {
      from,
      until: now + search.remindMinutes * MINUTE + 1,
    }).filter(
      ({ id, start }) => !isReminded({ start, remindedFor: tracked.ofProgramme(id)?.remindedFor ?? null }),
    );
    if (due.length === 0) continue;
    const reminded = tracked.reminded().filter(isReminded);
    const wanted = wantedAmong(store, search, due, reminded, now, tracked.matchesOf(search.id));
    for (const programme of wanted.slice(0, MOST_PER_SEARCH)) raiseReminder(store, programme, now);
  }
}

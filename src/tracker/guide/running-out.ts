import { formatTimeInZone } from '../../text/format-time.ts';
import { quoted } from '../../text/phrases.ts';
import type { Lineup } from '../../store/guide/lineups.ts';
import type { Store } from '../../store/store.ts';
import { DAY } from '../../time-units.ts';

const NOTICE_MS = DAY;
/** A guide that never covers this much is always near its end, so that is no reason to warn. */
const LONG_REACH_MS = 2 * DAY;

/** A source that shows a day at a time is in trouble only when a check finds that nothing is left. */
export function isRunningOut({ sourceId, reach, endsAt, updatedAt }: Lineup, now: number): boolean {
  const isDayByDay = sourceId !== null && reach < LONG_REACH_MS;
  return isDayByDay ? updatedAt >= endsAt : endsAt - now < NOTICE_MS;
}

export function warnOfRunningOut(store: Store, now: number): void {
  for (const lineup of store.guide.lineups.all()) {
    const { id, sourceId, name, endsAt, reach } = lineup;
    // A guide that was already over when it was added is an archive.
    if (reach <= 0 || !isRunningOut(lineup, now)) continue;
    if (sourceId !== null && store.sources.get(sourceId).paused) continue;
    store.alerts.raise({
      sourceId,
      type: 'guide_ending',
      event: `guide ending ${id} ${endsAt}`,
      message: `The guide ${quoted(name)} ${endsAt > now ? 'runs' : 'ran'} out on ${formatTimeInZone(endsAt)}.`,
      at: now,
    });
  }
}

import type { Draft } from '../../store/guide/draft.ts';
import { distance, seriesOf } from '../../store/guide/identity.ts';
import type { LineupRow } from '../../store/guide/schedule.ts';
import type { TrackedShowing } from '../../store/guide/tracked-showings.ts';
import type { Store } from '../../store/store.ts';
import { formatTimeInZone } from '../../text/format-time.ts';
import { HOUR, MINUTE } from '../../time-units.ts';
import { type GuideChange, findInPlace, type FoundShowing, locate } from './locate.ts';
import { describeName, describeProgramme } from './describe.ts';

/** A showing that has just ended may turn out to have been put back. */
const SOUGHT_AFTER_END_MS = 3 * HOUR;
/** A showing that may be on a page that fails is given up in time to make other plans. */
const GIVEN_UP_BEFORE_MS = 3 * HOUR;
/** Two sources that differ by no more than this give the same time. */
const ROUNDING_MS = 5 * MINUTE;

function changeOf({ lineupId, begunAt, shifts }: Draft): GuideChange {
  return {
    lineupId,
    since: begunAt,
    isAdded: (entry) => entry.lineupId === lineupId && entry.isLatest === 1,
    isRemoved: (entry) => entry.lineupId === lineupId && entry.isLive === 0,
    shifts,
  };
}

function findAll(
  store: Store,
  showings: TrackedShowing[],
  change: GuideChange | undefined,
  now: number,
): Map<TrackedShowing, FoundShowing> {
  const found = new Map<TrackedShowing, FoundShowing>();
  const lost = showings.filter((showing) => {
    const entry = findInPlace(store, showing, change);
    if (entry) found.set(showing, { entry });
    return !entry && (showing.status === 'listed' || showing.isMissing || showing.isFollowed);
  });
  for (const sought of Map.groupBy(lost, seriesOf).values()) {
    for (const [showing, place] of locate(store, sought, change, now)) {
      // A showing whose source was removed waits for it, as that may be undone.
      const isGone =
        showing.status === 'dropped' ||
        showing.isMissing ||
        (change && showing.status === 'listed' && showing.start > now);
      const isFree = !store.guide.tracked.ofProgramme(place.entry.id)?.isFollowed;
      if (!place.isRepeat || (isGone && isFree)) found.set(showing, place);
    }
  }
  return found;
}

function hasMoved(before: TrackedShowing, after: LineupRow): boolean {
  const rounding = before.stationId === after.stationId ? 0 : ROUNDING_MS;
  return before.channelId !== after.channelId || distance(before, after) > rounding;
}

function describeMove(
  store: Store,
  before: TrackedShowing,
  { entry: after, isRepeat }: FoundShowing,
): string | undefined {
  const [name, was, is] = [
    describeProgramme(before),
    formatTimeInZone(before.start),
    formatTimeInZone(after.start),
  ];
  const { channel } = store.guide.schedule.get(after.id);
  const place = after.channelId === before.channelId ? is : `${channel}, ${is}`;
  if (before.status === 'dropped')
    return `${describeName(before)} is back in the guide, on ${channel}, ${is}.`;
  if (isRepeat) return `${name} is no longer on ${was}. You now follow its other showing, on ${place}.`;
  return hasMoved(before, after) ? `${name} has moved from ${was} to ${place}.` : undefined;
}

function describeDrop(store: Store, before: TrackedShowing): string {
  const [other] = store.guide.schedule.entriesOn(before.channelId, {
    from: before.start,
    until: before.start + 1,
  });
  const instead = other ? ` ${describeName(other)} is on in its place.` : '';
  return `${describeProgramme(before)}, which was to start on ${formatTimeInZone(before.start)}, is no longer in the guide.${instead}`;
}

function drop(store: Store, showing: TrackedShowing, now: number): void {
  const { id, sourceId, isFollowed, start } = showing;
  store.guide.tracked.release(id, 'dropped');
  if (!isFollowed || start < now) return;
  store.alerts.raise({ sourceId, type: 'programme_dropped', message: describeDrop(store, showing), at: now });
}

/** Gives up the missing showings that are soon to start, and all of a lineup whose pages have all been read. */
export function dropMissingShowings(store: Store, now: number, wholeLineupId?: number): void {
  for (const showing of store.guide.tracked.missing(now)) {
    if (showing.lineupId === wholeLineupId || showing.start <= now + GIVEN_UP_BEFORE_MS)
      drop(store, showing, now);
  }
}

/** Finds each tracked showing again after the guide changed, by a check or otherwise, and tells of the followed ones. */
export function relocateShowings(store: Store, now: number, draft?: Draft): void {
  const { tracked } = store.guide;
  const showings = tracked.unsettled(now - SOUGHT_AFTER_END_MS, [...(draft?.shifts.keys() ?? [])]);
  const found = findAll(store, showings, draft && changeOf(draft), now);
  // Every showing is unlinked from its row first, as two may have swapped rows.
  for (const { id, status } of showings) if (status === 'listed') tracked.release(id, 'unlisted');
  for (const before of showings) {
    const place = found.get(before);
    if (!place) {
      const mayBeOnFailedPage =
        draft?.hasFailedPage && before.lineupId === draft.lineupId && before.start > now;
      if (draft && before.status === 'listed' && !mayBeOnFailedPage) drop(store, before, now);
      continue;
    }
    tracked.bind(before, place.entry.id);
    if (!before.isFollowed || Math.max(before.start, place.entry.start) < now) continue;
    const message = describeMove(store, before, place);
    if (message)
      store.alerts.raise({ sourceId: place.entry.sourceId, type: 'programme_moved', message, at: now });
  }
  if (draft && !draft.hasFailedPage) dropMissingShowings(store, now, draft.lineupId);
}

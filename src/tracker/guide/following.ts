import { similarity } from '../../text/similarity.ts';
import type { Follow } from '../../store/guide/follows.ts';
import type { StoredProgramme } from '../../store/guide/programme.ts';
import type { Store } from '../../store/store.ts';
import { DAY, HOUR } from '../../values/zone.ts';
import { describeProgramme, describeTime } from './wording.ts';

/** Sources spell one title in different ways. */
const SAME_TITLE = 0.75;
/** A title alone is not followed into another day, where it is probably the next episode. */
const FURTHEST_MOVE_MS = 12 * HOUR;
const FURTHEST_EPISODE_MOVE_MS = 7 * DAY;

export interface Followed {
  follow: Follow;
  programme: StoredProgramme;
}

function isSameTitle(one: string, other: string): boolean {
  return one === other || similarity(one, other) >= SAME_TITLE;
}

/** Undefined while the guide does not list it. */
export function programmeOf(store: Store, { channelId, start, title }: Follow): StoredProgramme | undefined {
  return store.guide.schedule
    .starting(channelId, { from: start, until: start + 1 })
    .find((programme) => isSameTitle(programme.title, title));
}

export function followedSince(store: Store, instant: number): Followed[] {
  return store.guide.follows.since(instant).flatMap((follow) => {
    const programme = programmeOf(store, follow);
    return programme ? { follow, programme } : [];
  });
}

/** Only a showing that this check brought can be where it went: any other is a repeat that was there before. */
function whereItWent(store: Store, before: StoredProgramme, seenSince: number): StoredProgramme | undefined {
  const distance = ({ start }: StoredProgramme): number => Math.abs(start - before.start);
  const span = {
    from: before.start - FURTHEST_EPISODE_MOVE_MS,
    until: before.start + FURTHEST_EPISODE_MOVE_MS,
  };
  return store.guide.schedule
    .starting(before.channelId, span, seenSince)
    .filter((after) => isSameTitle(after.title, before.title))
    .filter((after) =>
      before.episode && after.episode && before.sourceId === after.sourceId
        ? after.episode === before.episode
        : distance(after) <= FURTHEST_MOVE_MS,
    )
    .toSorted((a, b) => distance(a) - distance(b))[0];
}

/** Tells what became of the programmes that were followed before a check, whose programmes date from `seenSince`. */
export function alertOnChanges(store: Store, followed: Followed[], seenSince: number, now: number): void {
  for (const { follow, programme: before } of followed) {
    if (programmeOf(store, follow)) continue;
    const after = whereItWent(store, before, seenSince);
    const [name, was] = [describeProgramme(before), describeTime(before.start)];
    if (after) store.guide.follows.move(follow.id, after);
    store.alerts.raise({
      sourceId: (after ?? before).sourceId,
      type: after ? 'programme_moved' : 'programme_dropped',
      message: after
        ? `${name} has moved from ${was} to ${describeTime(after.start)}.`
        : `${name}, which was to start on ${was}, is no longer in the guide.`,
      at: now,
    });
  }
}

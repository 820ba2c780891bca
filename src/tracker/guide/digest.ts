import { z } from 'zod';
import { firstShowings } from '../../store/guide/identity.ts';
import type { StoredProgramme } from '../../store/guide/programme.ts';
import type { SavedSearch } from '../../store/guide/saved-searches.ts';
import type { Store } from '../../store/store.ts';
import { validated } from '../../validated.ts';
import { timeOfDayInput } from '../../values/time-inputs.ts';
import { nextTimeOfDay } from '../../values/time-of-day.ts';
import { machineZone } from '../../values/zone.ts';
import type { Context } from '../runtime/context.ts';
import { comingProgrammes } from './matches.ts';
import { describeShowing } from './describe.ts';

const TIME_SETTING = 'digestTime';
const LAST_SETTING = 'digestAt';
const DEFAULT_TIME = '08:00';
/** With this many in each of its two parts, a digest fits one message of any service. */
const MOST_NAMED = 4;

export const digestInput = z.object({ time: timeOfDayInput });

export interface DigestTime {
  time: string;
  timezone: string;
}

export function digestTimeOf(store: Store): DigestTime {
  return { time: store.settings.get<string>(TIME_SETTING) ?? DEFAULT_TIME, timezone: machineZone() };
}

/** When the first digest after the instant is due. */
function nextDigestAt(store: Store, instant: number): number {
  const { time, timezone } = digestTimeOf(store);
  return nextTimeOfDay([time], timezone, instant);
}

function digestSearches(store: Store): SavedSearch[] {
  return store.guide.savedSearches.all().filter(({ alerts, digest }) => alerts && digest);
}

/** When the digest that will next be sent is due, which is past if the computer slept through it. */
export function digestDueAt(store: Store, now: number): number {
  return nextDigestAt(store, Math.min(store.settings.get<number>(LAST_SETTING) ?? now, now));
}

/** Call it before a search may come to want a digest, so that the first one waits for its hour. */
export function prepareDigest(store: Store, now: number): void {
  if (digestSearches(store).length === 0) store.settings.set(LAST_SETTING, now);
}

export function setDigestTime({ store, now }: Context, given: z.input<typeof digestInput>): DigestTime {
  const { time } = validated(digestInput, given);
  store.transaction(() => {
    store.settings.set(TIME_SETTING, time);
    store.settings.set(LAST_SETTING, now());
  });
  return digestTimeOf(store);
}

function describePart(heading: string, programmes: StoredProgramme[]): string[] {
  if (programmes.length === 0) return [];
  const more = programmes.length > MOST_NAMED ? [`and ${programmes.length - MOST_NAMED} more`] : [];
  return [`${heading}: ${[...programmes.slice(0, MOST_NAMED).map(describeShowing), ...more].join('; ')}.`];
}

/** One alert a day for all searches that want it: what is on before the next one, and what was found since the last. */
export function sendDigest(store: Store, now: number): void {
  const searches = digestSearches(store);
  if (searches.length === 0) return;
  // A time that is still to come was noted by a clock that was wrong.
  if ((store.settings.get<number>(LAST_SETTING) ?? Infinity) > now) store.settings.set(LAST_SETTING, now);
  if (now < digestDueAt(store, now)) return;
  store.settings.set(LAST_SETTING, now);
  const found = new Set(store.guide.savedSearches.takeForDigest());
  const until = nextDigestAt(store, now);
  const coming = searches.flatMap((search) => comingProgrammes(store, search, now));
  const programmes = firstShowings(coming.toSorted((a, b) => a.start - b.start));
  const parts = [
    ...describePart(
      'Coming up',
      programmes.filter(({ start }) => start < until),
    ),
    ...describePart(
      'New in the guide',
      programmes.filter(({ id, start }) => start >= until && found.has(id)),
    ),
  ];
  if (parts.length === 0) return;
  store.alerts.raise({ sourceId: null, type: 'programme_digest', message: parts.join(' '), at: now });
}

import { DAY } from '../../time-units.ts';
import type { Context } from '../runtime/context.ts';

const SETTING = 'upkeepTimes';
/** A jump of the clock is believed once the upkeep has run this often since. */
const REMEMBERED = 5;
/** Under a daily cron job the upkeep may come only every other day. */
const LONGEST_STEP = 2.5 * DAY;

type Timed = Pick<Context, 'store' | 'now'>;

/**
 * The time by which things are deleted for their age. A clock that is ahead looks just like a machine that was
 * off, so after any jump this is the earliest time of the last few days of upkeep.
 */
export function trustedNow({ store, now }: Timed): number {
  const times = [
    ...(store.settings.get<number[]>(SETTING) ?? []),
    store.settings.get<number>('upkeepAt'),
    now(),
  ].filter((time) => time !== undefined);
  const isSteady = times.slice(1).every((time, index) => Math.abs(time - times[index]!) <= LONGEST_STEP);
  return isSteady ? now() : Math.min(...times);
}

/** True for one process, once a day. Data that is less than a day old needs no upkeep. */
export function claimUpkeep({ store, now }: Timed): boolean {
  const isDue = (last?: number): boolean => last === undefined || Math.abs(now() - last) >= DAY;
  if (!isDue(store.settings.get('upkeepAt'))) return false;
  return store.transaction(() => {
    const last = store.settings.get<number>('upkeepAt');
    if (!isDue(last)) return false;
    store.settings.set('upkeepAt', now());
    if (last === undefined) return false;
    store.settings.set(SETTING, [...(store.settings.get<number[]>(SETTING) ?? []), last].slice(-REMEMBERED));
    return true;
  });
}

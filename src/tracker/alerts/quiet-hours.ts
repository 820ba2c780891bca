import { z } from 'zod';
import type { Store } from '../../store/store.ts';
import { timeOfDayInput, zoneInput } from '../../values/time-inputs.ts';
import { toWallTime } from '../../values/zone.ts';
import type { Context } from '../runtime/context.ts';
import { validated } from '../../validated.ts';

const SETTING = 'quietHours';

export const quietHoursInput = z
  .object({
    from: timeOfDayInput,
    until: timeOfDayInput,
    timezone: zoneInput,
  })
  .refine(({ from, until }) => from !== until, 'Quiet hours must end at another time than they begin.');

export type QuietHours = z.output<typeof quietHoursInput>;

export function quietHoursOf(store: Store): QuietHours | null {
  return store.settings.get<QuietHours | null>(SETTING) ?? null;
}

/** Null turns them off. */
export function setQuietHours({ store }: Context, hours: QuietHours | null): QuietHours | null {
  store.settings.set(SETTING, hours && validated(quietHoursInput, hours));
  return quietHoursOf(store);
}

export function isQuiet(store: Store, now: number): boolean {
  const hours = quietHoursOf(store);
  if (!hours) return false;
  const { from, until, timezone } = hours;
  const time = new Date(toWallTime(now, timezone)).toISOString().split('T')[1]!;
  return from < until ? time >= from && time < until : time >= from || time < until;
}

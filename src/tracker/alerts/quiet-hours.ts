import { z } from 'zod';
import type { Store } from '../../store/store.ts';
import { MINUTES_IN_DAY } from '../../time-units.ts';
import { minutesOf, parseClock } from '../../values/clock.ts';
import { isTimeZone, toWallTime } from '../../values/zone.ts';
import type { Context } from '../runtime/context.ts';
import { validated } from '../../validated.ts';

const SETTING = 'quietHours';

/** "7:00", "07:00" and "7am" all give "07:00". */
export const timeOfDay = z
  .string()
  .refine((text) => parseClock(text) !== undefined, 'A time of day is written as 22:00 or 10pm.')
  .transform((text) => {
    const minutes = minutesOf(parseClock(text)!) % MINUTES_IN_DAY;
    return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
  });

export const quietHoursInput = z
  .object({
    from: timeOfDay,
    until: timeOfDay,
    timezone: z.string().refine(isTimeZone, 'A time zone is written as Europe/London.'),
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

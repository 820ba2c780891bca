// Days, times of day and zones, as a person types them.
import { z } from 'zod';
import { MINUTES_IN_DAY } from '../time-units.ts';
import { formatClock } from './clock.ts';
import { minutesAt } from './time-of-day.ts';
import { isTimeZone } from './zone.ts';

export const dayInput = z.iso.date('The date must be a real day, written as YYYY-MM-DD.');

export const zoneInput = z.string().refine(isTimeZone, {
  error: ({ input }) => `"${String(input)}" is not a time zone such as Europe/London.`,
});

/** "7:00", "07:00" and "7am" all give "07:00". "24:00" stays, for the end of a day. */
export const clockInput = z
  .string()
  .refine((text) => minutesAt(text) <= MINUTES_IN_DAY, 'A time of day is written as 22:00 or 10pm.')
  .overwrite((text) => formatClock(minutesAt(text)));

/** A time that comes each day. */
export const timeOfDayInput = clockInput.overwrite((time) => time.replace('24:00', '00:00'));

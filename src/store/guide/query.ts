import { z } from 'zod';
import { isTimeZone } from '../../values/zone.ts';

const clock = z
  .string()
  .regex(/^(?:[01]?\d|2[0-3]):[0-5]\d$|^24:00$/, 'A time of day is written like 20:15.');
const minutes = z.int('A length is a whole number of minutes.').min(0, 'A length cannot be below zero.');

/** What a person looks for in the guide. */
export const guideQuery = z.object({
  text: z.string().default(''),
  /** Whether `text` is looked for in titles alone. */
  titlesOnly: z.boolean().optional(),
  channelIds: z.array(z.int()).max(1000).optional(),
  category: z.string().trim().max(200).optional(),
  day: z.iso.date('The day must be a real one, written as YYYY-MM-DD.').optional(),
  /** The time of day at which it starts. From 22:00 to 02:00 runs into the next day. */
  after: clock.optional(),
  before: clock.optional(),
  minMinutes: minutes.optional(),
  maxMinutes: minutes.optional(),
  /** The zone of `day`, `after` and `before`; the machine's if absent. */
  timezone: z.string().refine(isTimeZone, 'The time zone must be a name such as Europe/London.').optional(),
});

export type GuideQuery = z.infer<typeof guideQuery>;

import { z } from 'zod';
import { clockInput, dayInput, zoneInput } from '../../values/time-inputs.ts';

const minutes = z.int('A length is a whole number of minutes.').min(0, 'A length cannot be below zero.');

/** What a person looks for in the guide. */
export const guideQuery = z.object({
  text: z.string().default(''),
  /** Whether `text` is looked for in titles alone. */
  titlesOnly: z.boolean().optional(),
  channelIds: z.array(z.int()).max(1000).optional(),
  category: z.string().trim().max(200).optional(),
  day: dayInput.optional(),
  /** The time of day at which it starts. From 22:00 to 02:00 runs into the next day. */
  after: clockInput.optional(),
  before: clockInput.optional(),
  minMinutes: minutes.optional(),
  maxMinutes: minutes.optional(),
  /** The zone of `day`, `after` and `before`; the machine's if absent. */
  timezone: zoneInput.optional(),
});

export type GuideQuery = z.infer<typeof guideQuery>;

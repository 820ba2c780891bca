import { z } from 'zod';
import { isTimeZone } from '../../values/zone.ts';

/** What a user can say of a file to import, besides where it is. */
export const importChoices = z.object({
  /** What to call it. A later XMLTV file of the same name updates the earlier. */
  name: z.string().trim().min(1).max(255),
  dryRun: z.boolean().optional(),
  /** Takes only the watches with this tag, or the bookmarks in this folder. */
  tag: z.string().trim().min(1).optional(),
  /** For XMLTV: the zone of times with no offset. */
  timezone: z.string().refine(isTimeZone, 'The time zone must be a name such as Europe/London.').optional(),
  /** These three are for price history. */
  productId: z.int().optional(),
  dates: z.enum(['dmy', 'mdy']).optional(),
  decimal: z.enum(['point', 'comma']).optional(),
});

export type ImportChoices = z.infer<typeof importChoices>;

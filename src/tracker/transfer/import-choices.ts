import { z } from 'zod';
import { fileName, guideChoices } from '../guide/same-guide.ts';

/** What a user can say of a file to import, besides where it is. */
export const importChoices = z.object({
  /** What to call it. */
  name: fileName,
  ...guideChoices.shape,
  dryRun: z.boolean().optional(),
  /** Lets the file's addresses lead to this machine and the local network. */
  allowLocal: z.boolean().optional(),
  /** Takes only the watches with this tag, or the bookmarks in this folder. */
  tag: z.string().trim().min(1).optional(),
  /** These three are for price history. */
  productId: z.int().optional(),
  dates: z.enum(['dmy', 'mdy']).optional(),
  decimal: z.enum(['point', 'comma']).optional(),
});

export type ImportChoices = z.infer<typeof importChoices>;

import { z } from 'zod';
import { MOST_GUIDE_PAGES } from '../../limits.ts';
import type { ChannelPage } from '../../reader/guide/navigation/navigation.ts';
import { zoneInput } from '../../values/time-inputs.ts';

const MOST_DAYS = 31;

const text = z.string().max(2000);
const days = `A guide can cover from 1 to ${MOST_DAYS} days.`;

const valueList = z.object({
  name: z
    .string()
    .regex(
      /^(?!date$|day$)[a-z]\w*$/i,
      'A list is named by one word other than "date" and "day", such as "channel".',
    ),
  /** In the list named "channel", "101=North One" also names the channel. */
  values: z.array(text.trim().min(1)).min(1, 'A list needs at least one value.'),
});

const fields = z.array(z.object({ name: text.min(1), value: text })).max(100);

const form = z.object({
  /** Without it, the address is the page that shows the form. With it, the address is where the form is sent. */
  method: z.enum(['get', 'post']).optional(),
  fields,
});

const channelPage = z
  .object({
    name: text.min(1),
    url: z.string().max(4000).optional(),
    fields: fields.optional(),
    number: text.optional(),
    logo: text.optional(),
  })
  .refine(
    (page) => !page.url !== !page.fields,
    'A channel has either an address or fields.',
  ) satisfies z.ZodType<ChannelPage>;

export const guideOptions = z.object({
  /** The channels to track, by the names that the site gives them. They are stored as `pages`. */
  channels: z
    .union([z.literal('all'), text.trim().array().min(1, 'Choose at least one channel.')])
    .optional(),
  /** How to ask for each chosen channel. */
  pages: channelPage.array().min(1).max(MOST_GUIDE_PAGES).optional(),
  /** How many days to fetch: by {date} or {day}, or else by the pages' own links. */
  days: z.int(days).min(1, days).max(MOST_DAYS, days).optional(),
  /** The zone that says which day is the site's "today", where the source has none of its own. */
  siteZone: zoneInput.optional(),
  /** Each value of a list is put in the place of {name}. */
  lists: z.array(valueList).max(10).optional(),
  form: form.optional(),
  /** Whether to fetch each programme's own page for its description; true if absent. */
  details: z.boolean().optional(),
  /** The address of a programme's page, where its link is a script call: {1} is the call's first argument. */
  detailPattern: text
    .regex(/\{[1-9]\}/, 'The address of a programme’s page needs {1} where the link’s first argument goes.')
    .optional(),
});

export type GuideOptions = z.infer<typeof guideOptions>;

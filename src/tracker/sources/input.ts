import { z } from 'zod';
import { looksLikeFile } from '../../file-name.ts';
import { type Kind, KINDS } from '../../reader/kinds.ts';
import { sourceOptions, textInput } from '../../store/source-options.ts';
import { quoted } from '../../text/phrases.ts';
import { soleAmount } from '../../values/money.ts';
import { zoneInput } from '../../values/time-inputs.ts';
import { requestSettings } from '../../store/request-settings.ts';

const MINUTE_SECONDS = 60;
const YEAR_SECONDS = 366 * 24 * 3600;
export const MOST_VARIANTS_AT_ONCE = 100;
export const TOO_MANY_VARIANTS = `At most ${MOST_VARIANTS_AT_ONCE} variants of a page can be added at once.`;

const USUAL_HOURS: Record<Kind, number> = { price: 6, list: 6, guide: 12, table: 6, value: 1 };

/** The seconds between a source's checks, unless the user says. */
export function usualInterval(kind: Kind): number {
  return USUAL_HOURS[kind] * 60 * MINUTE_SECONDS;
}

const everySeconds = z
  .int()
  .min(MINUTE_SECONDS, 'A source can be checked once a minute at most.')
  .max(YEAR_SECONDS, 'A source must be checked at least once a year.');

const address = z
  .string()
  .max(8000)
  .refine((typed) => !looksLikeFile(typed), {
    error: ({ input }) =>
      `${quoted(String(input))} is a file, so give the address of the page to track it; “tidemark extract” and the workbench read a saved page, and “tidemark import” and Settings take a file of addresses.`,
  });

/** What a user says to track a page. The screens, the command line and imports all pass through it. */
export const sourceInput = sourceOptions.extend({
  url: address,
  kind: z.enum(KINDS).optional(),
  title: textInput.optional(),
  everySeconds: everySeconds.optional(),
  timezone: zoneInput.optional(),
  request: requestSettings.optional(),
  /** The user has seen its preview, which settles any doubt about what is read. */
  isConfirmed: z.boolean().optional(),
});

export const previewInput = sourceInput.extend({
  /** The product that it joins, as another shop's offer. */
  productId: z.int().optional(),
});

/** A page to track, and what is to become of its product. */
export const productInput = previewInput.extend({
  /** Joins the product that has its barcode, if there is one. */
  joinsByBarcode: z.boolean().optional(),
  /** A target price, in the page's currency. */
  target: textInput
    .refine((typed) => soleAmount(typed), 'A target is an amount, such as 50 or 4.99.')
    .optional(),
});

export const addInput = productInput
  .extend({
    /** Each becomes a source, and is named as in `hints.variant`. An empty list follows whatever price the page shows. */
    variants: z.union([z.literal('all'), textInput.array()]).optional(),
  })
  .refine(({ variants = [] }) => variants.length <= MOST_VARIANTS_AT_ONCE, TOO_MANY_VARIANTS)
  .refine(
    ({ productId, variants = [] }) => productId === undefined || (variants !== 'all' && variants.length < 2),
    'Only one variant of a page can join a product.',
  );

export const sourceChanges = sourceInput
  .omit({ kind: true, hints: true, date: true, publicOnly: true, isConfirmed: true })
  .extend({ paused: z.boolean(), rendered: z.boolean().nullable(), isSameProduct: z.boolean() })
  .partial();
export type SourceInput = z.infer<typeof sourceInput>;
export type PreviewInput = z.infer<typeof previewInput>;
export type ProductInput = z.infer<typeof productInput>;
export type AddInput = z.infer<typeof addInput>;
export type SourceChanges = z.infer<typeof sourceChanges>;

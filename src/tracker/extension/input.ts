import { z } from 'zod';
import { KINDS } from '../../reader/kinds.ts';

const MOST_SITES = 5000;

export const pageAddress = z
  .url({ protocol: /^https?$/, error: 'Only http and https pages can be read.' })
  .max(8000);

const loadedPage = z.object({ url: pageAddress, status: z.int().min(0).max(999), html: z.string() });

/** A page that the user has open. */
export const openPage = loadedPage.extend({
  /** `fresh`: just loaded, and untouched. `used`: it may show a choice of the user's. `old`: it may be out of date. */
  state: z.enum(['fresh', 'used', 'old']),
});

export const pageChoices = z.object({ page: openPage, variant: z.string().min(1).max(4000).optional() });

export const pageToTrack = pageChoices.extend({ kind: z.enum(KINDS), isConfirmed: z.boolean() });

export const pairingInput = z.object({ code: z.string().max(200), name: z.string().trim().min(1).max(60) });

export const pollInput = z.object({
  sites: z.string().min(1).max(300).array().max(MOST_SITES),
  /** What came of the page that the last answer asked for. */
  loaded: z
    .object({ id: z.string(), result: z.union([loadedPage, z.object({ error: z.string().max(1000) })]) })
    .optional(),
});

export type LoadedPage = z.infer<typeof loadedPage>;
export type OpenPage = z.infer<typeof openPage>;
export type PageChoices = z.infer<typeof pageChoices>;
export type PageToTrack = z.infer<typeof pageToTrack>;
export type PairingInput = z.infer<typeof pairingInput>;
export type PollInput = z.infer<typeof pollInput>;

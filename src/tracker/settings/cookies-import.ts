import { z } from 'zod';
import { TidemarkError } from '../../error.ts';
import { parseAddress } from '../../fetch/address.ts';
import { parseCookiesFile } from '../../fetch/cookies-file.ts';
import { Cookies, siteOf } from '../../fetch/cookies.ts';
import { counted } from '../../text/phrases.ts';
import { validated } from '../../validated.ts';
import type { Context } from '../runtime/context.ts';
import { cookieStorageOf } from './network.ts';

const LONGEST_FILE = 4 * 1024 * 1024;
/** Browsers keep 180. */
const MOST_PER_SITE = 500;

export const cookiesInput = z.object({
  text: z.string().max(LONGEST_FILE, 'The file is larger than the limit of 4 MB for cookies.'),
  /** Sites whose cookies are wanted though they are not tracked yet. */
  sites: z.string().max(8000).array().max(100).optional(),
});

export interface CookiesReport {
  kept: number;
  sites: string[];
  /** How many of the file's sites were left out, as nothing is tracked there. */
  otherSites: number;
  expired: number;
  unreadable: number;
  /** All of that, for a person. */
  summary: string;
}

function summarize({ kept, sites, otherSites, expired, unreadable }: Omit<CookiesReport, 'summary'>): string {
  const leftOut = [
    otherSites && `the cookies of ${counted(otherSites, 'site')} that you do not track`,
    expired && counted(expired, 'expired cookie'),
    unreadable && counted(unreadable, 'unreadable line'),
  ].filter(Boolean);
  const done =
    kept > 0 ? `Imported ${counted(kept, 'cookie')} for ${sites.join(', ')}.` : 'No cookie was imported.';
  return leftOut.length > 0 ? `${done} Left out: ${leftOut.join(', ')}.` : done;
}

/**
 * A whole browser's file holds the logins of a bank and a mailbox too. So of a file with several sites, only those
 * that are tracked or named are kept.
 */
export function importCookies(
  { store, now, previewed }: Context,
  input: z.infer<typeof cookiesInput>,
): CookiesReport {
  const { text, sites: named = [] } = validated(cookiesInput, input);
  const { cookies, expired, unreadable } = parseCookiesFile(text, now());
  if (cookies.length + expired === 0) {
    throw new TidemarkError(
      'invalid',
      'This is not a cookies.txt, which has a cookie on each line in seven columns parted by tabs.',
    );
  }
  const bySite = Map.groupBy(cookies, ({ url }) => siteOf(url));
  const wanted = new Set(
    [...named.map(parseAddress), ...store.sources.all().map(({ url }) => new URL(url))].map(siteOf),
  );
  const chosen = [...bySite].filter(([site]) => bySite.size === 1 || wanted.has(site));
  const crowded = chosen.find(([, sent]) => sent.length > MOST_PER_SITE);
  if (crowded)
    throw new TidemarkError('limit', `${crowded[0]} has more than the limit of ${MOST_PER_SITE} cookies.`);

  const jars = new Cookies(cookieStorageOf(store));
  const counts = store.transaction(() => chosen.map(([, sent]) => jars.orAfresh(sent[0]!.url).keepAll(sent)));
  const kept = counts.reduce((sum, count) => sum + count, 0);
  const report = {
    kept,
    sites: chosen
      .filter((_, index) => counts[index])
      .map(([site]) => site)
      .sort(),
    otherSites: bySite.size - chosen.length,
    expired,
    unreadable: unreadable + chosen.flatMap(([, sent]) => sent).length - kept,
  };
  if (kept === 0) {
    const advice = report.otherSites > 0 ? ' For a new site, export its cookies alone.' : '';
    throw new TidemarkError('failed', summarize(report) + advice);
  }
  previewed.clear();
  return { ...report, summary: summarize(report) };
}

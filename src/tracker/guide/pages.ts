import { fold } from '../../text/tidy.ts';
import type { ChannelPage } from '../../reader/guide/navigation/navigation.ts';
import type { Page } from '../../reader/page/page.ts';
import type { Reading, Recipe } from '../../reader/reading.ts';
import type { Network } from '../../fetch/address-policy.ts';
import type { Programme } from '../../values/programme.ts';
import type { Target } from '../checks/request.ts';
import type { Context } from '../runtime/context.ts';
import type { GuideRequest } from './requests.ts';

/** A page of a guide that read well. */
export interface GuidePage {
  asked: GuideRequest;
  page: Page;
  network: Network;
  reading: Reading & { kind: 'guide' };
}

async function programmesOn({ pool }: Context, page: Page, recipe: Recipe): Promise<Programme[]> {
  return (await pool.run('read', page, recipe)).records as Programme[];
}

function areAlike(one: Programme[], other: Programme[], fields: (keyof Programme)[]): boolean {
  return (
    one.length === other.length &&
    one.every((programme, index) => fields.every((field) => programme[field] === other[index]![field]))
  );
}

/** Whether a page lists just these programmes. */
async function repeats(
  context: Context,
  page: Page,
  recipe: Recipe,
  programmes: Programme[],
): Promise<boolean> {
  return areAlike(await programmesOn(context, page, recipe), programmes, ['channel', 'start', 'title']);
}

/** The day that the user gave with the address holds for as long as the page's programmes stay the same. */
export async function withGivenDate(
  context: Context,
  { id, options, recipe }: Target,
  page: Page,
): Promise<Page> {
  const { checks, snapshots } = context.store;
  const check =
    id === undefined || options.date === undefined
      ? undefined
      : (checks.lastGood(id) ?? checks.lastFetched(id));
  const before = check && snapshots.firstPageOf(check.id);
  if (!before || !recipe || before.date !== options.date) return page;
  const dated = { ...page, date: before.date };
  return (await repeats(context, dated, recipe, await programmesOn(context, before, recipe))) ? dated : page;
}

/** A site that has nothing for a day, or ignores the date, may answer with another day's page. */
export async function repeatsEarlierDay(
  context: Context,
  { asked, page, reading }: GuidePage,
  earlier: GuidePage[],
): Promise<boolean> {
  for (const {
    asked: { variant },
    page: { date },
    reading: { records },
  } of earlier) {
    const mayRepeat = variant === asked.variant && areAlike(records, reading.records, ['title']);
    if (mayRepeat && (await repeats(context, { ...page, date }, reading.recipe!, records))) return true;
  }
  return false;
}

function soleChannel({ reading }: GuidePage): string | null | undefined {
  const channels = new Set(reading.records.map(({ channel }) => channel));
  return channels.size === 1 ? [...channels][0] : undefined;
}

/** A site that has dropped a channel may answer with the page of another. Gives that one's name. */
export function findOtherChannel(
  guidePage: GuidePage,
  earlier: GuidePage[],
  chosen: ChannelPage[] = [],
): string | undefined {
  const { asked, page, reading } = guidePage;
  if (chosen.length === 0) return undefined;
  const heading = fold(soleChannel(guidePage) ?? '');
  if (heading === fold(asked.variant)) return undefined;
  const isRedirected = page.url !== asked.request.url;
  // A channel and its HD twin have the same programmes, on pages that differ.
  const same = earlier.find(
    (other) =>
      other.asked.variant !== asked.variant &&
      areAlike(other.reading.records, reading.records, ['start', 'title']) &&
      ((isRedirected && other.page.url === page.url) || Buffer.compare(other.page.body, page.body) === 0),
  );
  // A heading may be the site's own name, so by itself it counts only where the site sent us elsewhere.
  const named = isRedirected ? chosen.find(({ name }) => fold(name) === heading) : undefined;
  return same?.asked.variant ?? named?.name;
}

/**
 * A page of one channel takes the name that the user gave its value. Failing that it keeps its own, unless
 * it has none or the pages of other values have the same, which is then just the site's heading.
 */
export function programmesByPage(guidePages: GuidePage[]): Programme[][] {
  const byHeading = Map.groupBy(guidePages, soleChannel);
  return guidePages.map((guidePage) => {
    const { asked, reading } = guidePage;
    const heading = soleChannel(guidePage);
    if (!asked.channel || heading === undefined) return reading.records;
    const { name, value, number, logo } = asked.channel;
    const isShared = byHeading.get(heading)!.some((other) => other.asked.channel?.value !== value);
    const channel = name ?? (heading === null || isShared ? value : heading);
    return reading.records.map((programme) => ({
      ...programme,
      channel,
      channelNumber: number ?? programme.channelNumber,
      channelLogo: logo ?? programme.channelLogo,
    }));
  });
}

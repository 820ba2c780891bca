// From one page of a guide to the channels and days that a source fetches.
import { TidemarkError } from '../../error.ts';
import { DEFAULT_GUIDE_DAYS, MOST_GUIDE_PAGES } from '../../limits.ts';
import type { ChannelPage, GuideNavigation } from '../../reader/guide/navigation/navigation.ts';
import type { Page } from '../../reader/page/page.ts';
import type { Reading } from '../../reader/reading.ts';
import { quoted } from '../../text/phrases.ts';
import { fold } from '../../text/tidy.ts';
import type { Target } from '../checks/request.ts';
import type { Context } from '../runtime/context.ts';
import type { GuideOptions } from '../../store/guide/options.ts';
import { calendarOf } from './requests.ts';

/** What decides a guide's pages. */
export interface GuideSetup {
  url: string;
  guide: GuideOptions;
}

const MOST_NAMED = 12;

/** Whether the user has said by hand how its pages are asked for. */
export function isHandMade({ lists, form }: GuideOptions = {}): boolean {
  return lists !== undefined || form !== undefined;
}

/** The other channels and days that a page leads to, if it is a guide's. */
export async function navigationOn(
  { pool, now }: Context,
  target: Pick<Target, 'url' | 'timezone' | 'options'>,
  { page, reading }: { page: Page; reading: Reading },
): Promise<GuideNavigation | undefined> {
  const isGuide = reading.kind === 'guide' && reading.records.length > 0;
  if (isHandMade(target.options.guide) || (!isGuide && reading.status !== 'empty')) return undefined;
  const programmes = isGuide ? reading.records : [];
  const calendar = calendarOf(
    { ...target, timezone: target.timezone ?? reading.timezone?.name ?? null },
    now(),
  );
  const offer = await pool.run('findGuideNavigation', page, programmes, target.url, calendar);
  return isGuide || offer.channels.length > 0 ? offer : undefined;
}

export function pickChannels(
  offered: ChannelPage[],
  wanted: NonNullable<GuideOptions['channels']>,
): ChannelPage[] {
  if (offered.length === 0)
    throw new TidemarkError('invalid', 'Tidemark finds no links to other channels on this page.');
  if (wanted === 'all') return offered;
  const picked = wanted.map((name) => {
    const channel = offered.find((each) => fold(each.name) === fold(name));
    if (channel) return channel;
    const alike = offered.filter((each) => fold(each.name).includes(fold(name)));
    const names = (alike.length > 0 ? alike : offered).map((each) => quoted(each.name));
    const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
    throw new TidemarkError(
      'invalid',
      `The site has no channel ${quoted(name)}. It has ${names.slice(0, MOST_NAMED).join(', ')}${more}.`,
    );
  });
  return offered.filter((channel) => picked.includes(channel));
}

/** The days that are not said are a week, or as many as the limit of pages allows. */
export function setUp(offer: GuideNavigation, { channels, ...guide }: GuideOptions = {}): GuideSetup {
  const pages = channels ? pickChannels(offer.channels, channels) : guide.pages;
  if (pages && pages.length > MOST_GUIDE_PAGES)
    throw new TidemarkError(
      'limit',
      `That is ${pages.length} channels, and a guide can have ${MOST_GUIDE_PAGES}.`,
    );
  const most = Math.min(DEFAULT_GUIDE_DAYS, Math.floor(MOST_GUIDE_PAGES / (pages?.length ?? 1)));
  return {
    url: offer.url,
    guide: { ...guide, siteZone: offer.zone, pages, days: guide.days ?? (offer.hasDays ? most : undefined) },
  };
}

/** For a new source: if no channel is named, it takes the page's own, or of a page with no listing the first. */
export function setUpNew(offer: GuideNavigation, guide: GuideOptions = {}): GuideSetup {
  const usual = offer.shown ?? offer.channels[0]?.name;
  return setUp(offer, { ...guide, channels: guide.channels ?? (usual === undefined ? undefined : [usual]) });
}

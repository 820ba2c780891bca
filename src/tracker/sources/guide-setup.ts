// Choosing a guide's channels and days, when it is added and later.
import { TidemarkError } from '../../error.ts';
import type { GuideNavigation } from '../../reader/guide/navigation/navigation.ts';
import type { Source } from '../../store/sources.ts';
import { fold } from '../../text/tidy.ts';
import type { Visit } from '../checks/outcome.ts';
import type { CheckRequest } from '../checks/request.ts';
import type { GuideOptions } from '../../store/guide/options.ts';
import { dateInAddress, hasDayTemplate, spansDays } from '../guide/requests.ts';
import {
  type GuideSetup,
  isHandMade,
  navigationOn,
  pickChannels,
  setUp,
  setUpNew,
} from '../guide/setting-up.ts';
import type { Context } from '../runtime/context.ts';
import { checkRequestOf } from './check-request.ts';
import type { SourceInput } from './input.ts';
import { previewFirstPage } from './preview.ts';
import { requestOf } from '../../store/request-settings.ts';

const HAND_MADE = 'This guide’s pages are set by its lists or form fields, so it has no channels to choose.';

async function fetchNavigation(
  context: Context,
  input: SourceInput,
  userBrowser?: Source['userBrowser'],
): Promise<GuideNavigation> {
  if (isHandMade(input.guide)) throw new TidemarkError('invalid', HAND_MADE);
  const plain = { ...input, kind: 'guide' as const, guide: undefined };
  const first = await previewFirstPage(context, plain, userBrowser);
  const navigation = await navigationOn(context, checkRequestOf(plain), first);
  if (!navigation) throw new TidemarkError('failed', first.reading.reason!);
  return navigation;
}

/** Does what the options ask for. Without the page, several days can still be had by a date in the address. */
async function resolveSetup(
  context: Context,
  { url, timezone = null, guide = {} }: { url: string; timezone?: string | null; guide?: GuideOptions },
  byNavigation: () => Promise<GuideSetup>,
): Promise<GuideSetup> {
  if (guide.channels) return byNavigation();
  if (guide.days === undefined || guide.pages || hasDayTemplate({ url, options: { guide } }))
    return { url, guide };
  const byAddress = {
    url: dateInAddress({ url, timezone, options: {} }, context.now())?.template ?? url,
    guide,
  };
  if (isHandMade(guide) || guide.days === 1) return byAddress;
  return byNavigation().catch((error: unknown) => {
    if (error instanceof TidemarkError && error.code === 'failed') return byAddress;
    throw error;
  });
}

/** A new source with the pages of the channels and days that it asks for. */
export async function withChosenPages<Input extends SourceInput>(
  context: Context,
  input: Input,
): Promise<Input> {
  if (!input.guide) return input;
  const byNavigation = async (): Promise<GuideSetup> =>
    setUpNew(await fetchNavigation(context, input), input.guide);
  return { ...input, ...(await resolveSetup(context, input, byNavigation)) };
}

/** For a new source that says nothing of channels or days: its page's own channel for a week, if the page leads further. */
export async function findUsualSetup(
  context: Context,
  request: CheckRequest,
  { pages: [page], reading }: Visit,
): Promise<GuideSetup | undefined> {
  const { date, guide = {} } = request.options;
  if ((request.kind ?? 'guide') !== 'guide') return undefined;
  if (!page || date !== undefined || guide.days !== undefined || spansDays(request)) return undefined;
  const navigation = await navigationOn(context, request, { page, reading });
  return navigation && (navigation.hasDays || navigation.channels.length > 0)
    ? setUpNew(navigation, guide)
    : undefined;
}

/** A chosen channel can still be ticked when the site's menu has lost it. */
async function navigationOf(
  context: Context,
  { id, url, timezone, options, userBrowser }: Source,
): Promise<GuideNavigation> {
  const request = requestOf(context.store, id);
  // A source with no language must not get the machine's here, or its menu may name other channels than its pages.
  const input = { language: '', ...options, url, timezone: timezone ?? undefined, request };
  const navigation = await fetchNavigation(context, input, userBrowser);
  const names = new Set(navigation.channels.map(({ name }) => fold(name)));
  const lost = (options.guide?.pages ?? []).filter(({ name }) => !names.has(fold(name)));
  return { ...navigation, channels: [...navigation.channels, ...lost] };
}

/** The channels and days that a source's site has now. */
export function guideNavigation(context: Context, id: number): Promise<GuideNavigation> {
  const source = context.store.sources.get(id);
  if (source.kind !== 'guide') throw new TidemarkError('invalid', `Source ${id} is not a TV guide.`);
  if (isHandMade(source.options.guide)) throw new TidemarkError('invalid', HAND_MADE);
  return navigationOf(context, source);
}

/** The address and options of a source that is given these options. `source` has its new address and its old options. */
export function changeSetup(context: Context, source: Source, given: GuideOptions): Promise<GuideSetup> {
  const { channels, ...guide } = given;
  const { pages = [], days, siteZone } = source.options.guide ?? {};
  const isChosen = (name: string): boolean => pages.some((page) => fold(page.name) === fold(name));
  return resolveSetup(context, { ...source, guide: given }, async () => {
    if (isHandMade(guide)) throw new TidemarkError('invalid', HAND_MADE);
    // Giving channels up asks nothing of the site, which may be down.
    if (Array.isArray(channels) && channels.length < pages.length && channels.every(isChosen))
      return { url: source.url, guide: { days, siteZone, ...guide, pages: pickChannels(pages, channels) } };
    return setUp(await navigationOf(context, source), given);
  });
}

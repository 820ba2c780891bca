import type { GuideNavigation } from '../../reader/guide/navigation/navigation.ts';
import type { Page } from '../../reader/page/page.ts';
import type { Reading } from '../../reader/reading.ts';
import type { TableSummary } from '../../reader/table/summaries.ts';
import { MINUTE } from '../../time-units.ts';
import { requireRead } from '../checks/outcome.ts';
import type { CheckRequest } from '../checks/request.ts';
import { attempt } from '../checks/attempt.ts';
import { isGood } from '../../store/check-status.ts';
import { isEmptyList, isSure, settleRecipe } from '../checks/doubt.ts';
import { checkRequestOf } from './check-request.ts';
import { previewProduct, type ProductPreview } from './product-preview.ts';
import type { Context } from '../runtime/context.ts';
import type { FirstPage } from '../guide/feed.ts';
import { dateInAddress, hasDayTemplate } from '../guide/requests.ts';
import { navigationOn, setUpNew } from '../guide/setting-up.ts';
import { fetchFirstPage, isGuideTarget } from '../checks/gather.ts';
import { type PreviewInput, type SourceInput, sourceInput, usualInterval } from './input.ts';
import { validated } from '../../validated.ts';
import { pageOf, readPage } from '../checks/visit.ts';

const KEPT_PAGES = 4;
const KEPT_FOR = 10 * MINUTE;
export const SHOWN_RECORDS = 200;

/** What tracking an address would record. `reading` holds only the first records. */
export interface Preview {
  url: string;
  reading: Reading;
  recordCount: number;
  /** A search with no results, which can be tracked until it has some. */
  isEmptySearch: boolean;
  /** Whether it took a browser. */
  rendered: boolean;
  /** How often it would be checked, unless the user says. */
  everySeconds: number;
  /** For a price. */
  product?: ProductPreview;
  /** True for a feed so large that only its beginning was read and counted. */
  isPartial?: boolean;
  /** For a guide whose address holds a date: the address that would fetch any day. */
  template?: string;
  /** For a guide: the other channels and days that the page leads to. */
  guide?: GuideNavigation;
  /** For a table: the page's tables that have rows. */
  tables?: TableSummary[];
}

interface PreviewedPage {
  page: Page;
  reading: Reading;
  isPartial?: boolean;
}

async function openingOf(
  context: Context,
  checkRequest: CheckRequest,
  rendered: boolean,
): Promise<FirstPage> {
  const { previewed, now } = context;
  const { url, request, options } = checkRequest;
  const key = JSON.stringify([
    url,
    request,
    rendered,
    options.language,
    options.encoding,
    options.guide?.lists,
    options.guide?.form,
    options.guide?.pages?.[0],
  ]);
  let kept = previewed.get(key);
  if (!kept || now() - kept.at > KEPT_FOR) {
    // A kind that is chosen later does not change what is fetched.
    kept = { answer: await fetchFirstPage(context, { ...checkRequest, kind: undefined }), at: now() };
    previewed.delete(key);
    previewed.set(key, kept);
    if (previewed.size > KEPT_PAGES) previewed.delete(previewed.keys().next().value!);
  }
  return kept.answer;
}

/** Learns the first page of an address, fetched as a check would fetch it, and stores nothing. */
export async function previewFirstPage(
  context: Context,
  input: SourceInput,
  userBrowser?: CheckRequest['userBrowser'],
): Promise<PreviewedPage & { rendered: boolean }> {
  const checkRequest = { ...checkRequestOf(validated(sourceInput, input)), userBrowser };
  const kind = isGuideTarget(checkRequest) ? 'guide' : checkRequest.kind;
  const outcome = await attempt<PreviewedPage>(context, checkRequest, async (scoped, rendered) => {
    const opening = await openingOf(scoped, checkRequest, rendered);
    const page = pageOf(context, checkRequest, opening);
    return {
      page,
      reading: await readPage(context, page, { ...checkRequest, kind }),
      isPartial: opening.isPartial,
    };
  });
  return requireRead(outcome);
}

/** What the user saw in a preview is settled, however unsure the reader is of it. */
export async function asConfirmed(
  context: Context,
  input: SourceInput,
  request: CheckRequest,
): Promise<CheckRequest> {
  const { page, reading, rendered } = await previewFirstPage(context, input);
  if (!isGood(reading.status) || isSure(reading, request)) return request;
  const options = rendered ? { ...request.options, rendered } : request.options;
  return { ...request, options, ...(await settleRecipe(context, page, reading.recipe!)) };
}

export async function preview(context: Context, input: PreviewInput): Promise<Preview> {
  const pasted = await previewFirstPage(context, input);
  const checkRequest = checkRequestOf(input);
  const mayLead = (input.kind ?? 'guide') === 'guide' && !hasDayTemplate(checkRequest) && !input.guide?.pages;
  // A page whose menus are too much to search can still be tracked by itself.
  const guide = mayLead
    ? await navigationOn(context, checkRequest, pasted).catch(() => undefined)
    : undefined;
  // A page that only lists channels, or has a form for them, is previewed by the first of them.
  const isMenu = guide !== undefined && pasted.reading.records.length === 0;
  const { page, reading, rendered, isPartial } = isMenu
    ? await previewFirstPage(context, { ...input, ...setUpNew(guide) }).catch(() => pasted)
    : pasted;
  return {
    url: checkRequest.url,
    reading: { ...reading, records: reading.records.slice(0, SHOWN_RECORDS), recipe: undefined } as Reading,
    recordCount: reading.records.length,
    isEmptySearch: isEmptyList(reading),
    rendered,
    everySeconds: usualInterval(reading.kind),
    product: await previewProduct(context, page, reading, { ...input, url: checkRequest.url }),
    isPartial,
    template: reading.kind === 'guide' ? dateInAddress(checkRequest, context.now())?.template : undefined,
    guide,
    tables:
      reading.kind === 'table' && reading.status === 'ok'
        ? await context.pool.run('summariseTables', page)
        : undefined,
  };
}

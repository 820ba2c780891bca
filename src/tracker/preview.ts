import type { Page } from '../extract/page.ts';
import type { Reading } from '../extract/reading.ts';
import { MINUTE } from '../values/zone.ts';
import { targetOf } from './add.ts';
import type { Context } from './context.ts';
import type { Opening } from './guide/feed.ts';
import { dateInAddress } from './guide/requests.ts';
import { fetchFirstPage, isGuideTarget } from './guide/visit.ts';
import { type SourceInput, sourceInput, validated } from './source-input.ts';
import { pageOf, readPage, type Target } from './visit.ts';

const KEPT_PAGES = 4;
const KEPT_FOR = 10 * MINUTE;
const SHOWN_RECORDS = 200;

/** What tracking an address would record. `reading` holds only the first records. */
export interface Preview {
  url: string;
  reading: Reading;
  recordCount: number;
  /** True for a feed so large that only its beginning was read and counted. */
  isPartial?: boolean;
  /** For a guide whose address holds a date: the address that would fetch any day. */
  template?: string;
}

async function previewedOpening(context: Context, target: Target): Promise<Opening> {
  const { previewed, now } = context;
  const key = JSON.stringify([target.url, target.options.guide?.lists, target.options.guide?.form]);
  let kept = previewed.get(key);
  if (!kept || now() - kept.at > KEPT_FOR) {
    // A kind that is chosen later does not change what is fetched.
    kept = { answer: await fetchFirstPage(context, { ...target, kind: undefined }), at: now() };
    previewed.delete(key);
    previewed.set(key, kept);
    if (previewed.size > KEPT_PAGES) previewed.delete(previewed.keys().next().value!);
  }
  return kept.answer;
}

export async function previewedPage(context: Context, target: Target): Promise<Page> {
  return pageOf(context, target, await previewedOpening(context, target));
}

/** Learns the first page of an address and stores nothing. */
export async function preview(context: Context, input: SourceInput): Promise<Preview> {
  const target = targetOf(validated(sourceInput, input));
  const opening = await previewedOpening(context, target);
  const kind = isGuideTarget(target) ? 'guide' : target.kind;
  const reading = readPage(pageOf(context, target, opening), { ...target, kind });
  const shown = {
    ...reading,
    records: reading.records.slice(0, SHOWN_RECORDS),
    recipe: undefined,
  } as Reading;
  return {
    url: target.url,
    reading: shown,
    recordCount: reading.records.length,
    isPartial: opening.isPartial,
    template: reading.kind === 'guide' ? dateInAddress(target, context.now())?.template : undefined,
  };
}

import type { Page } from '../extract/page.ts';
import type { Reading } from '../extract/reading.ts';
import { MINUTE } from '../values/zone.ts';
import { targetOf } from './add.ts';
import type { Context } from './context.ts';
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
}

export async function previewedPage(context: Context, target: Target): Promise<Page> {
  const { previewed, gate, now } = context;
  let kept = previewed.get(target.url);
  if (!kept || now() - kept.at > KEPT_FOR) {
    kept = { answer: await gate.fetch({ url: target.url }), at: now() };
    previewed.delete(target.url);
    previewed.set(target.url, kept);
    if (previewed.size > KEPT_PAGES) previewed.delete(previewed.keys().next().value!);
  }
  return pageOf(context, target, kept.answer);
}

/** Learns the first page of an address and stores nothing. */
export async function preview(context: Context, input: SourceInput): Promise<Preview> {
  const target = targetOf(validated(sourceInput, input));
  const reading = readPage(await previewedPage(context, target), target);
  const shown = {
    ...reading,
    records: reading.records.slice(0, SHOWN_RECORDS),
    recipe: undefined,
  } as Reading;
  return { url: target.url, reading: shown, recordCount: reading.records.length };
}

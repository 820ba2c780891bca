import type { Page } from '../../reader/page/page.ts';
import { compressPage } from '../../store/compression.ts';
import type { Snapshot } from '../../store/snapshots.ts';
import { findOtherChoice } from '../extension/other-choice.ts';
import { findUnscrolled } from '../extension/unscrolled.ts';
import { fetchOpening, type FirstPage } from '../guide/feed.ts';
import { planGuide, spansDays } from '../guide/requests.ts';
import { visitGuide } from '../guide/visit.ts';
import type { Context } from '../runtime/context.ts';
import { shareVisit } from '../sources/shared-visits.ts';
import { attempt } from './attempt.ts';
import { isSure } from './doubt.ts';
import { HANDLERS } from './kinds.ts';
import { failureOf, type CheckOutcome, type Visit } from './outcome.ts';
import type { CheckRequest, Target } from './request.ts';
import { pageOf, readPage } from './visit.ts';

/** Whether it is known to be a guide before any page is fetched. */
export function isGuideTarget(target: Target): boolean {
  const { kind, options } = target;
  return kind === undefined ? options.guide !== undefined || spansDays(target) : kind === 'guide';
}

/** Of what may be an XMLTV feed, it fetches only as much as it takes to recognise and preview it. */
export async function fetchFirstPage(context: Context, target: Target): Promise<FirstPage> {
  const { gate } = context;
  if (isGuideTarget(target))
    return fetchOpening(gate, (await planGuide(context, target)).variants[0]!.entry.request);
  return target.kind === undefined
    ? fetchOpening(gate, { url: target.url })
    : gate.fetch({ url: target.url });
}

async function visit(context: Context, target: Target): Promise<Visit> {
  if (isGuideTarget(target)) return visitGuide(context, target);
  const answer = await fetchFirstPage(context, target);
  const page = pageOf(context, target, answer);
  const reading = await readPage(context, page, target);
  const first = { pages: [page], reading };
  return (
    (isSure(reading, target) && HANDLERS[reading.kind].readRest?.(context, target, first, answer)) || first
  );
}

/** Fetches, reads and compresses a source's pages. It stores nothing, and whatever goes wrong is its outcome. */
export async function gather(context: Context, request: CheckRequest): Promise<CheckOutcome> {
  const { store } = context;
  const { id, leastConfidence } = request;
  const found = await shareVisit(context, request, () =>
    attempt(context, request, (scoped) => visit(scoped, request)),
  );
  if (!found.isRead) return found;
  const shortfall = found.shortfall ?? (found.via && findUnscrolled(store, request, found));
  const toSnapshot = async (page: Page, position: number): Promise<Snapshot> => {
    const keyframe = id === undefined ? undefined : store.snapshots.keyframeFor(id, position);
    const compressed = await compressPage(page.body, keyframe);
    return { page, compressed, validators: found.validators.get(page.url) };
  };
  return Promise.all([
    Promise.all(found.pages.map(toSnapshot)),
    found.via && id !== undefined ? findOtherChoice(context, id, found, found.via) : undefined,
  ]).then(([snapshots, doubt]) => ({ ...found, shortfall, snapshots, leastConfidence, doubt }), failureOf);
}

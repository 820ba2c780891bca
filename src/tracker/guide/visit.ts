import type { Answer } from '../../fetch/request.ts';
import { XMLTV_RECIPE } from '../../reader/guide/xmltv.ts';
import type { Reading } from '../../reader/reading.ts';
import { counted } from '../../text/phrases.ts';
import { HttpError } from '../../fetch/failures.ts';
import type { Shortfall, Visit } from '../checks/outcome.ts';
import type { Target } from '../checks/request.ts';
import type { Context } from '../runtime/context.ts';
import { walkDays } from './days.ts';
import { detailsFor, withAddress } from './details.ts';
import { ProgrammeCollector } from './collector.ts';
import { type GuidePage, programmesByPage } from './pages.ts';
import { planGuide, spansDays } from './requests.ts';
import { type MissingPage, Walk } from './walk.ts';

const FEED_READING: Reading = {
  status: 'ok',
  kind: 'guide',
  records: [],
  recipe: XMLTV_RECIPE,
  confidence: 1,
};

/** A check that found nothing is told by its first fault, or else by its first page. */
function emptyVisit(missing: MissingPage[]): Visit {
  const { cause } = missing.find(({ isFault }) => isFault) ?? missing[0]!;
  if (cause instanceof Error) throw cause;
  return { pages: [cause.page], reading: cause.reading };
}

function shortfallOf(walk: Walk): Shortfall | undefined {
  // A day may not be published yet, but a channel that has no page at all is gone.
  const isGone = ({ asked, cause }: MissingPage): boolean =>
    cause instanceof HttpError &&
    asked.channel !== undefined &&
    walk.guidePages.length > 0 &&
    walk.guidePagesOf(asked).length === 0;
  const [first, ...others] = walk.missing.filter((page) => page.isFault || isGone(page));
  if (!first) return undefined;
  const which = [first.asked.date, first.asked.variant].filter(Boolean).join(', ');
  const more = others.length > 0 ? `, with ${counted(others.length, 'other')}` : '';
  return { reason: `The guide’s page for ${which} is missing${more}: ${first.reason}` };
}

async function gatherPages(
  context: Context,
  target: Target,
  guidePages: GuidePage[],
  collector: ProgrammeCollector,
): Promise<void> {
  const [first] = guidePages;
  if (!first) return;
  const pattern = target.options.guide?.detailPattern;
  const pages = programmesByPage(guidePages).map((programmes, index) =>
    programmes.map((programme) => withAddress(programme, pattern, guidePages[index]!.page.url)),
  );
  const fillIn = await detailsFor(context, target, pages.flat(), {
    url: first.page.url,
    network: first.network,
  });
  const siteName = first.reading.site ?? new URL(first.page.url).hostname;
  for (const programmes of pages) collector.addPage(programmes.map(fillIn), siteName);
}

/** Fetches every day and channel of a guide, and stages its programmes. `first` is its first page, if at hand. */
export async function visitGuide(
  context: Context,
  target: Target,
  first?: Answer<Uint8Array>,
): Promise<Visit> {
  using collector = new ProgrammeCollector();
  const walk = new Walk(context, target, collector);
  await walkDays(context, walk, await planGuide(context, target), { followsLinks: spansDays(target), first });
  const { guidePages, missing } = walk;
  await gatherPages(context, target, guidePages, collector);
  if (collector.count === 0) return emptyVisit(missing);

  const lineupId = context.store.guide.lineups.ofSource(target.id, context.now());
  const shortfall = shortfallOf(walk);
  const draft = await collector.stage(context, {
    lineupId,
    isWhole: missing.length === 0,
    hasFailedPage: shortfall !== undefined,
  });
  const reason = [shortfall?.reason, collector.warning].filter(Boolean).join(' ');
  return {
    pages: guidePages.map(({ page }) => page),
    reading: guidePages[0]?.reading ?? FEED_READING,
    shortfall: reason ? { reason } : undefined,
    guide: { draft, programmeCount: collector.count },
  };
}

import type { Content } from '../../reader/page/content.ts';
import type { Hints } from '../../reader/hints/hints.ts';
import { requireHint } from '../../reader/hints/resolve.ts';
import { UNSURE } from '../scale.ts';
import { type Learned } from '../../reader/outcome.ts';
import type { Programme } from '../../reader/kinds.ts';
import { fold } from '../../text/tidy.ts';
import { asCarried, carriedHtml } from './carried.ts';
import { doubted } from './doubt.ts';
import { learnFeedGuide } from './feed/index.ts';
import { learnListing } from './listing/learn.ts';
import type { GuideRecipe } from './recipe.ts';
import { saysGuide } from './setting.ts';
import { share } from '../../reader/statistics.ts';

type LearnedGuide = Learned<Programme, GuideRecipe>;
type FoundGuide = Extract<LearnedGuide, { status: 'ok' }>;

/** Two readings that share this much of the smaller are of one guide. */
const SAME_GUIDE = 0.7;
/** Data is preferred when it has this many times the programmes that are shown. */
const MUCH_MORE = 1.25;
const AGREED_CONFIDENCE = 0.95;

const meritOf = ({ confidence, records }: FoundGuide): number => confidence * Math.log2(2 + records.length);

function sharedBy(one: FoundGuide, other: FoundGuide, keyOf: (programme: Programme) => string): number {
  const [few, many] = one.records.length <= other.records.length ? [one, other] : [other, one];
  const keys = new Set(many.records.map(keyOf));
  return share(few.records, (programme) => keys.has(keyOf(programme)));
}

/** Chooses between what a page shows and the data that it embeds. Each is a check on the other. */
function crossCheck(shown: FoundGuide, data: FoundGuide): FoundGuide {
  const hasMore = data.records.length > MUCH_MORE * shown.records.length;
  if (
    sharedBy(shown, data, ({ start }) => start) >= SAME_GUIDE &&
    sharedBy(shown, data, ({ title }) => fold(title)) > 0
  ) {
    const chosen = hasMore ? data : shown;
    return {
      ...chosen,
      confidence: Math.max(chosen.confidence, AGREED_CONFIDENCE),
      support: (chosen.support ?? 1) + 1,
    };
  }
  if (sharedBy(shown, data, ({ title }) => fold(title)) >= SAME_GUIDE) {
    // The same programmes at other times: one reading has the wrong day or zone.
    const chosen = shown.timezone?.from === 'machine' || hasMore ? data : shown;
    return { ...chosen, confidence: doubted(chosen.confidence, chosen === shown) };
  }
  return meritOf(data) > meritOf(shown) ? data : shown;
}

function learnCarried(content: Content, hints: Hints | undefined): FoundGuide | undefined {
  const carried = carriedHtml(content);
  const shown = carried && learnListing(carried, hints);
  return shown?.status === 'ok' ? asCarried(content, shown) : undefined;
}

function learnFromHtml(content: Content, hints: Hints | undefined): LearnedGuide {
  const shown = learnListing(content, hints);
  if (shown.status === 'ok' && shown.recipe.taught) return shown;
  const data = learnFeedGuide(content, hints);
  if (data.status !== 'ok')
    return (shown.status === 'empty' && saysGuide(content) && learnCarried(content, hints)) || shown;
  return shown.status === 'ok' ? crossCheck(shown, data) : data;
}

function learnFromData(content: Content, hints: Hints | undefined): LearnedGuide {
  const data = learnFeedGuide(content, hints);
  const isSure = data.status === 'ok' && data.confidence >= UNSURE;
  const shown = isSure ? undefined : learnCarried(content, hints);
  return !shown || (data.status === 'ok' && meritOf(data) >= meritOf(shown)) ? data : shown;
}

/** Finds the TV guide in a page: in its markup, in data that it embeds, or in a feed. */
export function learnGuide(content: Content, hints?: Hints): LearnedGuide {
  const learned = content.format === 'html' ? learnFromHtml(content, hints) : learnFromData(content, hints);
  if (learned.status === 'empty') {
    for (const [field, hint] of Object.entries(hints?.fields ?? {})) requireHint(content, field, hint);
  }
  return learned;
}

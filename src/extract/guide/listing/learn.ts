import type { Content } from '../../../reader/page/content.ts';
import type { Hints } from '../../../reader/hints/hints.ts';
import type { Learned } from '../../../reader/outcome.ts';
import type { Programme } from '../../../reader/kinds.ts';
import { doubted } from '../doubt.ts';
import { followsLikelyTitles } from './fields/title.ts';
import { findingsOf, UNDATED } from './findings.ts';
import { scanPage } from './page/scan.ts';
import { LEAST_CONFIDENCE } from './plausibility.ts';
import type { ListingRecipe } from './recipe.ts';
import { titleLead } from './rows/drafts.ts';
import { findListing } from './search.ts';
import { guidanceOfHints } from './taught.ts';

/** Where another text looks nearly as much like the title, the choice is a guess. */
const LEAST_TITLE_LEAD = 0.5;
const NOT_FOUND = 'No list of programmes with start times was found.';
const NOT_AS_TAUGHT = 'No list of programmes has its start time and title where you pointed.';

/** Learns a guide from a page's markup. */
export function learnListing(content: Content, hints?: Hints): Learned<Programme, ListingRecipe> {
  const scan = scanPage(content);
  const taught = guidanceOfHints(content, scan, hints);
  const listing = findListing(scan, taught ?? { leastConfidence: LEAST_CONFIDENCE });
  if (!listing) return { status: 'empty', reason: taught ? NOT_AS_TAUGHT : NOT_FOUND };
  if (listing.programmes.length === 0) return { status: 'empty', reason: UNDATED };
  const { draft } = listing;
  const isTitleGuessed =
    titleLead(draft) < LEAST_TITLE_LEAD || followsLikelyTitles(draft.titleWays[0], draft.columns);
  const confidence = doubted(listing.confidence, !taught && isTitleGuessed);
  return { status: 'ok', ...findingsOf(scan, listing, taught !== undefined), confidence };
}

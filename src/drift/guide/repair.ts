import { likeliestTitles } from '../../extract/guide/listing/fields/title.ts';
import { findingsOf, UNDATED } from '../../extract/guide/listing/findings.ts';
import type { Listing } from '../../extract/guide/listing/listing.ts';
import type { Scan } from '../../extract/guide/listing/page/scan.ts';
import { LEAST_CONFIDENCE } from '../../extract/guide/listing/plausibility.ts';
import type { ListingRecipe } from '../../extract/guide/listing/recipe.ts';
import { titleLead } from '../../extract/guide/listing/rows/drafts.ts';
import { findListing } from '../../extract/guide/listing/search.ts';
import { UNSURE } from '../../extract/scale.ts';
import { type Verdict } from '../../reader/outcome.ts';
import type { Programme } from '../../reader/kinds.ts';
import { counted } from '../../text/phrases.ts';
import { lossDoubt, timelineDoubt, titleDoubt } from './doubts.ts';
import { describeChange } from './explain.ts';
import { knownShare, RECOGNISED, recognisedTitles } from './known-titles.ts';

export type ListingVerdict = Verdict<Programme, ListingRecipe>;

/** Titles that are not recognised must look this much more like titles than any other field. */
const CLEAR_LEAD = 1;
/** A listing that has fallen below this share of the usual count may be a box of highlights. */
const LEAST_COUNT_SHARE = 0.34;
const CONFIDENCE_TOLERANCE = 0.3;

/** Searches the page afresh, taking for titles the texts that are known to be. */
export function searchAgain(scan: Scan, recipe: ListingRecipe): Listing | undefined {
  return findListing(scan, {
    chooseTitle: (columns) => recognisedTitles(columns, recipe) ?? likeliestTitles(columns),
    leastConfidence: Math.min(LEAST_CONFIDENCE, recipe.usual.confidence),
  });
}

/** Why a listing that was found in a new place cannot take the old one's place unasked. */
function doubtAboutRepair(scan: Scan, listing: Listing, recipe: ListingRecipe): string | undefined {
  const { count, confidence } = recipe.usual;
  const found = listing.programmes.length;
  if (found < LEAST_COUNT_SHARE * count)
    return `The guide had about ${counted(count, 'programme')} and now has ${found}.`;
  const doubt =
    timelineDoubt(listing, recipe) ?? lossDoubt(scan, listing, recipe) ?? titleDoubt(listing, recipe);
  if (doubt) return doubt;

  const titles = listing.draft.titles.values().map(({ text }) => text);
  const known = knownShare(titles, recipe);
  const onPage = scan.pieces.map(({ text }) => text);
  if (knownShare(onPage, recipe) > known + 2 * RECOGNISED) {
    return 'The usual programmes are on the page, but not in what was found.';
  }
  if (known >= RECOGNISED) return undefined;
  if (listing.draft.titleWays.some(({ key }) => key.startsWith('name') && recipe.otherWays?.includes(key)))
    return 'What would be taken for the titles used to be something else.';
  if (recipe.taught || titleLead(listing.draft) < CLEAR_LEAD)
    return 'It is not clear which text is the title.';
  const isSure =
    listing.confidence >= Math.max(UNSURE, confidence - CONFIDENCE_TOLERANCE) ||
    listing.confidence >= confidence;
  return isSure ? undefined : 'What was found instead may not be the guide.';
}

/** Judges a listing that was found by searching afresh, after the recipe's own reading showed `fault`. */
export function judgeRepair(
  scan: Scan,
  listing: Listing,
  recipe: ListingRecipe,
  fault: string,
): ListingVerdict {
  if (listing.programmes.length === 0) return { status: 'broken', reason: UNDATED };
  const proposal = findingsOf(scan, listing, recipe.taught ?? false);
  const change = describeChange(recipe, proposal.recipe) || fault;
  const doubt = doubtAboutRepair(scan, listing, recipe);
  if (!doubt) return { status: 'repaired', reason: change, ...proposal };
  return { status: 'broken', reason: doubt === change ? doubt : `${change} ${doubt}`, proposal };
}

import type { Content } from '../../reader/page/content.ts';
import { applyListing } from '../../extract/guide/listing/apply.ts';
import { findingsOf, UNDATED } from '../../extract/guide/listing/findings.ts';
import type { Listing } from '../../extract/guide/listing/listing.ts';
import { type Scan, scanPage } from '../../extract/guide/listing/page/scan.ts';
import { NO_PROGRAMMES } from '../../extract/guide/listing/page/wording.ts';
import type { ListingRecipe } from '../../extract/guide/listing/recipe.ts';
import { counted } from '../../text/phrases.ts';
import { fold } from '../../text/tidy.ts';
import { hasMoreOtherTimes, lossDoubt, timelineDoubt, titleDoubt } from './doubts.ts';
import { describeChange } from './explain.ts';
import { judgeRepair, type ListingVerdict, searchAgain } from './repair.ts';

const MOVED = 'The programmes are no longer where they were.';
const LONGEST_NOTICE = 160;
const LARGER = 1.1;
/** With less than this share of the usual count, the page is searched for a fuller listing. */
const USUAL_SHARE = 0.6;

function saysNoProgrammes({ pieces }: Scan): boolean {
  return pieces.some(({ text }) => text.length <= LONGEST_NOTICE && NO_PROGRAMMES.test(fold(text)));
}

function trust(scan: Scan, listing: Listing, recipe: ListingRecipe): ListingVerdict {
  if (listing.programmes.length === 0) return { status: 'broken', reason: UNDATED };
  const findings = findingsOf(scan, listing, recipe.taught ?? false);
  const change = describeChange(recipe, findings.recipe);
  if (change) return { status: 'repaired', reason: change, ...findings };
  // Ways and norms stay as they were learned, so that many small changes cannot add up unseen.
  const { knownTitles, knownLabels, usual } = findings.recipe;
  const next = {
    ...recipe,
    knownTitles,
    knownLabels,
    usual: { ...recipe.usual, count: usual.count, otherTimes: usual.otherTimes },
  };
  return { status: 'ok', ...findings, recipe: next };
}

/** Reads a later page of a guide that is held in markup. */
export function judgeListing(content: Content, recipe: ListingRecipe): ListingVerdict {
  const scan = scanPage(content);
  const applied = applyListing(scan, recipe);
  const fault = applied
    ? (titleDoubt(applied, recipe) ?? timelineDoubt(applied, recipe) ?? lossDoubt(scan, applied, recipe))
    : MOVED;
  const isAsUsual =
    applied &&
    applied.programmes.length >= USUAL_SHARE * recipe.usual.count &&
    !hasMoreOtherTimes(scan, applied, recipe);
  if (isAsUsual && !fault) return trust(scan, applied, recipe);

  const found = searchAgain(scan, recipe);
  if (applied && !fault) {
    // There are new times or fewer programmes. That is ordinary life, unless the guide has moved.
    const hasMoved = found && !recipe.taught && found.programmes.length > LARGER * applied.programmes.length;
    const hasShrunk = applied.programmes.length * LARGER < recipe.usual.count;
    if (!hasMoved || !hasShrunk) return trust(scan, applied, recipe);
  }
  if (found) {
    const verdict = judgeRepair(scan, found, recipe, fault ?? MOVED);
    const isAsItWas = !applied && verdict.status === 'repaired' && !describeChange(recipe, verdict.recipe);
    return isAsItWas ? trust(scan, found, recipe) : verdict;
  }
  if (applied)
    return {
      status: 'broken',
      reason: fault ?? MOVED,
      proposal: findingsOf(scan, applied, recipe.taught ?? false),
    };
  if (scan.pieces.length === 0 || saysNoProgrammes(scan))
    return { status: 'empty', reason: 'The guide lists no programmes.' };
  return {
    status: 'broken',
    reason: `The guide had about ${counted(recipe.usual.count, 'programme')} and now none can be found.`,
  };
}

import type { Content } from '../../reader/page/content.ts';
import { asCarried, carriedHtml } from '../../extract/guide/carried.ts';
import type { FeedGuideRecipe } from '../../extract/guide/feed/index.ts';
import { learnGuide } from '../../extract/guide/learn.ts';
import type { ListingRecipe } from '../../extract/guide/listing/recipe.ts';
import type { GuideRecipe } from '../../extract/guide/recipe.ts';
import type { Verdict } from '../../reader/outcome.ts';
import type { Programme } from '../../reader/kinds.ts';
import { judgeFeedGuide } from '../guide-feed.ts';
import { knownShare, RECOGNISED } from './known-titles.ts';
import { judgeListing } from './listing.ts';

type GuideVerdict = Verdict<Programme, GuideRecipe>;

/** With no old titles to recognise, a reading of the other sort must be this sure by itself. */
const SURE_WITHOUT_TITLES = 0.85;

function judgeMarkup(content: Content, recipe: ListingRecipe): GuideVerdict {
  const isWebPage = content.format === 'html';
  const carried = isWebPage && !recipe.isInScripts ? undefined : carriedHtml(content);
  if (!carried) {
    return isWebPage
      ? judgeListing(content, recipe)
      : { status: 'broken', reason: 'The address no longer gives a web page with programmes.' };
  }
  const verdict = judgeListing(carried, recipe);
  if (verdict.status === 'broken')
    return { ...verdict, proposal: verdict.proposal && asCarried(content, verdict.proposal) };
  return verdict.status === 'empty' ? verdict : asCarried(content, verdict);
}

function isRecognised(records: Programme[], recipe: ListingRecipe | FeedGuideRecipe): boolean {
  return (
    recipe.layout !== 'feed' &&
    knownShare(
      records.map(({ title }) => title),
      recipe,
    ) >= RECOGNISED
  );
}

/** Reads a later page of a guide, and says whether the reading can be trusted. */
export function judgeGuide(content: Content, recipe: GuideRecipe): GuideVerdict {
  const verdict = recipe.layout === 'feed' ? judgeFeedGuide(content, recipe) : judgeMarkup(content, recipe);
  // Other data in a web page may hold only a part of what the page shows.
  const needsCheck = recipe.layout === 'feed' && content.format === 'html';
  if (verdict.status === 'ok' || (verdict.status === 'repaired' && !needsCheck)) return verdict;

  // The guide may have moved from the markup into data, or back.
  const learned = learnGuide(content);
  if (learned.status === 'empty' || (learned.recipe.layout === 'feed') === (recipe.layout === 'feed'))
    return verdict;
  const { status: _, ...proposal } = learned;
  const reason =
    recipe.layout === 'feed'
      ? 'The data that held the guide is gone, but the page shows programmes.'
      : 'The page no longer shows its programmes as it did, but holds them as data.';
  const isSure = proposal.confidence >= SURE_WITHOUT_TITLES || isRecognised(proposal.records, recipe);
  return isSure ? { status: 'repaired', reason, ...proposal } : { status: 'broken', reason, proposal };
}

import type { Hints } from '../hints/hints.ts';
import type { Offer } from '../kinds.ts';
import { type Learned, UNSURE } from '../outcome.ts';
import type { Content } from '../page/content.ts';
import { memoize } from '../page/memoize.ts';
import { findEmbeddedCandidates, findListCandidates } from './candidates.ts';
import { scoreReading } from './confidence.ts';
import { type LearnedList, learnFields, type SettledFields } from './fields.ts';
import { buildListFindings, recipeOfEmptySearch } from './findings.ts';
import { learnAsHinted } from './hinted.ts';
import { contradictsNotice, findNoResultsNotice } from './notices.ts';
import type { List } from './offers.ts';
import { choosePrices } from './prices.ts';
import { LEAST_CERTAINTY, rankCandidates, type RankedCandidate } from './rank.ts';
import type { ListRecipe } from './recipe.ts';
import { findLoneResult, isInRegion, isSearchPage } from './search.ts';
import { locateCandidate, readSource } from './source.ts';

const READ_IN_TURN = 3;
/** Below this, the page's own data may hold a better list than its markup. */
const CERTAIN_WITHOUT_DATA = 0.5;
/** With more results than this, a search is ranked like any other list. */
const FEW_RESULTS = 3;
const LIKELY_RIVAL = 0.2;

/** The candidates in the page's body, ranked once for all who ask. */
export const rankShownLists = memoize((content: Content) =>
  rankCandidates(findListCandidates(content), content),
);

/** The page's likeliest lists; those in its data too, if its markup has none that convinces. */
export function rankLists(content: Content, withData: boolean = false): RankedCandidate[] {
  const shown = rankShownLists(content);
  const embedded =
    withData || !shown[0] || shown[0].certainty < CERTAIN_WITHOUT_DATA || shown[0].nodes[0]!.parent?.region
      ? findEmbeddedCandidates(content)
      : [];
  return embedded.length > 0 ? rankCandidates([...shown, ...embedded], content) : shown;
}

/** The likely lists, outside the page's menus and suggestions, that have more records than one that was read. */
export function findLongerLists({ items }: List, content: Content): RankedCandidate[] {
  return rankShownLists(content).filter(
    ({ nodes, certainty, presence }) =>
      nodes.length > items.length && !isInRegion(nodes[0]!) && certainty >= LIKELY_RIVAL * presence,
  );
}

/** A search with few results has a list for certain, so only which it is stays in doubt. */
function rankResults(content: Content): RankedCandidate[] {
  const ranked = rankLists(content);
  const [best] = ranked;
  const isAside = best !== undefined && isInRegion(best.nodes[0]!);
  if (!best || (best.nodes.length > FEW_RESULTS && !isAside) || !isSearchPage(content)) return ranked;
  const lone = findLoneResult(content);
  if (lone.length > 0)
    return rankCandidates(lone, content).map((each) => ({ ...each, certainty: 1, presence: 1 }));
  return isAside
    ? ranked
    : ranked.map((each) => ({
        ...each,
        certainty: Math.min(1, each.certainty / each.presence),
        presence: 1,
      }));
}

/** The page's main list, read with no knowledge of it, and the probability that those are the right records. */
export function readMainList(
  content: Content,
  settled?: SettledFields,
): { list: LearnedList; candidate: RankedCandidate } | undefined {
  for (const candidate of rankResults(content).slice(0, READ_IN_TURN)) {
    if (candidate.certainty < LEAST_CERTAINTY) break;
    const source = locateCandidate(candidate);
    const items = readSource(source, content);
    const list = learnFields(source, items, choosePrices(items), content, settled);
    if (list) return { list, candidate };
  }
  return undefined;
}

/** Finds a page's main run of offers, and how to read it again. */
export function learnList(content: Content, { fields = {} }: Hints): Learned<Offer, ListRecipe> {
  if (Object.keys(fields).length > 0) {
    const list = learnAsHinted(content, fields);
    // The user has said which list it is, and has looked at the result.
    return {
      status: 'ok',
      ...buildListFindings(
        list,
        content,
        Math.max(UNSURE, scoreReading(list, { certainty: 1, presence: 1 }, content)),
      ),
    };
  }
  const main = readMainList(content);
  const notice = findNoResultsNotice(content, main?.list);
  if (notice)
    return contradictsNotice(content) ? notice : { ...notice, recipe: recipeOfEmptySearch(content) };
  if (main)
    return {
      status: 'ok',
      ...buildListFindings(main.list, content, scoreReading(main.list, main.candidate, content)),
    };
  const reason =
    content.format === 'csv'
      ? 'The file has no column of prices: none is headed “Price” or the like, and none has currency marks.'
      : 'The page has no list of items with prices.';
  return { status: 'empty', reason };
}

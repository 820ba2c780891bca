import { coverage } from '../../text/similarity.ts';
import type { Offer } from '../kinds.ts';
import type { Content } from '../page/content.ts';
import type { Relearned } from '../recipe/judge.ts';
import { commonest, share } from '../statistics.ts';
import { buildLaterFindings } from './apply.ts';
import { describeListChange } from './changes.ts';
import { type RecordsCertainty, scoreReading } from './confidence.ts';
import { findListDoubt } from './doubts.ts';
import { asEmptied, isSameSearch } from './emptied.ts';
import { type LearnedList, learnFields } from './fields.ts';
import type { ListItem } from './items.ts';
import { learnList, rankLists, readMainList } from './learn.ts';
import { compareWithMemory, countShown, type MemoryComparison, recogniseItems } from './memory.ts';
import { readItemCells } from './names.ts';
import { findNoResultsNotice } from './notices.ts';
import { type List, titleSlots } from './offers.ts';
import { choosePrices, pinnedTo } from './prices.ts';
import { LEAST_CERTAINTY, type RankedCandidate } from './rank.ts';
import type { ListRecipe, ListSource } from './recipe.ts';
import { isInRegion, isSearchPage } from './search.ts';
import { readSoleHit } from './sole-hit.ts';
import { followSource, locateCandidate, readSource } from './source.ts';
import { findSubject } from './subject.ts';

/** A place where the list may now be, with the remembered items that stand there. */
interface ListLocation extends RecordsCertainty {
  source: ListSource;
  items: ListItem[];
  recognised: ReturnType<typeof recogniseItems>;
  /** How many different remembered items those are. */
  count: number;
  isOld: boolean;
}

const CANDIDATES_TRIED = 6;
/** This share of the remembered items, found again, makes a list the same list. */
const LEAST_RECOGNISED = 0.25;
/** This share of old prices, found where the new ones are read, shows that the place is right. */
const LEAST_CONFIRMED = 0.25;
/** Data that stands beside shown items may be stale, or before a discount. */
const LEAST_CONFIRMED_IN_DATA = 0.9;
/** With few prices unchanged, the prices may have moved together by this factor at most. */
const WIDEST_UNCONFIRMED_MOVE = 1.5;
/** A location with this share of the best one's remembered items counts as its equal. */
const AS_RECOGNISED = 0.9;
const ELSEWHERE = 'The search now leads to another page, whose items may not be its results.';
const MOVED = 'The list is no longer where it was, and the list that the page has now may be another.';

function inspect(
  source: ListSource,
  { certainty, presence }: RecordsCertainty,
  isOld: boolean,
  recipe: ListRecipe,
  content: Content,
): ListLocation {
  const items = readSource(source, content, recipe.fields.isPinned && recipe.fields.price);
  const recognised = recogniseItems(items, recipe.profile);
  return {
    source,
    certainty,
    presence,
    items,
    recognised,
    count: new Set([...recognised.values()].map(({ before }) => before)).size,
    isOld,
  };
}

function countPriced({ items }: ListLocation): number {
  return items.filter(({ amounts }) => amounts.length > 0).length;
}

/** Where the most remembered items are. Of equals: markup before data, then the length that the list had. */
function findLocation(recipe: ListRecipe, content: Content): ListLocation | undefined {
  const { source: old, profile } = recipe;
  const oldNodes = new Set(old ? followSource(old, content) : []);
  const isOld = ({ nodes, extent }: RankedCandidate): boolean =>
    extent === old?.extent &&
    share(nodes, (node) => oldNodes.has(node)) >= AS_RECOGNISED &&
    nodes.length >= oldNodes.size / 2;
  const locations: ListLocation[] = [];
  for (const withData of [false, true]) {
    const ranked = rankLists(content, withData).filter(({ source }) => !withData || source.tree.isData);
    for (const [rank, candidate] of ranked.entries()) {
      if (rank >= CANDIDATES_TRIED && !isOld(candidate)) continue;
      const location = inspect(locateCandidate(candidate), candidate, isOld(candidate), recipe, content);
      locations.push(location);
      if (location.count === profile.sample.length && countPriced(location) === profile.withAmounts)
        return location;
    }
    if (locations.some(({ count }) => count >= profile.sample.length / 2)) break;
  }
  if (old && oldNodes.size > 0)
    locations.push(inspect(old, { certainty: 0, presence: 0 }, true, recipe, content));

  const most = Math.max(0, ...locations.map(({ count }) => count));
  if (most < Math.min(2, profile.sample.length) || most === 0) {
    return (
      locations.find((location) => location.isOld && location.certainty >= LEAST_CERTAINTY) ??
      locations.find(({ certainty }) => certainty >= LEAST_CERTAINTY)
    );
  }
  const best = locations.filter(({ count }) => count >= AS_RECOGNISED * most);
  return (
    best.find(
      (location) =>
        countPriced(location) === profile.withAmounts && location.source.block === best[0]!.source.block,
    ) ?? best[0]
  );
}

/** An item that shows no amount that it did not show before has its price where it had it. */
function settleByMemory(alike: ListItem[], { recognised }: ListLocation): number | undefined {
  const positions = alike.flatMap((item) => {
    const { amount: price, others = [] } = recognised.get(item)?.before ?? {};
    if (
      price === undefined ||
      item.amounts.some(({ amount }) => amount !== price && !others.includes(amount))
    )
      return [];
    if (price === null) return -1;
    const own = item.amounts.filter(({ amount }) => amount === price);
    return own.length > 0 ? item.amounts.indexOf(own.find(({ digits }) => !digits.isStruck) ?? own[0]!) : [];
  });
  return commonest(positions);
}

function readLocation(
  location: ListLocation,
  { fields }: ListRecipe,
  content: Content,
): LearnedList | undefined {
  const { source, items, recognised } = location;
  const known = location.isOld && !fields.isPinned ? fields.price : [];
  let choice = choosePrices(items, {}, (alike) => {
    const inOldSlot =
      alike[0]!.amounts.filter(({ slot }) => known.includes(slot)).length === alike[0]!.amounts.length &&
      alike[0]!.amounts.length === 1;
    return settleByMemory(alike, location) ?? (inOldSlot ? 0 : undefined);
  });
  if (fields.isPinned) {
    const remembered = choice.prices.filter(
      (price, row) => price && price.amount === recognised.get(items[row]!)?.before.amount,
    );
    const slot = commonest(remembered.map((price) => price!.slot));
    choice = choosePrices(items, {}, pinnedTo(slot === undefined ? fields.price : [slot]));
  }
  const has = (slot: string | undefined): boolean =>
    slot !== undefined && items.some((item) => readItemCells(item, [slot]).length > 0);
  const slots = [...recognised.values()].flatMap((each) => each.slots);
  const shown = slots.filter((slot) => !slot.endsWith(']'));
  const [oldTitle] = titleSlots(fields);
  const isOldTitle =
    slots.filter((slot) => slot === oldTitle).length >= recognised.size / 2 &&
    (recognised.size > 0 || location.isOld) &&
    has(oldTitle);
  return learnFields(source, items, choice, content, {
    title: isOldTitle
      ? oldTitle
      : commonest(new Set(shown).size > 0 && shown.length >= recognised.size * AS_RECOGNISED ? shown : slots),
    isComparison: fields.name.length === 0,
    isPinned: fields.isPinned,
    availability: has(fields.availability) ? fields.availability : undefined,
    keyFrom: fields.keyFrom,
  });
}

/** Whether no item has a second amount that could as well be its price. */
function hasOnePriceEach({ choice }: List): boolean {
  return choice.certainties.every((certainty) => certainty > AS_RECOGNISED);
}

/** Whether the remembered items show that the prices are read from the right place. */
function confirmsPrices(
  list: List,
  recipe: ListRecipe,
  comparison: MemoryComparison,
  content: Content,
): boolean {
  const { matched, confirmed, displaced, promoted, ratio } = comparison;
  // A higher amount becomes the price when a sale ends; a lower one was a fee or an instalment.
  const tookLesser = promoted.some(({ before, entry }) => entry.price!.value < Number(before.amount));
  if (displaced.length > 0 || tookLesser) return false;
  const isNewlyInData = list.source.block !== undefined && recipe.source?.block === undefined;
  if (isNewlyInData && countShown(recipe.profile.sample, content) > 0)
    return confirmed.length >= LEAST_CONFIRMED_IN_DATA * matched.length;
  if (confirmed.length >= LEAST_CONFIRMED * matched.length) return true;
  const movedLittle = ratio < WIDEST_UNCONFIRMED_MOVE && ratio > 1 / WIDEST_UNCONFIRMED_MOVE;
  return (
    movedLittle && promoted.length < matched.length / 2 && !recipe.fields.isPinned && hasOnePriceEach(list)
  );
}

/** Whether this is a later page of the same list, with nothing where the items would be. */
function isPastLastPage({ source, profile }: ListRecipe, content: Content): boolean {
  if (content.page.url === profile.url || content.format !== 'html') return false;
  const hasItems = followSource(source!, content).some(({ pieces }) => pieces.length > 1);
  return !hasItems && coverage(profile.subject, findSubject(content)) === 1;
}

function learnFirstResults(content: Content, recipe: ListRecipe): Relearned<Offer, ListRecipe> {
  const first = learnList(content, {});
  if (first.status === 'empty') return first.recipe ? asEmptied(first, recipe, content) : first;
  return {
    ...first,
    status: 'found',
    isRecognised: true,
    doubt: isSameSearch(recipe, content) ? undefined : ELSEWHERE,
  };
}

/** A list that has had one item is learned afresh once it has several. */
function learnGrown(content: Content, recipe: ListRecipe): Relearned<Offer, ListRecipe> | undefined {
  const { list, candidate } = readMainList(content, { keyFrom: recipe.fields.keyFrom }) ?? {};
  if (
    !list ||
    list.entries.length < 2 ||
    isInRegion(list.items[0]!.node) ||
    findNoResultsNotice(content, list)
  )
    return undefined;
  const comparison = compareWithMemory(list, recipe.profile);
  if (comparison.confirmed.length === 0 && !(isSearchPage(content) && isSameSearch(recipe, content)))
    return undefined;
  const findings = buildLaterFindings(
    list,
    recipe,
    comparison,
    content,
    scoreReading(list, candidate!, content),
  );
  return {
    status: 'found',
    ...findings,
    isRecognised: comparison.confirmed.length > 0,
    doubt: findListDoubt(list, recipe, comparison, content),
  };
}

export function relearnList(content: Content, recipe: ListRecipe): Relearned<Offer, ListRecipe> {
  const { profile } = recipe;
  const hit = readSoleHit(content, recipe);
  if (hit) return { status: 'found', ...hit, isRecognised: false };
  if (!recipe.source) return learnFirstResults(content, recipe);
  const grown = profile.count === 1 && !recipe.fields.isPinned ? learnGrown(content, recipe) : undefined;
  if (grown) return grown;
  const location = findLocation(recipe, content);
  const list = location && readLocation(location, recipe, content);
  const notice = findNoResultsNotice(content, list);
  if (notice) return asEmptied(notice, recipe, content);
  if (!location || !list)
    return isPastLastPage(recipe, content)
      ? { status: 'empty', reason: 'The list has no items.' }
      : { status: 'lost' };

  const comparison = compareWithMemory(list, profile);
  const { length } = list.entries;
  const confidence = scoreReading(list, location, content);
  const findings = buildLaterFindings(list, recipe, comparison, content, confidence);
  const fewest = Math.max(
    1,
    Math.min(2, profile.sample.length),
    LEAST_RECOGNISED * Math.min(profile.sample.length, length),
  );
  const isKnown = comparison.matched.length >= fewest;
  // A list of ads may have none of its old items left. Then its place, or else its page and length, must be the same.
  const isInPlace =
    (location.isOld && recipe.isUpgraded === true) ||
    describeListChange(recipe, findings.recipe) === undefined;
  const isSamePage =
    profile.subject !== '' &&
    profile.subject === findings.recipe.profile.subject &&
    length >= profile.count / 2 &&
    length <= profile.count * 2;
  const isAside = list.items[0]!.node.region !== undefined && !location.isOld && length < profile.count / 2;
  const isSameList = !isAside && (isKnown || isInPlace || (isSamePage && !recipe.fields.isPinned));
  const isConfirmed = isKnown
    ? confirmsPrices(list, recipe, comparison, content)
    : isInPlace || hasOnePriceEach(list);
  const doubt = isSameList
    ? (findListDoubt(list, recipe, comparison, content) ??
      (isConfirmed ? undefined : 'The prices are no longer where they were.'))
    : MOVED;
  return { status: 'found', ...findings, isRecognised: isKnown || isInPlace, doubt };
}

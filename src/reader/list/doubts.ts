import { counted, quoted } from '../../text/phrases.ts';
import { coverage, numbersConflict } from '../../text/similarity.ts';
import { OTHER_TERMS } from '../page/amount-labels.ts';
import type { Content } from '../page/content.ts';
import { isSisterModel } from '../sister-models.ts';
import { commonest, sample as spread } from '../statistics.ts';
import { couldReplace } from './confidence.ts';
import { statesCount } from './counts.ts';
import { findLongerLists } from './learn.ts';
import { countShown, isRuledOut, type MemoryComparison, recogniseItems } from './memory.ts';
import { type List, titleSlots } from './offers.ts';
import { findNextUrl } from './paging.ts';
import type { ItemAmount } from './items.ts';
import { termsOf } from './labels.ts';
import { findUsualTerms } from './profile.ts';
import type { ListProfile, ListRecipe } from './recipe.ts';
import { isSearchPage } from './search.ts';
import { findSubject } from './subject.ts';

/** A new reading, and what it is compared with. */
interface DoubtEvidence {
  list: List;
  recipe: ListRecipe;
  profile: ListProfile;
  comparison: MemoryComparison;
  content: Content;
}

/** Prices that all move by more than this factor at once have been misread, or are in other units. */
const WILDEST_MOVE = 8;
/** A list this long or longer has collapsed when it keeps less than `COLLAPSED_SHARE` of its items. */
export const LONG_LIST = 16;
const COLLAPSED_SHARE = 1 / 8;
/** The share of priced items that may have a name that the recipe cannot place. */
const MOST_UNREAD = 0.2;
/** With less than this share of its items, a list may have the rest elsewhere in the page. */
const SHRUNKEN = 0.9;
const SAME_SUBJECT = 0.6;
const SEARCHED_FOR_TITLES = 100;

const NO_PRICES = 'The items no longer show a price where they did.';
const NAMES_MOVED = 'The names of the items are no longer where they were.';

export function describeCount(before: number, now: number): string {
  return `The list had about ${counted(before, 'item')} and now has ${now || 'none'}.`;
}

function findPriceDoubt({
  list,
  profile,
  comparison: { matched, confirmed },
}: DoubtEvidence): string | undefined {
  const expected = list.entries.filter(
    ({ offer }) => offer.amount !== null || offer.availability !== 'out_of_stock',
  );
  const priced = expected.filter(({ price }) => price).length;
  if (priced < (expected.length * profile.priced) / profile.count / 2) {
    return priced === 0 ? NO_PRICES : `Only ${priced} of the ${list.entries.length} items show a price.`;
  }
  if (confirmed.length > matched.length / 2) return undefined;
  return profile.terms && findUsualTerms(list).some((term) => !profile.terms!.includes(term))
    ? NO_PRICES
    : undefined;
}

function findNameDoubt({ list, profile, comparison: { matched } }: DoubtEvidence): string | undefined {
  const { items, unnamed, fields } = list;
  if (unnamed > Math.max(1, MOST_UNREAD * items.length)) return NAMES_MOVED;
  if (matched.length >= profile.sample.length / 2) return undefined;
  const recognised = [...recogniseItems(spread(items, SEARCHED_FOR_TITLES), profile).values()];
  const elsewhere = recognised.filter(
    ({ slots }) => !slots.some((slot) => titleSlots(fields).includes(slot)),
  );
  return elsewhere.length > Math.max(1, 2 * matched.length) ? NAMES_MOVED : undefined;
}

function findDisplacedDoubt({
  recipe,
  comparison: { displaced, matched },
}: DoubtEvidence): string | undefined {
  // Two columns can hold the same number by chance; a second price in a new place is no chance.
  const novel = displaced.find(({ entry: { price } }) => price && !recipe.fields.price.includes(price.slot));
  const example = novel ?? (displaced.length > matched.length / 2 ? displaced[0] : undefined);
  return (
    example &&
    `${quoted(example.entry.title)} still shows ${example.before.amount}, but no longer where its price was.`
  );
}

/** The old price beside a new, lower amount that nothing explains may be a sale that only a style sheet shows. */
function findRivalDoubt({
  comparison: { matched },
  list: { choice },
  recipe,
}: DoubtEvidence): string | undefined {
  for (const {
    before,
    entry: { item, price, title },
  } of matched) {
    if (!price || price.amount !== before.amount || item.amounts.length === 1) continue;
    if (Object.hasOwn(recipe.fields.arrangements, choice.arrangementOf.get(item)!)) continue;
    if (before.others?.some((amount) => couldReplace(Number(amount), price))) continue;
    const isUnexplained = (other: ItemAmount): boolean =>
      other.mark !== undefined &&
      other.header === '' &&
      !isRuledOut(other, item) &&
      !termsOf(other).includes('shipping');
    const rival = item.amounts.find((other) => couldReplace(other.value, price) && isUnexplained(other));
    if (rival) return `${quoted(title)} still shows ${before.amount}, but now also ${rival.amount}.`;
  }
  return undefined;
}

/** A price that changed together with its terms, as when an item comes to be shown by the month. */
function findTermsDoubt({
  list,
  recipe,
  profile,
  comparison: { matched },
}: DoubtEvidence): string | undefined {
  if (recipe.isUpgraded) return undefined;
  const known = Object.keys(recipe.fields.arrangements).join();
  const hasGainedTax = profile.terms?.includes('beforeTax') && !findUsualTerms(list).includes('beforeTax');
  const changed = matched.find(
    ({ before, entry: { price } }) =>
      price &&
      before.amount !== null &&
      price.amount !== before.amount &&
      (hasGainedTax || termsOf(price).some((term) => OTHER_TERMS.has(term) && !known.includes(term))),
  );
  return (
    changed &&
    `${quoted(changed.entry.title)} now shows ${changed.entry.price!.amount}, on other terms than its last price.`
  );
}

function findUnitDoubt({ list, profile, comparison: { ratio } }: DoubtEvidence): string | undefined {
  const currencies = list.entries.flatMap(({ offer }) => offer.currency ?? []);
  if (profile.currency && currencies.length > 0 && !currencies.includes(profile.currency)) {
    return `The prices were in ${profile.currency} and are now in ${commonest(currencies)}.`;
  }
  if (ratio > WILDEST_MOVE) return `The prices are about ${Math.round(ratio)} times what they were.`;
  return ratio < 1 / WILDEST_MOVE
    ? `The prices were about ${Math.round(1 / ratio)} times what they are now.`
    : undefined;
}

export function findProductDoubt({
  list,
  profile: { subject, sample },
  comparison,
  content,
}: Omit<DoubtEvidence, 'recipe'>): string | undefined {
  if (list.fields.name.length > 0 || subject === '') return undefined;
  const now = findSubject(content);
  const isAlike =
    Math.max(coverage(subject, now), coverage(now, subject)) >= SAME_SUBJECT &&
    !numbersConflict(subject, now);
  const isSame =
    (isAlike || comparison.confirmed.length > sample.length / 2) &&
    !isSisterModel({ name: subject }, { name: now });
  return isSame ? undefined : `The page compared prices for ${quoted(subject)} and now shows ${quoted(now)}.`;
}

/** A search or a later page may be short, if nothing follows it. The page that was learned, or one with more to follow, may not. */
function findCollapseDoubt({ list, profile, content }: DoubtEvidence): string | undefined {
  if (profile.count < LONG_LIST || list.entries.length >= COLLAPSED_SHARE * profile.count) return undefined;
  const isMeantToBeShort =
    (content.page.url !== profile.url ||
      statesCount(list) ||
      (isSearchPage(content) && findLongerLists(list, content).length === 0)) &&
    !findNextUrl(content, list.items);
  return isMeantToBeShort ? undefined : describeCount(profile.count, list.entries.length);
}

/** Items that are missing from the reading, and yet in the page, would be recorded as gone. */
function findLeftOutDoubt({
  list: { entries },
  profile,
  comparison: { matched },
  content,
}: DoubtEvidence): string | undefined {
  if (entries.length >= SHRUNKEN * profile.count || content.page.url !== profile.url) return undefined;
  const missing = profile.sample.filter((remembered) => !matched.some(({ before }) => before === remembered));
  if (countShown(missing, content) < Math.max(2, missing.length / 2)) return undefined;
  return `${describeCount(profile.count, entries.length).slice(0, -1)}, but others are still in the page.`;
}

const DOUBTS = [
  findNameDoubt,
  findPriceDoubt,
  findDisplacedDoubt,
  findUnitDoubt,
  findTermsDoubt,
  findProductDoubt,
  findRivalDoubt,
  findCollapseDoubt,
  findLeftOutDoubt,
];

/** Why a reading should not be recorded, by what the recipe remembers of the list. */
export function findListDoubt(
  list: List,
  recipe: ListRecipe,
  comparison: MemoryComparison,
  content: Content,
): string | undefined {
  const evidence = { list, recipe, profile: recipe.profile, comparison, content };
  return DOUBTS.values()
    .map((doubt) => doubt(evidence))
    .find(Boolean);
}

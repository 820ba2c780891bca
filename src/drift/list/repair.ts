import { type Candidate, type ListReading, readAfresh } from '../../extract/list/candidates.ts';
import type { Settled } from '../../extract/list/fields/learn.ts';
import { eligiblePrices, ruleChoosing } from '../../extract/list/fields/price.ts';
import type { Listing } from '../../extract/list/listing.ts';
import { readEntries } from '../../extract/list/offers.ts';
import type { ListRecipe, PriceRule } from '../../extract/list/recipe.ts';
import type { Reader } from '../../extract/list/sources/reader.ts';
import { listingAt } from '../../extract/list/sources/source.ts';
import { subjectOf } from '../../extract/list/subject.ts';
import { shareOf } from '../../extract/list/tally.ts';
import { describeChange } from './explain.ts';
import { type Comparison, compareWithMemory, reunite, slotOfTitles } from './memory.ts';

const CANDIDATES_TRIED = 4;
/** This share of the remembered items, found again, makes a list the same list. */
const LEAST_RECOGNISED = 0.25;
/** This share of old prices, found where the new ones are read, shows that the place is right. */
const LEAST_CONFIRMED = 0.25;
/** With few prices unchanged, the prices may have moved together by this factor at most. */
const WIDEST_UNCONFIRMED_MOVE = 1.5;
/** A rival must have this share of the best candidate's score: less is a teaser for the list, not the list. */
const LEAST_RIVAL_SCORE = 0.5;

/** Reads a listing with its names where the remembered ones are. Keys are made as they were. */
function relearn(
  listing: Listing,
  recipe: ListRecipe,
  reader: Reader,
  price?: PriceRule,
): ListReading | undefined {
  const titles = slotOfTitles(listing.items, recipe.normal);
  const isComparison = recipe.fields.name.length === 0;
  const settled: Settled = {
    price,
    ...(isComparison ? { comparedSeller: titles?.slot } : { name: titles?.slot }),
  };
  const fresh = readAfresh(listing, reader, settled);
  if (!fresh || isComparison !== (fresh.fields.name.length === 0)) return undefined;
  const { keyFrom, availability } = recipe.fields;
  const keepsStock = listing.items.some(({ cells }) => cells.some(({ slot }) => slot === availability));
  const fields = {
    ...fresh.fields,
    keyFrom: keyFrom === 'name' || fresh.fields.keyFrom !== 'name' ? keyFrom : 'name',
    ...(keepsStock && { availability }),
  };
  return { listing, fields, entries: readEntries(listing.items, fields, reader) };
}

/** The rule that takes the prices from where the remembered amounts now stand. */
function ruleFromMemory(
  { entries, listing }: ListReading,
  { normal, fields: { price: old } }: ListRecipe,
): PriceRule {
  const found = reunite(entries, normal).flatMap(({ before, entry }) =>
    entry.item.prices
      .filter(({ amount, isStruck }) => amount === before.amount && (!isStruck || old.role === 'former'))
      .slice(0, 1),
  );
  const rule = ruleChoosing(found, listing.items, old.role);
  return old.pinned ? { ...rule, passedOver: [], pinned: true } : rule;
}

function hasOnePriceEach({ entries, fields }: ListReading): boolean {
  const rule = { ...fields.price, passedOver: [] };
  return entries.every(
    ({ item }) => new Set(eligiblePrices(item, rule).map(({ amount }) => amount)).size <= 1,
  );
}

/** Whether the remembered items bear out a reading's prices. */
function isBorneOut(
  reading: ListReading,
  { fields }: ListRecipe,
  { reunions, confirmed, displaced, promoted, ratio }: Comparison,
): boolean {
  // A higher amount becomes the price when a sale ends; a lower one was a fee or an instalment.
  const tookLesser = promoted.some(
    ({ before, entry }) => Number(entry.price?.amount) < Number(before.amount),
  );
  if (displaced.length > 0 || tookLesser) return false;
  if (confirmed.length >= LEAST_CONFIRMED * reunions.length) return true;
  const movedLittle = ratio < WIDEST_UNCONFIRMED_MOVE && ratio > 1 / WIDEST_UNCONFIRMED_MOVE;
  const keepPrices = shareOf(reunions, ({ entry }) => entry.price) >= 0.5;
  const isSameKind = reading.fields.price.role === fields.price.role && !fields.price.pinned;
  return (
    promoted.length < reunions.length / 2 &&
    movedLittle &&
    keepPrices &&
    isSameKind &&
    hasOnePriceEach(reading)
  );
}

/** A list of ads may have none of its old items left. Then the page, and how plain its items are, must vouch for it. */
function isVouchedFor(reading: ListReading, recipe: ListRecipe, { content }: Reader): boolean {
  const { normal, fields } = recipe;
  if (fields.price.pinned || reading.fields.price.role !== fields.price.role || !hasOnePriceEach(reading))
    return false;
  if (describeChange(recipe, reading) === undefined) return true;
  const count = reading.entries.length;
  const isSamePage = normal.subject !== '' && normal.subject === subjectOf(content);
  return isSamePage && count >= normal.count / 2 && count <= normal.count * 2;
}

function repairWith(
  listing: Listing,
  recipe: ListRecipe,
  reader: Reader,
  isMain: boolean,
): ListReading | undefined {
  const guessed = relearn(listing, recipe, reader);
  if (!guessed) return undefined;
  const { normal } = recipe;
  const comparison = compareWithMemory(guessed, normal);
  const recognisable = Math.min(normal.sample.length, guessed.entries.length);
  if (
    comparison.reunions.length <
    Math.max(Math.min(2, normal.sample.length), LEAST_RECOGNISED * recognisable, 1)
  ) {
    return isMain && comparison.displaced.length === 0 && isVouchedFor(guessed, recipe, reader)
      ? guessed
      : undefined;
  }
  if (!recipe.fields.price.pinned && isBorneOut(guessed, recipe, comparison)) return guessed;

  // The old price beside a lower one that is new may be a sale that only a style sheet shows.
  const mayBeSale = comparison.displaced.some(
    ({ before, entry: { price } }) =>
      price && Number(price.amount) < Number(before.amount) && !before.others?.includes(price.amount),
  );
  if (mayBeSale && !recipe.fields.price.pinned) return undefined;
  const guided = relearn(listing, recipe, reader, ruleFromMemory(guessed, recipe));
  const guidedComparison = guided && compareWithMemory(guided, normal);
  const isConfirmed =
    guidedComparison && guidedComparison.confirmed.length >= guidedComparison.reunions.length / 2;
  return guided && isConfirmed && isBorneOut(guided, recipe, guidedComparison) ? guided : undefined;
}

/** Finds the recipe's list again in a changed page; undefined unless the evidence is strong. */
export function repairList(
  recipe: ListRecipe,
  reader: Reader,
  candidates: Candidate[],
): ListReading | undefined {
  const oldFurniture = recipe.source.in === 'markup' ? recipe.source.furniture : undefined;
  const bestScore = candidates[0]?.score ?? 0;
  const sources = candidates
    .filter(
      ({ source }) => source.in !== 'markup' || source.furniture === undefined || oldFurniture !== undefined,
    )
    .filter(
      ({ score, count }) => score >= LEAST_RIVAL_SCORE * bestScore || count >= 0.8 * recipe.normal.count,
    )
    .slice(0, CANDIDATES_TRIED)
    .map(({ source }) => source);
  // Where the user chose numbers that nothing marks as prices, no search finds the list.
  for (const source of [...sources, recipe.source]) {
    const repaired = repairWith(listingAt(reader, source), recipe, reader, source === candidates[0]?.source);
    if (repaired) return repaired;
  }
  return undefined;
}

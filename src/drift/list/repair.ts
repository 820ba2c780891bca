import { type Candidate, type ListReading, readAfresh } from '../../extract/list/candidates.ts';
import type { Settled } from '../../extract/list/fields/learn.ts';
import { eligiblePrices, ruleChoosing } from '../../extract/list/fields/price.ts';
import { rememberedTitle } from '../../extract/list/findings.ts';
import { runLeads } from '../../extract/list/sources/markup-sources.ts';
import type { Listing } from '../../extract/list/listing.ts';
import { readEntries } from '../../extract/list/offers.ts';
import type { ListFields, ListNorm, ListRecipe, ListSource, PriceRule } from '../../extract/list/recipe.ts';
import type { Reader } from '../../extract/list/sources/reader.ts';
import { listingAt } from '../../extract/list/sources/source.ts';
import { subjectOf } from '../../extract/list/subject.ts';
import { share } from '../../reader/statistics.ts';
import { describeChange } from './explain.ts';
import { type Comparison, compareWithMemory, elementsShowing, slotOfTitles } from './memory.ts';

const CANDIDATES_TRIED = 4;
/** This share of the remembered items, found again, makes a list the same list. */
const LEAST_RECOGNISED = 0.25;
/** This share of old prices, found where the new ones are read, shows that the place is right. */
const LEAST_CONFIRMED = 0.25;
const LEAST_CONFIRMED_IN_DATA = 0.9;
/** With few prices unchanged, the prices may have moved together by this factor at most. */
const WIDEST_UNCONFIRMED_MOVE = 1.5;
/** A rival must have this share of the best candidate's score: less is a teaser for the list, not the list. */
const LEAST_RIVAL_SCORE = 0.5;
/** Or else it must have this share of the old list's items. */
const LEAST_KEPT = 0.7;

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
  // Links or codes that no longer tell the items apart cannot make their keys.
  const keptKeyFrom = fresh.fields.keyFrom === 'name' ? 'name' : keyFrom;
  const fields: ListFields = { ...fresh.fields, keyFrom: keptKeyFrom, ...(keepsStock && { availability }) };
  return { listing, fields, entries: readEntries(listing.items, fields, reader) };
}

/** The rule that takes the prices from where the remembered amounts now stand. */
function ruleFromMemory({ items }: Listing, { normal, fields: { price: old } }: ListRecipe): PriceRule {
  const amounts = new Map(normal.sample.map(({ title, amount }) => [title, amount]));
  const found = items.flatMap(({ cells, prices }) => {
    const remembered = cells.map(({ text }) => amounts.get(rememberedTitle(text))).find(Boolean);
    return (
      prices.find(({ amount, isStruck }) => amount === remembered && (!isStruck || old.role === 'former')) ??
      []
    );
  });
  const rule = ruleChoosing(found, items, old.role);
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
  const keepPrices = share(reunions, ({ entry }) => entry.price) >= 0.5;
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

function isRecognised({ entries }: ListReading, { sample }: ListNorm, { reunions }: Comparison): boolean {
  const least = Math.max(
    Math.min(2, sample.length),
    LEAST_RECOGNISED * Math.min(sample.length, entries.length),
    1,
  );
  return reunions.length >= least;
}

/** The old price beside a lower one that is new may be a sale that only a style sheet shows. */
function mayBeSale({ displaced }: Comparison): boolean {
  return displaced.some(
    ({ before, entry: { price } }) =>
      price && Number(price.amount) < Number(before.amount) && !before.others?.includes(price.amount),
  );
}

/** Reads a listing as if it were new; failing that, with its prices where the remembered ones are. */
function repairWith(
  listing: Listing,
  recipe: ListRecipe,
  reader: Reader,
  isMain: boolean,
): ListReading | undefined {
  const { normal, fields } = recipe;
  const guessed = fields.price.pinned ? undefined : relearn(listing, recipe, reader);
  if (guessed) {
    const comparison = compareWithMemory(guessed, normal);
    if (!isRecognised(guessed, normal, comparison)) {
      return isMain && comparison.displaced.length === 0 && isVouchedFor(guessed, recipe, reader)
        ? guessed
        : undefined;
    }
    if (isBorneOut(guessed, recipe, comparison)) return guessed;
    if (mayBeSale(comparison)) return undefined;
  }
  const guided = relearn(listing, recipe, reader, ruleFromMemory(listing, recipe));
  if (!guided) return undefined;
  const comparison = compareWithMemory(guided, normal);
  const isConfirmed =
    isRecognised(guided, normal, comparison) && comparison.confirmed.length >= comparison.reunions.length / 2;
  return isConfirmed && isBorneOut(guided, recipe, comparison) ? guided : undefined;
}

/** Where to look: the page's likeliest lists, the old place, and last wherever the remembered titles are shown. */
function* sourcesToTry(recipe: ListRecipe, reader: Reader, candidates: Candidate[]): Generator<ListSource> {
  const wasInFurniture = recipe.source.in === 'markup' && recipe.source.furniture !== undefined;
  const bestScore = candidates[0]?.score ?? 0;
  const isLongEnough = (count: number): boolean => count >= LEAST_KEPT * recipe.normal.count;
  yield* candidates
    .filter(({ source }) => source.in !== 'markup' || source.furniture === undefined || wasInFurniture)
    .filter(({ score, count }) => score >= LEAST_RIVAL_SCORE * bestScore || isLongEnough(count))
    .slice(0, CANDIDATES_TRIED)
    .map(({ source }) => source);
  yield recipe.source;
  const { sample } = recipe.normal;
  const leads = runLeads(elementsShowing(sample, reader), reader).filter(
    ({ count }) => count >= LEAST_KEPT * sample.length,
  );
  yield* leads.slice(0, CANDIDATES_TRIED).map(({ source }) => source);
}

/** Whether the page still shows the items, and its data gives other prices than it showed for too many of them. */
function isDoubtfulData(reading: ListReading, { source, normal }: ListRecipe, reader: Reader): boolean {
  if (source.in !== 'markup' || reading.listing.source.in !== 'data') return false;
  const { confirmed, reunions } = compareWithMemory(reading, normal);
  const agrees = confirmed.length >= LEAST_CONFIRMED_IN_DATA * reunions.length;
  return !agrees && elementsShowing(normal.sample, reader).length > 0;
}

/** Finds the recipe's list again in a changed page; undefined unless the evidence is strong. */
export function repairList(
  recipe: ListRecipe,
  reader: Reader,
  candidates: Candidate[],
): ListReading | undefined {
  for (const source of sourcesToTry(recipe, reader, candidates)) {
    const repaired = repairWith(listingAt(reader, source), recipe, reader, source === candidates[0]?.source);
    if (repaired && !isDoubtfulData(repaired, recipe, reader)) return repaired;
  }
  return undefined;
}

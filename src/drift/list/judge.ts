import type { Content } from '../../reader/page/content.ts';
import { nodesAt } from '../../reader/page/data/index.ts';
import { findCandidates, type ListReading } from '../../extract/list/candidates.ts';
import { keepTwinKeys } from '../../extract/list/fields/twins.ts';
import { findingsOf } from '../../extract/list/findings.ts';
import { readMainList, statedEmpty } from '../../extract/list/learn.ts';
import { readEntries } from '../../extract/list/offers.ts';
import type { Listing } from '../../extract/list/listing.ts';
import type { DataSource, ListRecipe } from '../../extract/list/recipe.ts';
import { type Reader, readerOf } from '../../extract/list/sources/reader.ts';
import { listingAt } from '../../extract/list/sources/source.ts';
import type { Empty, Findings, Verdict } from '../../reader/outcome.ts';
import type { Offer } from '../../reader/kinds.ts';
import { layoutDoubt, SHRUNKEN, valueDoubt } from './doubts.ts';
import { describeChange } from './explain.ts';
import { type Comparison, compareWithMemory } from './memory.ts';
import { repairList } from './repair.ts';

type ListVerdict = Verdict<Offer, ListRecipe>;

const CONFIDENCE = { recognised: 0.98, unrecognised: 0.85, repaired: 0.85, proposed: 0.4 };

function isEmptyFeed({ format, json = null }: Content, { pattern }: DataSource): boolean {
  if (format === 'json')
    return nodesAt(json, pattern.slice(0, -1)).some(
      ({ value }) => Array.isArray(value) && value.length === 0,
    );
  // In XML, an element that has no items left has no key for them either.
  const isNewsFeed = pattern.at(-2) === 'item' || pattern.at(-2) === 'entry';
  return format === 'xml' && isNewsFeed && nodesAt(json, pattern.slice(0, -2)).length > 0;
}

/** A feed or a file that is as it was, but for having no records. */
function emptyOfRecords(
  { content }: Reader,
  { source, normal }: ListRecipe,
  { items, columns }: Listing,
): Empty | undefined {
  const hasOnlyHeaders = columns !== undefined && columns.join() === normal.columns?.join();
  const isEmpty =
    items.length === 0 && (source.in === 'data' ? isEmptyFeed(content, source) : hasOnlyHeaders);
  return isEmpty ? { status: 'empty', reason: 'The list has no items.' } : undefined;
}

/** The sellers' product keeps the name that it was learned with, however the page's heading is reworded. */
function keepProductName({ records, recipe }: Findings<Offer, ListRecipe>, name: string): void {
  for (const offer of records) offer.name = name;
  recipe.normal.subject = name;
}

function verdictOn(
  reading: ListReading,
  recipe: ListRecipe,
  reader: Reader,
  confidence: number,
  comparison: Comparison = compareWithMemory(reading, recipe.normal),
): ListVerdict {
  const { twins } = recipe.normal;
  if (twins)
    keepTwinKeys(
      reading.entries.map(({ offer }) => offer),
      twins,
    );
  // The remembered items, found again, are a second way to the values beside the recipe's slots.
  const findings = {
    ...findingsOf(reading, reader, confidence),
    support: comparison.confirmed.length > 1 ? 2 : 1,
  };
  const change = describeChange(recipe, reading);
  const doubt = valueDoubt(reading, recipe, comparison, reader);
  if (doubt)
    return { status: 'broken', reason: doubt, proposal: { ...findings, confidence: CONFIDENCE.proposed } };
  if (recipe.fields.name.length === 0 && recipe.normal.subject)
    keepProductName(findings, recipe.normal.subject);
  // A day on which everything is sold out says nothing about what is normal.
  if (findings.recipe.normal.priced === 0) findings.recipe = recipe;
  return change ? { status: 'repaired', reason: change, ...findings } : { status: 'ok', ...findings };
}

/** When the recipe's reading is in doubt: a repair, or else the reason why there is none. */
function searchAgain(recipe: ListRecipe, reader: Reader, doubted: ListReading, doubt: string): ListVerdict {
  const candidates = findCandidates(reader, true);
  const repaired = repairList(recipe, reader, candidates);
  if (repaired)
    return statedEmpty(reader, repaired) ?? verdictOn(repaired, recipe, reader, CONFIDENCE.repaired);

  const main = readMainList(reader, candidates)?.reading;
  const empty = statedEmpty(reader, main);
  if (empty) return empty;
  if (!main) return emptyOfRecords(reader, recipe, doubted.listing) ?? { status: 'broken', reason: doubt };
  const reason =
    doubted.entries.length > 0
      ? doubt
      : 'The list is no longer where it was, and the list that the page has now may be another.';
  return { status: 'broken', reason, proposal: findingsOf(main, reader, CONFIDENCE.proposed) };
}

/** If the list has shrunk because some of its items are now marked up otherwise, the whole of it. */
function wholeList(
  recipe: ListRecipe,
  reader: Reader,
  reading: ListReading,
  recognised: number,
): ListReading | undefined {
  const { normal } = recipe;
  if (reading.entries.length >= SHRUNKEN * normal.count || reader.content.page.url !== normal.url)
    return undefined;
  const repaired = repairList(recipe, reader, findCandidates(reader));
  return repaired && compareWithMemory(repaired, normal).reunions.length > recognised ? repaired : undefined;
}

/** Data inside a page may go stale once the page shows the list itself. */
function shownInstead(recipe: ListRecipe, reader: Reader): ListReading | undefined {
  const { source, fields } = recipe;
  if (source.in !== 'data' || source.block === 'body' || fields.price.pinned) return undefined;
  const candidates = findCandidates(reader);
  const repaired = candidates[0]?.source.in === 'markup' ? repairList(recipe, reader, candidates) : undefined;
  const isSameList = repaired && compareWithMemory(repaired, recipe.normal).reunions.length > 0;
  return isSameList && repaired.listing.source.in === 'markup' ? repaired : undefined;
}

/** Reads a list with its recipe, and says whether the reading can be trusted. */
export function judgeList(content: Content, recipe: ListRecipe): ListVerdict {
  const reader = readerOf(content);
  const listing = listingAt(reader, recipe.source);
  const reading = {
    listing,
    fields: recipe.fields,
    entries: readEntries(listing.items, recipe.fields, reader),
  };
  const comparison = compareWithMemory(reading, recipe.normal);
  const doubt = layoutDoubt(reading, recipe, comparison);
  if (doubt) return searchAgain(recipe, reader, reading, doubt);

  const recognised = comparison.reunions.length;
  const empty = recognised < recipe.normal.sample.length / 2 ? statedEmpty(reader, reading) : undefined;
  if (empty) return empty;
  const whole = shownInstead(recipe, reader) ?? wholeList(recipe, reader, reading, recognised);
  if (whole) return verdictOn(whole, recipe, reader, CONFIDENCE.repaired);
  const confidence = recognised > 0 ? CONFIDENCE.recognised : CONFIDENCE.unrecognised;
  return verdictOn(reading, recipe, reader, confidence, comparison);
}

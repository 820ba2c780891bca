import type { Furniture } from '../structure/furniture.ts';
import { learnFields, type Settled } from './fields/learn.ts';
import { rateNameSlots } from './fields/name.ts';
import { priceOf } from './fields/price.ts';
import { cellIn, type Listing, nthSlot } from './listing.ts';
import { type Entry, readEntries, titleSlots } from './offers.ts';
import type { ListFields, ListSource } from './recipe.ts';
import { dataLeads } from './sources/data.ts';
import { type Lead, markupLeads } from './sources/markup-sources.ts';
import type { Reader } from './sources/reader.ts';
import { listingAt } from './sources/source.ts';
import { median, share } from '../../reader/statistics.ts';

/** A list, read in full. */
export interface ListReading {
  listing: Listing;
  fields: ListFields;
  entries: Entry[];
}

/** A place that has been looked at, and how much it looks like the page's main list. */
export interface Candidate extends Lead<ListSource> {
  /** From 0 to 1: how much its items look like offers. */
  quality: number;
  score: number;
}

const BY_FURNITURE: Record<Furniture, number> = {
  sidebar: 0.35,
  carousel: 0.25,
  related: 0.15,
  dialog: 0.15,
  navigation: 0.1,
  footer: 0.1,
  advert: 0.05,
};
const HIDDEN_FACTOR = 0.3;
const BEFORE_HEADING_FACTOR = 0.4;
/** Items are taken to span several elements only if that names them much better. */
const LEADING_FACTOR = 0.85;
/** Data may be stale or hold another price than the page shows, so it must be much longer to win. */
const EMBEDDED_FACTOR = 0.3;
/** Where a page compares sellers, that is what it is for. */
const COMPARISON_FACTOR = 2;
const SIZE_EXPONENT = 0.8;
/** A slot with this rating is beyond doubt a name. */
const SURE_NAME = 2;
/** The share of its score that a list loses for having no links or text, or for several prices in one slot. */
const WEIGHTS = { links: 0.4, text: 0.5, secondPrice: 0.3, fourthPrice: 0.5 };
const FULL_TEXT = 200;
const SAMPLE = 16;
const MOST_LOOKED_AT = 24;
/** A shown list that scores this much makes it needless to parse the page's scripts. */
const CONVINCING_SCORE = 3;

/** The score that a lead gets if its items are all that offers should be. */
function ceilingOf({ source, count, isHidden, isBeforeHeading }: Lead<ListSource>): number {
  const furniture = source.in === 'markup' && source.furniture ? BY_FURNITURE[source.furniture] : 1;
  const isEmbedded = source.in === 'data' && source.block !== 'body';
  return (
    count ** SIZE_EXPONENT *
    furniture *
    (isHidden ? HIDDEN_FACTOR : 1) *
    (isBeforeHeading ? BEFORE_HEADING_FACTOR : 1) *
    (isEmbedded ? EMBEDDED_FACTOR : 1) *
    (source.in === 'markup' && source.leading ? LEADING_FACTOR : 1)
  );
}

/** A row of a grid, or a whole carousel, holds the prices of several items in one slot. */
function singlenessOf(entries: Entry[]): number {
  const shareWith = (position: number): number =>
    share(entries, ({ item, price }) =>
      item.prices.some(({ slot }) => slot === nthSlot(price?.slot ?? '', position)),
    );
  return 1 - WEIGHTS.secondPrice * shareWith(2) - WEIGHTS.fourthPrice * shareWith(4);
}

function qualityOf({ items, source }: Listing, fields: ListFields, reader: Reader): number {
  const slots = titleSlots(fields);
  // In markup, what shows no amount is sold out or no item. In data, it is a record of another kind.
  const expected =
    source.in === 'data' && source.block !== 'body' ? items : items.filter(({ prices }) => prices.length > 0);
  const offers = expected.filter((item) => priceOf(item, fields.price) && cellIn(item, slots));
  const entries = readEntries(offers, fields, reader);
  const names =
    fields.name.length === 0 ? 1 : Math.min(1, (rateNameSlots(offers)[0]?.rating ?? 0) / SURE_NAME);
  const isTabular =
    source.in !== 'markup' || offers.some(({ cells }) => cells.some(({ isColumn }) => isColumn));
  const linked = isTabular ? 1 : share(entries, ({ offer }) => offer.url ?? offer.image);
  const marked = share(entries, ({ price }) => price?.currency ?? price?.label);
  return (
    (entries.length / expected.length) *
    Math.sqrt(names) *
    (1 - WEIGHTS.links * (1 - linked)) *
    singlenessOf(entries) *
    marked
  );
}

/** From 0.5 to 1. A page says more about its own items than about those in a list of favourites beside them. */
function fullnessOf({ items }: Listing): number {
  const lengths = items.map(({ cells }) => [...new Set(cells.map(({ text }) => text))].join('').length);
  return 1 - WEIGHTS.text * Math.max(0, 1 - median(lengths) / FULL_TEXT);
}

/** Looks at the leads that could still beat the best so far, or with `isThorough` at all of them. */
function lookAt(leads: Lead<ListSource>[], reader: Reader, isThorough: boolean, toBeat: number): Candidate[] {
  const ranked = leads
    .filter(({ count }) => count > 0)
    .sort((first, second) => ceilingOf(second) - ceilingOf(first));
  const distinct = [...Map.groupBy(ranked, ({ source }) => JSON.stringify(source)).values()].flatMap((same) =>
    same.slice(0, 1),
  );
  const candidates: Candidate[] = [];
  let best = toBeat;
  for (const lead of distinct.slice(0, MOST_LOOKED_AT)) {
    if (!isThorough && ceilingOf(lead) * COMPARISON_FACTOR <= best) break;
    const listing = listingAt(reader, lead.source, SAMPLE);
    const fields = learnFields(listing.items, reader);
    if (!fields) continue;
    const quality = qualityOf(listing, fields, reader);
    const score =
      ceilingOf(lead) * quality * fullnessOf(listing) * (fields.name.length === 0 ? COMPARISON_FACTOR : 1);
    best = Math.max(best, score);
    if (quality > 0) candidates.push({ ...lead, quality, score });
  }
  return candidates;
}

/** The places where a page has lists of offers, the likeliest to be its main list first. */
export function findCandidates(reader: Reader, isThorough: boolean = false): Candidate[] {
  const { format } = reader.content;
  if (format === 'csv') return lookAt([{ source: { in: 'csv' }, count: 1 }], reader, true, 0);
  const shown = format === 'html' ? lookAt(markupLeads(reader), reader, isThorough, 0) : [];
  const best = Math.max(0, ...shown.map(({ score }) => score));
  const embedded = best < CONVINCING_SCORE ? lookAt(dataLeads(reader), reader, isThorough, best) : [];
  return [...shown, ...embedded].sort((first, second) => second.score - first.score);
}

/** Learns a listing's fields and reads it with them. */
export function readAfresh(listing: Listing, reader: Reader, settled?: Settled): ListReading | undefined {
  const fields = learnFields(listing.items, reader, settled);
  return fields && { listing, fields, entries: readEntries(listing.items, fields, reader) };
}

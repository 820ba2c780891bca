import type { Content } from '../../reader/page/content.ts';
import type { Hints } from '../../reader/hints/hints.ts';
import type { Empty, Learned } from '../../reader/outcome.ts';
import { declaresArticle } from '../price/stated/meta.ts';
import type { Offer } from '../../reader/kinds.ts';
import { quoted } from '../../text/phrases.ts';
import { type Candidate, findCandidates, type ListReading, readAfresh } from './candidates.ts';
import { findingsOf } from './findings.ts';
import { readAsHinted } from './hinted.ts';
import { meaningOf } from './labels.ts';
import { noResultsNotice } from './no-results.ts';
import { type Entry, rivalOf } from './offers.ts';
import type { ListRecipe } from './recipe.ts';
import { type Reader, readerOf } from './sources/reader.ts';
import { listingAt } from './sources/source.ts';
import { declaresOneProduct } from './subject.ts';
import { most, nearlyAll } from './tally.ts';

const LEAST_QUALITY = 0.2;
const BASE_CONFIDENCE = 0.45;
const HINTED_CONFIDENCE = 0.95;
/** What the confidence is multiplied by for each doubt. */
const DOUBTS = {
  furniture: 0.45,
  oneProduct: 0.6,
  embedded: 0.85,
  hundredths: 0.5,
  mentions: 0.5,
  contested: 0.58,
  article: 0.5,
  firstOfColumns: 0.65,
};

/** Whole numbers that nearly all end like 1999 or 2450 may be counted in hundredths. */
function mayBeHundredths({ entries, listing }: ListReading): boolean {
  const prices = entries.flatMap(({ price }) => price ?? []);
  const areWhole = prices.every(({ amount, written }) => amount === `${written}.00`);
  return (
    listing.source.in === 'data' &&
    areWhole &&
    nearlyAll(prices, ({ written }) => /\d(?:99|95|90|50|00)$/.test(written))
  );
}

/** Headlines and comments mention an amount now and then; offers nearly all have one. */
function onlyMentionsAmounts({ entries }: ListReading): boolean {
  const prices = entries.flatMap(({ price }) => price ?? []);
  return most(prices, ({ isInProse }) => isInProse) && !nearlyAll(entries, ({ price }) => price);
}

/** Salaries and fines in an article are not called prices, and have neither a stock state nor a page and a picture. */
function illustratesArticle({ entries }: ListReading, content: Content): boolean {
  const isForSale = ({ offer, price }: Entry): unknown =>
    meaningOf(price?.label ?? '') === 'price' || offer.availability || (offer.url && offer.image);
  return declaresArticle(content.document) && !most(entries, isForSale);
}

/** Whether nothing but its place tells the column of prices from another column of amounts. */
function isFirstOfLikeColumns({ entries, fields }: ListReading): boolean {
  const hasLike = ({ item, price }: Entry): boolean =>
    price?.isColumn === true &&
    meaningOf(price.label) !== 'price' &&
    item.prices.some(
      ({ slot, role, isColumn, isInProse }) =>
        isColumn && !role && !isInProse && fields.price.passedOver.includes(slot),
    );
  return most(entries, hasLike);
}

function confidenceOf(reading: ListReading, { quality, source }: Candidate, { content }: Reader): number {
  const count = reading.entries.length;
  const isDocumentList = content.format !== 'html';
  const bySize = isDocumentList ? 1 : count / (count + 1);
  return (
    (BASE_CONFIDENCE + (1 - BASE_CONFIDENCE) * quality) *
    bySize *
    (source.in === 'markup' && source.furniture ? DOUBTS.furniture : 1) *
    (source.in === 'data' && !isDocumentList ? DOUBTS.embedded : 1) *
    (reading.fields.name.length > 0 && declaresOneProduct(content) ? DOUBTS.oneProduct : 1) *
    (onlyMentionsAmounts(reading) ? DOUBTS.mentions : 1) *
    (illustratesArticle(reading, content) ? DOUBTS.article : 1) *
    (most(reading.entries, rivalOf) ? DOUBTS.contested : 1) *
    (isFirstOfLikeColumns(reading) ? DOUBTS.firstOfColumns : 1) *
    (mayBeHundredths(reading) ? DOUBTS.hundredths : 1)
  );
}

/** The page's main list, read with no knowledge of it. */
export function readMainList(
  reader: Reader,
  candidates: Candidate[],
): { reading: ListReading; confidence: number } | undefined {
  const best = candidates.find(({ quality }) => quality >= LEAST_QUALITY);
  const reading = best && readAfresh(listingAt(reader, best.source), reader);
  const fewest = reader.content.format === 'html' && !reading?.listing.columns ? 2 : 1;
  return reading && reading.entries.length >= fewest
    ? { reading, confidence: confidenceOf(reading, best, reader) }
    : undefined;
}

/** Whether the page says that it has no results, whatever else it suggests in their place. */
export function statedEmpty(reader: Reader, reading: ListReading | undefined): Empty | undefined {
  const { source } = reading?.listing ?? {};
  const isMain = source !== undefined && (source.in !== 'markup' || !source.furniture);
  const start = source?.in === 'markup' ? reading?.entries[0]?.title.span?.start : undefined;
  const notice = noResultsNotice(reader, isMain ? (start ?? Infinity) : undefined);
  return notice === undefined
    ? undefined
    : { status: 'empty', reason: `The page says ${quoted(notice.replace(/[.!]$/, ''))}.` };
}

/** Finds a page's main run of offers, and how to read it again. */
export function learnList(content: Content, hints: Hints = {}): Learned<Offer, ListRecipe> {
  const reader = readerOf(content);
  if (hints.fields && Object.keys(hints.fields).length > 0) {
    return { status: 'ok', ...findingsOf(readAsHinted(reader, hints.fields), reader, HINTED_CONFIDENCE) };
  }
  const main = readMainList(reader, findCandidates(reader));
  const empty = statedEmpty(reader, main?.reading);
  if (empty) return empty;
  if (main) return { status: 'ok', ...findingsOf(main.reading, reader, main.confidence) };
  const reason =
    content.format === 'csv'
      ? 'The file has no column of prices: none is headed “Price” or the like, and none has currency marks.'
      : 'The page has no list of items with prices.';
  return { status: 'empty', reason };
}

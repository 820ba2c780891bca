import type { ListReading } from '../../extract/list/candidates.ts';
import { eligiblePrices } from '../../extract/list/fields/price.ts';
import { rivalOf, titleSlots } from '../../extract/list/offers.ts';
import { nextUrlOf } from '../../extract/list/paging.ts';
import type { ListNorm, ListRecipe } from '../../extract/list/recipe.ts';
import type { Reader } from '../../extract/list/sources/reader.ts';
import { subjectOf } from '../../extract/list/subject.ts';
import { couldReplace } from '../../extract/price/shown/pairs.ts';
import { commonest, share } from '../../reader/statistics.ts';
import { counted, quoted } from '../../text/phrases.ts';
import { coverage, numbersConflict } from '../../text/similarity.ts';
import { type Comparison, elementsShowing, slotOfTitles } from './memory.ts';

/** Prices that all move by more than this factor at once have been misread, or are in other units. */
const WILDEST_MOVE = 8;
/** A list this long or longer has collapsed when it keeps less than `COLLAPSED_SHARE` of its items. */
const LONG_LIST = 16;
const COLLAPSED_SHARE = 1 / 8;
/** The share of items that may have an amount or a name that the recipe cannot place. */
const MOST_UNREAD = 0.2;
/** With less than this share of its items, a list may have the rest elsewhere in the page. */
export const SHRUNKEN = 0.9;
const SAME_SUBJECT = 0.6;

function countChange(before: number, now: number): string {
  return `The list had about ${counted(before, 'item')} and now has ${now || 'none'}.`;
}

function priceFillDoubt({ entries }: ListReading, normal: ListNorm): string | undefined {
  const expected = entries.filter(
    ({ offer }) => offer.amount !== null || offer.availability !== 'out_of_stock',
  );
  const priced = expected.filter(({ price }) => price).length;
  if (priced >= (expected.length * normal.priced) / normal.count / 2) return undefined;
  return priced === 0
    ? 'The items no longer show a price where they did.'
    : `Only ${priced} of the ${entries.length} items show a price.`;
}

function unreadDoubt({ listing: { items }, entries, fields }: ListReading): string | undefined {
  const showsPrice = items.filter((item) =>
    eligiblePrices(item, fields.price).some(({ isInProse }) => !isInProse),
  );
  const slots = titleSlots(fields);
  const unread = share(showsPrice, ({ cells }) => !cells.some(({ slot }) => slots.includes(slot)));
  if (unread > MOST_UNREAD && showsPrice.length * unread > 1)
    return 'The names of the items are no longer where they were.';
  const plain = new Set(showsPrice);
  const missed = share(entries, ({ item, price }) => !price && plain.has(item));
  return missed > MOST_UNREAD ? 'The prices are no longer where they were.' : undefined;
}

function movedTitleDoubt(
  { listing, fields }: ListReading,
  normal: ListNorm,
  { reunions }: Comparison,
): string | undefined {
  if (reunions.length >= normal.sample.length / 2) return undefined;
  const best = slotOfTitles(listing.items, normal);
  const hasMoved =
    best && !titleSlots(fields).includes(best.slot) && best.count > Math.max(1, 2 * reunions.length);
  return hasMoved ? 'The names of the items are no longer where they were.' : undefined;
}

function displacedDoubt({ displaced, reunions }: Comparison, { fields }: ListReading): string | undefined {
  // Two columns can hold the same number by chance; a second price in a new place is no chance.
  const [novel] = displaced.filter(
    ({ entry: { price } }) => price && !fields.price.slots.includes(price.slot),
  );
  const example = novel ?? (displaced.length > reunions.length / 2 ? displaced[0] : undefined);
  return (
    example &&
    `${quoted(example.entry.title.text)} still shows ${example.before.amount}, but no longer where its price was.`
  );
}

/** Why the recipe's slots may no longer be the right ones, if anything says so. */
export function layoutDoubt(
  reading: ListReading,
  { normal }: ListRecipe,
  comparison: Comparison,
): string | undefined {
  if (reading.entries.length === 0) return countChange(normal.count, 0);
  return (
    unreadDoubt(reading) ??
    priceFillDoubt(reading, normal) ??
    movedTitleDoubt(reading, normal, comparison) ??
    displacedDoubt(comparison, reading)
  );
}

function otherProductDoubt(
  { fields }: ListReading,
  { subject, sample }: ListNorm,
  { confirmed }: Comparison,
  { content }: Reader,
): string | undefined {
  if (fields.name.length > 0 || subject === '' || confirmed.length > sample.length / 2) return undefined;
  const now = subjectOf(content);
  const isSame = (name: string): boolean =>
    Math.max(coverage(subject, name), coverage(name, subject)) >= SAME_SUBJECT &&
    !numbersConflict(subject, name);
  return isSame(now)
    ? undefined
    : `The page compared prices for ${quoted(subject)} and now shows ${quoted(now)}.`;
}

/** Items that are missing from the reading, and yet in the page, would be recorded as gone. */
function leftOutDoubt(
  { entries }: ListReading,
  normal: ListNorm,
  { reunions }: Comparison,
  reader: Reader,
): string | undefined {
  if (entries.length >= SHRUNKEN * normal.count || reader.content.page.url !== normal.url) return undefined;
  const missing = normal.sample.filter((before) => !reunions.some((reunion) => reunion.before === before));
  const leftOut = elementsShowing(missing, reader).length;
  if (leftOut < Math.max(2, missing.length / 2)) return undefined;
  return `${countChange(normal.count, entries.length).slice(0, -1)}, but others are still in the page.`;
}

/** A later page may be short, if it is the last. The page that was learned, or one with more to follow, may not. */
function collapseDoubt({ entries }: ListReading, normal: ListNorm, reader: Reader): string | undefined {
  if (normal.count < LONG_LIST || entries.length >= COLLAPSED_SHARE * normal.count) return undefined;
  const { page, text } = reader.content;
  const statesCount = new RegExp(
    `>[^<>\\d]{0,30}${entries.length} (?:results?|items?|products?)\\b`,
    'i',
  ).test(text);
  const isMeantToBeShort = (page.url !== normal.url || statesCount) && nextUrlOf(reader) === undefined;
  return isMeantToBeShort ? undefined : countChange(normal.count, entries.length);
}

/** The old price behind a new, lower amount may be a sale that only a style sheet shows. */
function rivalDoubt({ confirmed }: Comparison): string | undefined {
  for (const { before, entry } of confirmed) {
    const rival = rivalOf(entry);
    const hadRival = before.others?.some(
      (amount) => Number(amount) < Number(before.amount) && couldReplace({ amount }, before),
    );
    if (rival && !hadRival) return `${quoted(entry.title.text)} now shows ${rival.amount} before its price.`;
  }
  return undefined;
}

/** Why a reading should not be recorded even if its slots are the right ones. */
export function valueDoubt(
  reading: ListReading,
  { normal }: ListRecipe,
  comparison: Comparison,
  reader: Reader,
): string | undefined {
  const { ratio } = comparison;
  const currencies = reading.entries.flatMap(({ offer }) => offer.currency ?? []);
  if (normal.currency && currencies.length > 0 && !currencies.includes(normal.currency)) {
    return `The prices were in ${normal.currency} and are now in ${commonest(currencies)}.`;
  }
  if (ratio > WILDEST_MOVE) return `The prices are about ${Math.round(ratio)} times what they were.`;
  if (ratio < 1 / WILDEST_MOVE)
    return `The prices were about ${Math.round(1 / ratio)} times what they are now.`;
  return (
    otherProductDoubt(reading, normal, comparison, reader) ??
    rivalDoubt(comparison) ??
    collapseDoubt(reading, normal, reader) ??
    leftOutDoubt(reading, normal, comparison, reader)
  );
}

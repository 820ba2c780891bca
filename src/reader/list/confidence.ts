import { currencyMarks, isMarkAmbiguous, localCurrency } from '../../values/currency.ts';
import { EVEN_ODDS } from '../outcome.ts';
import type { Content } from '../page/content.ts';
import { type Features, logOdds, logScale } from '../ranking/ranker.ts';
import { distinctShare, mean, sample, share } from '../statistics.ts';
import type { LearnedList } from './fields.ts';
import type { List, ListEntry } from './offers.ts';
import { hasUnknownLabel } from './labels.ts';
import type { RankedCandidate } from './rank.ts';
import { confidenceRanker } from './rankers.ts';
import { isPriceHeader, type ItemAmount } from './items.ts';
import { isNamedAsPrice } from '../page/amounts.ts';
import { isShown } from '../page/text.ts';
import { declaresArticle } from '../page/meta.ts';

export type RecordsCertainty = Pick<RankedCandidate, 'certainty' | 'presence'>;

const SAMPLED = 16;
/** When the amounts are less certain than this, two columns compete to be the prices. */
const CONTESTED = 0.7;
/** An amount below this share of a price is a fee or a saving, and could not take its place. */
const LEAST_RIVAL_SHARE = 0.45;

/** Whether a value is lower than a price, and near enough to be the price instead. */
export function couldReplace(value: number, price: ItemAmount): boolean {
  return value < price.value && value >= LEAST_RIVAL_SHARE * price.value;
}

/** Whether a lower amount before an item's price could be the price itself, were its label understood. */
function hasRival({ item, price }: ListEntry): boolean {
  return item.amounts.some(
    (other) =>
      price && other.index < price.index && couldReplace(other.value, price) && hasUnknownLabel(other),
  );
}

/** Whole numbers in data that nearly all end like 1999 or 2450 may be counted in hundredths. */
function mayBeHundredths({ entries, source }: List): boolean {
  const prices = entries.flatMap(({ price }) => price ?? []);
  const areWhole =
    source.block !== undefined && prices.every(({ amount, written }) => amount === `${written}.00`);
  return areWhole && share(prices, ({ written }) => /\d(?:99|95|90|50|00)$/.test(written)) >= 0.8;
}

/** Salaries and fines in an article are not called prices, and have neither a stock state nor a page and a picture. */
function mayBeFigures({ entries }: List, { document }: Content): boolean {
  const isForSale = ({ offer, price }: ListEntry): unknown =>
    offer.availability ??
    (offer.url && offer.image) ??
    (price && (isPriceHeader(price.header) || isNamedAsPrice(price.node)));
  return declaresArticle(document) && share(sample(entries, SAMPLED), isForSale) <= 0.5;
}

function markOf({ entries }: List): string | undefined {
  return entries.find(({ price }) => price)?.price?.mark;
}

/** Whether the mark has several meanings, and nothing about the page says which. */
function isCurrencyGuessed(list: List, { money }: Content): boolean {
  const mark = markOf(list);
  const meanings = mark === undefined ? [] : (currencyMarks().get(mark.toLowerCase()) ?? []);
  return meanings.length > 1 && localCurrency(mark!, money) === undefined;
}

/** Whether an amount that was passed over stands where other items have their prices, and is not struck. */
function isPlainRival({ amount, slot, digits }: ItemAmount, price: ItemAmount, { fields }: List): boolean {
  return amount !== price.amount && slot !== price.slot && !digits.isStruck && fields.price.includes(slot);
}

function certaintyOfAmounts({ choice: { certainties } }: List): number {
  return certainties.length > 0 ? mean(certainties, Number) : 1;
}

/** The evidence that a whole reading is right. */
export function readingFeatures(list: LearnedList, records: RecordsCertainty, content: Content): Features {
  const { entries, items, nameCertainty } = list;
  const recordsCertainty = Math.min(1, records.certainty / (records.presence || 1));
  const priced = entries.filter(({ price }) => price);
  const withAmounts = items.filter(({ amounts }) => amounts.length > 0).length;
  const amountCertainty = certaintyOfAmounts(list);
  return {
    always: true,
    'certainty: records': logOdds(recordsCertainty) / 3,
    'certainty: presence': logOdds(records.presence) / 3,
    'certainty: amounts': logOdds(amountCertainty) / 3,
    'certainty: names': logOdds(nameCertainty) / 3,
    'certainty: all': logOdds(recordsCertainty * amountCertainty * nameCertainty) / 3,
    'certainty: items': logScale(Math.min(priced.length, 20)),
    'doubt: names without words': share(priced, ({ title }) => !/\p{L}{2}/u.test(title)),
    'doubt: in a region': entries[0]!.item.node.parent?.region !== undefined,
    'doubt: repeated names': 1 - distinctShare(priced.map(({ offer }) => `${offer.name} ${offer.seller}`)),
    'doubt: hidden': share(priced, ({ cell }) => !isShown(cell.node)),
    'doubt: rival slots': share(priced, ({ item, price }) =>
      item.amounts.some((other) => isPlainRival(other, price!, list)),
    ),
    'doubt: dropped': 1 - priced.length / withAmounts,
    'doubt: unpriced': 1 - priced.length / entries.length,
    'doubt: no currency': priced.every(({ offer }) => offer.currency === null),
    'doubt: guessed currency': isCurrencyGuessed(list, content),
  };
}

export function scoreReading(list: LearnedList, records: RecordsCertainty, content: Content): number {
  const probability = confidenceRanker.probability(readingFeatures(list, records, content));
  const isAmbiguous =
    certaintyOfAmounts(list) < CONTESTED ||
    mayBeFigures(list, content) ||
    mayBeHundredths(list) ||
    isMarkAmbiguous(markOf(list) ?? '', content.money) ||
    share(sample(list.entries, SAMPLED), hasRival) > 0.5;
  return Math.min(probability, isAmbiguous ? EVEN_ODDS : 1);
}

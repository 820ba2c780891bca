import { currencyCode } from '../../../values/currency.ts';
import { parseDataAmount } from '../../../values/money.ts';
import type { JsonObject } from '../../page/data/json.ts';
import { schemaTypes } from '../../page/data/json-ld.ts';
import type { SchemaGraph } from './graph.ts';
import type { StatedOffer } from './stated-offer.ts';

/** A price that any shopper pays for one unit. */
export interface StatedPrice extends Pick<StatedOffer, 'bound' | 'isOutOfDate'> {
  /** The offer, or the one of its price specifications that has the amount. */
  source: JsonObject;
  amount: string | undefined;
  currency: string | undefined;
  listPrice?: string;
}

/** PriceTypeEnumeration's members that a price is compared with, the one that shops strike through first. */
const COMPARED_TYPES = [/strike/i, /list|regular/i, /srp|rrp/i];
/** Its members that no shopper pays. */
const TRADE_TYPES = /invoice|minimumAdvertised/i;
/** A price with one of these is not what one unit costs any shopper. */
const RESTRICTIONS = ['validForMemberTier', 'billingDuration', 'billingIncrement', 'priceComponentType'];
const MOST_PARTS = 20;

/** An amount above zero: templates write 0 where they have no price. */
export function parsePrice(value: unknown, currency: string | undefined): string | undefined {
  const amount = parseDataAmount(value, { currency });
  return amount === '0.00' ? undefined : amount;
}

/** Whether some ISO 8601 dates leave out a day, or else today. The day's zone is unknown, so whole days are compared. */
export function excludesDay(
  day: string = new Date().toISOString().slice(0, 10),
  from: string = '',
  through: string = '',
): boolean {
  const [first = day, last = day] = [from, through].map((date) => /^\d{4}-\d\d-\d\d/.exec(date)?.[0]);
  return day < first || day > last;
}

export function isRestricted(graph: SchemaGraph, object: JsonObject): boolean {
  const leastQuantity = Number(graph.text(graph.first(object, 'eligibleQuantity'), 'minValue'));
  return leastQuantity > 1 || RESTRICTIONS.some((key) => object[key]);
}

/** An offer's prices, the one to pay first. `currency` is the offer's own, or that of what it stands in. */
export function readOfferPrices(
  graph: SchemaGraph,
  offer: JsonObject,
  currency: string | undefined,
  day: string | undefined,
): StatedPrice[] {
  const specifications = graph
    .all(offer, 'priceSpecification', MOST_PARTS)
    .filter((each) => !isRestricted(graph, each) && !/delivery|payment/.test(schemaTypes(each).join()));
  const prices = [offer, ...specifications].flatMap((source) => {
    const text = (...keys: string[]): string | undefined =>
      keys.map((key) => graph.text(source, key)).find(Boolean);
    const itsCurrency = currencyCode(text('priceCurrency')) ?? currency;
    const amount = parsePrice(text('price', 'minPrice'), itsCurrency);
    const type = text('priceType') ?? '';
    if (!amount || TRADE_TYPES.test(type)) return [];
    const [from, through] = [text('validFrom'), text('validThrough', 'priceValidUntil')];
    // A saved page of unknown age has outlived its offer's date, which says nothing against its price.
    const isOutOfDate = (day !== undefined || source !== offer) && excludesDay(day, from, through);
    const compared = source === offer ? -1 : COMPARED_TYPES.findIndex((each) => each.test(type));
    const isSale = /sale/i.test(type);
    // Each of these outweighs all that follow it.
    const drawbacks = [
      itsCurrency !== (currency ?? itsCurrency),
      compared !== -1,
      isOutOfDate,
      source !== offer && 'referenceQuantity' in source,
      !isSale,
      source !== offer,
      text('valueAddedTaxIncluded') !== 'true',
      !(from ?? through),
    ];
    const rank = drawbacks.map(Number).join('');
    return { source, amount, currency: itsCurrency, isOutOfDate, compared, isSale, rank };
  });
  const [paid, next] = prices
    .filter(({ compared }) => compared === -1)
    .sort((one, other) => one.rank.localeCompare(other.rank));
  const higher = prices
    .filter((each) => !paid || (each.currency === paid.currency && Number(each.amount) > Number(paid.amount)))
    .filter((each) => each.compared !== -1 || (paid?.isSale && each === next))
    .sort((one, other) => one.compared - other.compared)[0];
  // A page whose day is unknown may have been saved during a sale.
  const sales = prices.filter((each) => !day && each !== paid && each.isSale && each.isOutOfDate);
  return [{ source: offer, amount: undefined, currency, ...paid, listPrice: higher?.amount }, ...sales];
}

/** The ends of an `AggregateOffer`'s range. */
export function readRange(
  graph: SchemaGraph,
  offer: JsonObject,
  currency: string | undefined,
): StatedPrice[] {
  return (['low', 'high'] as const).flatMap((bound) => {
    const amount = parsePrice(graph.text(offer, `${bound}Price`), currency);
    return amount ? { source: offer, amount, currency, bound } : [];
  });
}

/** The first delivery that is charged in the offer's currency; to the shop's own country, if any goes there. */
export function readShipping(
  graph: SchemaGraph,
  offer: JsonObject,
  currency: string | undefined,
  regions: string[],
): string | undefined {
  // A currency's code starts with that of its country.
  const home = new Set([...regions, currency?.slice(0, 2)]);
  const rates = graph.all(offer, 'shippingDetails', MOST_PARTS).flatMap((details) => {
    const rate = graph.first(details, 'shippingRate');
    const charged = currencyCode(graph.text(rate, 'currency') ?? graph.text(rate, 'priceCurrency'));
    const amount = parseDataAmount(graph.text(rate, 'value'), { currency });
    const countries = graph
      .all(details, 'shippingDestination', MOST_PARTS)
      .flatMap((destination) => graph.text(destination, 'addressCountry')?.toUpperCase() ?? []);
    const isAbroad = countries.length > 0 && !countries.some((country) => home.has(country));
    const isInCurrency = charged ? charged === (currency ?? charged) : !isAbroad;
    return amount && isInCurrency && graph.text(details, 'doesNotShip') !== 'true'
      ? { amount, isAbroad }
      : [];
  });
  return (rates.find(({ isAbroad }) => !isAbroad) ?? rates[0])?.amount;
}

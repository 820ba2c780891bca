import { currencyCode, moneyContext } from '../../../values/currency.ts';
import { parseDataStock } from '../../../values/stock.ts';
import type { JsonObject } from '../../page/data/json.ts';
import type { Page } from '../../page/page.ts';
import type { SchemaGraph } from './graph.ts';
import { isRestricted, readOfferPrices, readRange, readShipping } from './prices.ts';
import { parseCondition, type StatedOffer, type StatedProduct } from './stated-offer.ts';

/** An offer, and the object that has its amount. */
export type GraphOffer = Omit<StatedOffer, 'syntax'> & { source: JsonObject };

const GTIN_KEYS = ['gtin', 'gtin13', 'gtin12', 'gtin14', 'gtin8', 'isbn'];
const OWN_KEYS = 'sku productID mpn url name size color material pattern'.split(' ');
const MOST_PROPERTIES = 20;
/** References let a small page state the same offers again and again. */
const MOST_OFFERS = 1000;

/** Where an offer stands: the offers around it and then its products, each innermost first. */
interface OfferOwners {
  offers: JsonObject[];
  products: JsonObject[];
}

function readGtin(graph: SchemaGraph, owners: (JsonObject | undefined)[]): string | undefined {
  return GTIN_KEYS.map((key) => graph.textAmong(owners, key)).find((gtin) => /^\d{8,14}$/.test(gtin ?? ''));
}

function readOwn(graph: SchemaGraph, owners: (JsonObject | undefined)[]): Map<string, string> {
  const named = owners
    .flatMap((owner) => graph.all(owner, 'additionalProperty', MOST_PROPERTIES))
    .map((property) => [graph.text(property, 'name'), graph.text(property, 'value')]);
  const entries = [
    ...named,
    ...OWN_KEYS.map((key) => [key, graph.textAmong(owners, key)]),
    ['gtin', readGtin(graph, owners)],
  ];
  return new Map(entries.filter((entry): entry is [string, string] => entry.every(Boolean)));
}

function readOffer(
  graph: SchemaGraph,
  { offers, products }: OfferOwners,
  page: Page,
): Omit<GraphOffer, 'product' | 'position'>[] {
  const offer = offers[0]!;
  const item = graph.first(offer, 'itemOffered');
  const inherited = (key: string): string | undefined => graph.textAmong([...offers, item, ...products], key);
  const currency = currencyCode(inherited('priceCurrency'));
  const prices = [
    ...readOfferPrices(graph, offer, currency, page.date),
    ...readRange(graph, offer, currency),
  ];
  const shipper = offers.find((each) => graph.first(each, 'shippingDetails'));
  const regions = (shipper && moneyContext({ url: page.url }).regions) ?? [];
  const own = readOwn(graph, [offer, item, ...products.slice(0, -1)]);
  const details = {
    name: graph.textAmong([...products, item], 'name'),
    availability: parseDataStock(inherited('availability')),
    condition: parseCondition(inherited('itemCondition')),
    seller: graph.textAmong(offers, 'seller'),
    image: graph.textAmong(products, 'image'),
    brand: graph.textAmong(products, 'brand'),
    gtin: own.get('gtin') ?? readGtin(graph, [...offers, ...products]),
    mpn: inherited('mpn'),
  };
  return prices.map(({ amount, currency: paidIn, listPrice, source, bound, isOutOfDate }) => {
    const shipping = shipper && readShipping(graph, shipper, paidIn, regions);
    return {
      source,
      bound,
      isOutOfDate,
      own,
      offer: { ...details, amount, currency: paidIn, listPrice, shipping },
    };
  });
}

function* findOffers(graph: SchemaGraph, products: JsonObject[]): Generator<OfferOwners> {
  const offers = [...graph.all(products[0], 'offers'), ...graph.all(products[0], 'offer')];
  for (const offer of offers.length > 0 ? offers : products.slice(0, 1)) {
    if (offers.length > 1 && isRestricted(graph, offer)) continue;
    yield { offers: [offer], products };
    for (const inner of graph.all(offer, 'offers')) {
      if (!isRestricted(graph, inner)) yield { offers: [inner, offer], products };
    }
  }
}

function* findOffersWithVariants(
  graph: SchemaGraph,
  object: JsonObject,
  group: JsonObject | undefined,
  siblings: JsonObject[],
): Generator<OfferOwners> {
  yield* findOffers(graph, group ? [object, group] : [object]);
  for (const variant of [...graph.all(object, 'hasVariant'), ...graph.all(object, 'model'), ...siblings]) {
    // A variant that only points to its own page states nothing.
    if (variant !== object && graph.first(variant, 'offers'))
      yield* findOffers(graph, [variant, group ?? object]);
  }
}

/** Lower for the offer that a page is likelier to show. */
function rankOf({ offer, bound, isOutOfDate = false }: GraphOffer): string {
  const isUsed = (offer.condition ?? 'new') !== 'new';
  return [bound === 'high', isUsed, isOutOfDate, offer.availability === 'out_of_stock'].map(Number).join('');
}

/** The offers of every product in a graph; within a product, the likeliest to be shown comes first. */
export function readGraphOffers(graph: SchemaGraph, page: Page): GraphOffer[] {
  const byProduct = new Map<JsonObject | string, { product: StatedProduct; offers: GraphOffer[] }>();
  const groups = new Set<JsonObject | undefined>();
  let count = 0;
  for (const { object, isAside } of graph.products) {
    const groupId = graph.text(object, 'inProductGroupWithID');
    const group = graph.first(object, 'isVariantOf') ?? (groupId ? { productGroupID: groupId } : undefined);
    const whole = group ?? object;
    const id = graph.text(whole, 'productGroupID');
    const name = graph.textAmong([whole, object, graph.first(object, 'itemOffered')], 'name');
    const key = (id ?? (group && name))?.concat(isAside ? ' aside' : '') ?? whole;
    const sku = graph.text(whole, 'sku') ?? graph.text(whole, 'productID') ?? id;
    const entry = byProduct.get(key) ?? { product: { name, sku, isAside }, offers: [] };
    byProduct.set(key, entry);
    const siblings = groups.has(group) ? [] : graph.all(group, 'hasVariant');
    groups.add(group);
    for (const owners of findOffersWithVariants(graph, object, group, siblings)) {
      if (++count > MOST_OFFERS) break;
      for (const each of readOffer(graph, owners, page))
        entry.offers.push({ ...each, product: entry.product, position: count });
    }
    if (count > MOST_OFFERS) break;
  }
  return [...byProduct.values()].flatMap(({ offers }) => {
    const priced = offers.filter(({ offer }) => offer.amount);
    return (priced.length > 0 ? priced : offers).sort((one, other) =>
      rankOf(one).localeCompare(rankOf(other)),
    );
  });
}

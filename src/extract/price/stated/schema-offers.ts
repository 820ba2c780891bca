import { currencyCode, type MoneyContext } from '../../../values/currency.ts';
import { amountOfData } from '../../../values/money.ts';
import { stockOfData } from '../../../values/stock.ts';
import { type JsonObject, schemaTypes } from '../../../reader/page/data/index.ts';
import type { Offer } from '../../../reader/kinds.ts';
import type { SchemaGraph } from './schema-graph.ts';
import type { Statement } from './statement.ts';
import type { Variant } from './variant.ts';

/** One offer of a schema.org product. */
export interface SchemaOffer extends Variant, Pick<Statement, 'offer' | 'sku'> {
  /** The object that has the price. */
  source: JsonObject;
}

const GTIN_KEYS = ['gtin', 'gtin13', 'gtin12', 'gtin14', 'gtin8', 'isbn'];
const FORMER_PRICE_TYPE = /list|strike|msrp|srp|regular/i;
/** A price with one of these is not what one unit costs any shopper. */
const RESTRICTIONS = ['validForMemberTier', 'billingDuration', 'billingIncrement', 'priceComponentType'];

export function conditionOf(text: string | undefined): Offer['condition'] {
  if (/refurb/i.test(text ?? '')) return 'refurbished';
  if (/used|damaged/i.test(text ?? '')) return 'used';
  return /new/i.test(text ?? '') ? 'new' : undefined;
}

/** An amount above zero: templates write 0 where they have no price. */
export function priceOfData(value: unknown, context?: MoneyContext): string | undefined {
  const amount = amountOfData(value, context);
  return amount === '0.00' ? undefined : amount;
}

function isRestricted(graph: SchemaGraph, object: JsonObject): boolean {
  const leastQuantity = Number(graph.text(graph.first(object, 'eligibleQuantity'), 'minValue'));
  return leastQuantity > 1 || RESTRICTIONS.some((key) => key in object);
}

function pricesOf(graph: SchemaGraph, offer: JsonObject): { source: JsonObject; former?: JsonObject } {
  const specifications = graph.all(offer, 'priceSpecification');
  const former = specifications.find((each) => FORMER_PRICE_TYPE.test(graph.text(each, 'priceType') ?? ''));
  const open = specifications.filter(
    (each) =>
      each !== former &&
      !isRestricted(graph, each) &&
      !schemaTypes(each).some((type) => /delivery|payment/.test(type)),
  );
  const withTax = open.find((each) => graph.text(each, 'valueAddedTaxIncluded') === 'true');
  const hasOwnPrice = priceOfData(graph.text(offer, 'price')) !== undefined;
  const perUnit = withTax ?? open.find((each) => !('referenceQuantity' in each)) ?? open[0];
  return { source: hasOwnPrice ? offer : (perUnit ?? offer), former };
}

/** `owners` are the offer and what it stands in, innermost first; each may give what the others lack. */
function offerOf(
  graph: SchemaGraph,
  owners: [JsonObject, ...JsonObject[]],
  products: JsonObject[],
  priceKey: string,
): SchemaOffer {
  const [offer] = owners;
  const { source, former } = pricesOf(graph, offer);
  const among = (objects: JsonObject[], key: string): string | undefined =>
    graph.text(
      objects.find((object) => graph.text(object, key)),
      key,
    );
  const inherited = (key: string): string | undefined => among([source, ...owners, ...products], key);
  const currency = currencyCode(inherited('priceCurrency'));
  const shippingRate = graph.first(graph.first(offer, 'shippingDetails'), 'shippingRate');
  const item = graph.first(offer, 'itemOffered');
  const own = [offer, ...(item ? [item] : []), ...products.slice(0, -1)];
  return {
    source,
    url: among(own, 'url'),
    ids: ['sku', 'mpn', 'productID', 'size', 'color', 'name', ...GTIN_KEYS].flatMap(
      (key) => among(own, key) ?? [],
    ),
    sku: among(products.slice(-1), 'sku') ?? among(products.slice(-1), 'productID'),
    offer: {
      name: among(products, 'name'),
      amount: priceOfData(graph.text(source, priceKey) ?? graph.text(source, 'minPrice'), { currency }),
      currency,
      availability: stockOfData(inherited('availability')),
      listPrice: priceOfData(graph.text(former, 'price')),
      shipping: amountOfData(graph.text(shippingRate, 'value')),
      condition: conditionOf(inherited('itemCondition')),
      seller: among(owners, 'seller'),
      image: among(products, 'image'),
      brand: among(products, 'brand'),
      gtin: GTIN_KEYS.map(inherited).find((gtin) => /^\d{8,14}$/.test(gtin ?? '')),
      mpn: inherited('mpn'),
    },
  };
}

function offersOfOne(graph: SchemaGraph, products: [JsonObject, ...JsonObject[]]): SchemaOffer[] {
  const [product] = products;
  const offers = [...graph.all(product, 'offers'), ...graph.all(product, 'offer')];
  return (offers.length > 0 ? offers : [product])
    .filter((offer) => offers.length === 1 || !isRestricted(graph, offer))
    .flatMap((offer) => {
      const inner = graph
        .all(offer, 'offers')
        .map((each) => offerOf(graph, [each, offer], products, 'price'));
      const own = offerOf(graph, [offer], products, 'price');
      const endOfRange = (key: string): SchemaOffer[] =>
        graph.text(offer, key) ? [offerOf(graph, [offer], products, key)] : [];
      const priced = [own, ...endOfRange('lowPrice'), ...inner, ...endOfRange('highPrice')].filter(
        (each) => each.offer.amount,
      );
      return priced.length > 0 ? priced : [own];
    });
}

/** A product's offers and those of its variants; the likeliest to be shown comes first. */
export function offersOf(graph: SchemaGraph, product: JsonObject): SchemaOffer[] {
  const variants = [
    ...graph.all(product, 'hasVariant'),
    ...graph.all(product, 'model').filter((model) => 'offers' in model),
  ];
  const drawbacks = ({ offer }: SchemaOffer): number =>
    (offer.amount ? 0 : 4) +
    ((offer.condition ?? 'new') === 'new' ? 0 : 2) +
    Number(offer.availability === 'out_of_stock');
  return [
    ...offersOfOne(graph, [product]),
    ...variants.flatMap((variant) => offersOfOne(graph, [variant, product])),
  ].sort((one, other) => drawbacks(one) - drawbacks(other));
}

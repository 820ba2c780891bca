// What a list of parts costs delivered, and where to buy each.
import Big from 'big.js';
import { amountText } from '../amounts.ts';
import { type Charges, chargesOf, type ShopTerms, type ShownPrice } from '../delivery.ts';
import { type Allocation, allocateOrders, type Lot } from './allocation.ts';
import type { BuyingChoice } from './problem.ts';

export interface OfferOnSale {
  id: number;
  vendor: string;
  url: string;
  price: ShownPrice;
  terms?: ShopTerms;
}

export interface WantedPart {
  productId: number;
  name: string;
  quantity: number;
  offers: OfferOnSale[];
}

/** Amounts are after the shop's discount and tax. */
export interface OrderLine extends Omit<WantedPart, 'offers'> {
  offerId: number;
  url: string;
  amount: string;
  total: string;
}

/** What is ordered from one shop, in one currency of its own. */
export interface Basket extends Pick<ShopTerms, 'taxPercent' | 'discountPercent'> {
  vendor: string;
  lines: OrderLine[];
  /** Null if it is unknown for any of its items. */
  shipping: string | null;
  /** With as much of the shipping as is known. */
  total: string;
}

export interface Order {
  /** While `unknownShipping` names any shop, it costs at least this. */
  total: string;
  unknownShipping: string[];
  /** False if there were too many ways to order to rule out a cheaper one. */
  isProven: boolean;
  baskets: Basket[];
}

export interface Orders {
  /** Null if no part has a price. */
  cheapest: Order | null;
  /** Null too if no shop has all the parts that have a price. */
  singleShop: Order | null;
}

/** Into the currency of the orders. Undefined where there is no rate. */
type Convert = (amount: Big, from: string | null) => Big | undefined;

/** `goods` and `shipping` are converted. The threshold is judged in the shop's own currency, as the shop does. */
interface PartQuote extends Charges {
  part: WantedPart;
  offer: OfferOnSale;
}

type QuoteChoice = BuyingChoice & { quote: PartQuote };

function quotesOf(part: WantedPart, convert: Convert): PartQuote[] {
  return part.offers.flatMap((offer) => {
    const charges = chargesOf(offer.price, offer.terms);
    const goods = convert(charges.goods, offer.price.currency);
    const shipping = charges.shipping && convert(charges.shipping, offer.price.currency);
    return goods ? [{ ...charges, goods, shipping, part, offer }] : [];
  });
}

function sumOf(amounts: (Big | string)[]): Big {
  return amounts.reduce<Big>((sum, amount) => sum.plus(amount), new Big(0));
}

function basketOf(lots: Lot<QuoteChoice>[], parts: WantedPart[]): Basket {
  const bought = [...Map.groupBy(lots, ({ unit }) => unit.quote)]
    .map(([quote, own]) => ({ ...quote, quantity: own.reduce((sum, { quantity }) => sum + quantity, 0) }))
    .toSorted((a, b) => parts.indexOf(a.part) - parts.indexOf(b.part));
  const lines = bought.map(({ part: { productId, name }, offer, goods, quantity }) => ({
    productId,
    name,
    quantity,
    offerId: offer.id,
    url: offer.url,
    amount: amountText(goods),
    total: amountText(goods.times(quantity)),
  }));
  const { freeFrom, offer } = bought[0]!;
  const isFree = freeFrom?.lte(sumOf(bought.map(({ beforeTax, quantity }) => beforeTax.times(quantity))));
  const charged = isFree ? [] : bought.map(({ shipping }) => shipping);
  const highest = charged.reduce<Big>((most, each) => (each?.gt(most) ? each : most), new Big(0));
  return {
    vendor: offer.vendor,
    taxPercent: offer.terms?.taxPercent,
    discountPercent: offer.terms?.discountPercent,
    lines,
    shipping: charged.includes(undefined) ? null : amountText(highest),
    total: amountText(sumOf([highest, ...lines.map(({ total }) => total)])),
  };
}

function orderOf({ lots, isProven }: Allocation<QuoteChoice>, parts: WantedPart[]): Order {
  const baskets = [...Map.groupBy(lots, ({ shop }) => shop).values()]
    .map((own) => basketOf(own, parts))
    .toSorted((a, b) => new Big(b.total).cmp(a.total));
  return {
    total: amountText(sumOf(baskets.map(({ total }) => total))),
    unknownShipping: [
      ...new Set(baskets.flatMap(({ vendor, shipping }) => (shipping === null ? vendor : []))),
    ],
    isProven,
    baskets,
  };
}

/** Makes amounts whole numbers, exactly. */
function wholeNumbers(amounts: (Big | undefined)[]): (amount: Big) => number {
  const decimals = amounts.reduce(
    (most, amount) => Math.max(most, amount ? amount.c.length - amount.e - 1 : 0),
    0,
  );
  return (amount) => Math.round(amount.toNumber() * 10 ** decimals);
}

/** Parts that have no price, or none with a rate, are left out. */
export function cheapestOrders(parts: WantedPart[], convert: Convert, steps?: number): Orders {
  const quotesByPart = parts.map((part) => quotesOf(part, convert)).filter(({ length }) => length > 0);
  const quotes = quotesByPart.flat();
  if (quotes.length === 0) return { cheapest: null, singleShop: null };

  const shops = [...Map.groupBy(quotes, ({ offer }) => `${offer.price.currency} ${offer.vendor}`).values()];
  const shopOf = new Map(shops.flatMap((own, shop) => own.map((quote) => [quote, shop])));
  const whole = wholeNumbers(
    quotes.flatMap((each) => [each.goods, each.shipping, each.beforeTax, each.freeFrom]),
  );
  // Unknown shipping counts as so little that it only settles a tie. The total is then the least that any order
  // can cost, and is called exact only if its own shipping is known.
  const coin = shops.filter((own) => own.some(({ shipping }) => !shipping)).length + 1;
  const demands = quotesByPart.map((own) => ({
    quantity: own[0]!.part.quantity,
    choices: own.map((quote) => ({
      quote,
      shop: shopOf.get(quote)!,
      cost: whole(quote.goods) * coin,
      weight: whole(quote.beforeTax),
      shipping: quote.shipping ? whole(quote.shipping) * coin : 1,
    })),
  }));
  const thresholds = shops.map(([first]) => (first!.freeFrom ? whole(first!.freeFrom) : Infinity));
  const { cheapest, singleShop } = allocateOrders(demands, thresholds, steps);
  return { cheapest: orderOf(cheapest, parts), singleShop: singleShop ? orderOf(singleShop, parts) : null };
}

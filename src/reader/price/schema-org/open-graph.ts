import { currencyCode } from '../../../values/currency.ts';
import { parseDataStock } from '../../../values/stock.ts';
import type { Content } from '../../page/content.ts';
import { metaContent, metaTag } from '../../page/meta.ts';
import { spanOf } from '../../page/tree.ts';
import { excludesDay, parsePrice } from './prices.ts';
import { parseCondition, type StatedOffer } from './stated-offer.ts';

function spellings(name: string): string[] {
  return [`product:${name}`, `og:${name}`, `og:product:${name}`];
}

/** What OpenGraph tags say about the page's product. */
export function readOpenGraphOffers({ document, page }: Content): StatedOffer[] {
  const property = (name: string): string | undefined => metaContent(document, ...spellings(name));
  const currency = currencyCode(property('price:currency') ?? property('sale_price:currency'));
  const amountOf = (name: string): string | undefined =>
    (currencyCode(property(`${name}:currency`)) ?? currency) === currency
      ? parsePrice(property(`${name}:amount`), currency)
      : undefined;
  const isOnSale =
    amountOf('sale_price') &&
    !excludesDay(page.date, property('sale_price_dates:start'), property('sale_price_dates:end'));
  const tag = metaTag(document, [
    ...(isOnSale ? spellings('sale_price:amount') : []),
    ...spellings('price:amount'),
    ...spellings('price'),
    ...(/^price$/i.test(metaContent(document, 'twitter:label1') ?? '') ? ['twitter:data1'] : []),
  ]);
  const amount = parsePrice(tag?.attribute('content')?.trim(), currency);
  const availability = parseDataStock(property('availability'));
  if (!amount && !availability) return [];
  const compared = [
    amountOf('original_price'),
    parsePrice(property('price:standard_amount'), currency),
    amountOf('price'),
  ];
  const offer = {
    amount,
    currency,
    availability,
    listPrice: compared.find((each) => Number(each) > Number(amount)),
    shipping: amountOf('shipping_cost'),
    condition: parseCondition(property('condition')),
    brand: property('brand'),
    gtin: property('ean') ?? property('upc'),
  };
  const span = tag && spanOf(tag);
  return [{ syntax: 'open-graph', product: { isAside: false }, offer, own: new Map(), position: 0, span }];
}

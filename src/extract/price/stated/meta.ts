import { metaContent, metaTag } from '../../../reader/page/meta.ts';
import type { Document } from '../../../markup/index.ts';
import { currencyCode } from '../../../values/currency.ts';
import { stockOfData } from '../../../values/stock.ts';
import { conditionOf, priceOfData } from './schema-offers.ts';
import type { Statement } from './statement.ts';

export { metaContent };

/** Whether a page calls itself an article, as many shops' pages wrongly do. */
export function declaresArticle(document: Document): boolean {
  return /article|blog/i.test(metaContent(document, 'og:type') ?? '');
}

/** What OpenGraph tags say about the page's product. */
export function metaStatements(document: Document): Statement[] {
  const spellings = (name: string): string[] => [`product:${name}`, `og:${name}`, `og:product:${name}`];
  const property = (name: string): string | undefined => metaContent(document, ...spellings(name));
  const tag = metaTag(document, [
    ...spellings('sale_price:amount'),
    ...spellings('price:amount'),
    ...spellings('price'),
    ...(/^price$/i.test(metaContent(document, 'twitter:label1') ?? '') ? ['twitter:data1'] : []),
  ]);
  const currency = currencyCode(property('price:currency'));
  const amount = priceOfData(tag?.attribute('content')?.trim(), { currency });
  const availability = stockOfData(property('availability'));
  if (!amount && !availability) return [];
  const offer = {
    amount,
    currency,
    availability,
    listPrice: priceOfData(property('original_price:amount') ?? property('price:standard_amount')),
    shipping: priceOfData(property('shipping_cost:amount')),
    condition: conditionOf(property('condition')),
    brand: property('brand'),
    gtin: property('ean') ?? property('upc'),
  };
  return [
    { way: 'meta', standing: 'main', offer, place: tag && { start: tag.startOffset, end: tag.endOffset } },
  ];
}

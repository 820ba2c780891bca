import type { Document, Element } from '../../../markup/index.ts';
import { currencyCode } from '../../../values/currency.ts';
import { stockOfData } from '../../../values/stock.ts';
import { tidy } from '../../../text/tidy.ts';
import { conditionOf, priceOfData } from './schema-offers.ts';
import type { Statement } from './statement.ts';

const tagsByDocument = new WeakMap<Document, Map<string | undefined, Element[]>>();

function metaTag(document: Document, names: string[]): Element | undefined {
  let tags = tagsByDocument.get(document);
  if (!tags) {
    tags = Map.groupBy(document.byTag('meta'), (tag) =>
      (tag.attribute('property') ?? tag.attribute('name'))?.toLowerCase(),
    );
    tagsByDocument.set(document, tags);
  }
  for (const name of names) {
    const filled = tags.get(name)?.find((tag) => tag.attribute('content')?.trim());
    if (filled) return filled;
  }
  return undefined;
}

/** The content of the first of these `<meta>` tags that the page has. */
export function metaContent(document: Document, ...names: string[]): string | undefined {
  return tidy(metaTag(document, names)?.attribute('content') ?? '') || undefined;
}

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

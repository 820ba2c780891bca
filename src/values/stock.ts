import { collapseWhitespace } from '../text/whitespace.ts';
import { BUY, IN_STOCK, OUT_OF_STOCK, PREORDER, UNSPACED } from './stock-wording.ts';

export type Availability = 'in_stock' | 'out_of_stock' | 'preorder';

/** The values of schema.org's ItemAvailability, and their likes in OpenGraph and product feeds. */
const STOCK_TERMS: [Availability, RegExp][] = [
  ['out_of_stock', /^(?:outofstock|soldout|discontinued|oos|unavailable|notavailable|nostock|reserved)$/],
  ['preorder', /^(?:preorder|presale|backorder|onbackorder|pending)$/],
  [
    'in_stock',
    /^(?:instock|instoreonly|onlineonly|limitedavailability|madetoorder|available(?:fororder)?|lowstock)$/,
  ],
];

const LETTERS = 'a-zß-ɏά-ώа-џ';

/** One text is usually put to several tests in a row. */
let latest = { text: '', plain: '' };

/** Makes a pattern of whole words from fragments, a line for each language, when it is first used. */
function compileWording(spaced: string, unspaced: string = '(?!)'): (text: string) => boolean {
  let pattern: RegExp | undefined;
  return (text) => {
    // Matching the character before a word is faster than looking behind at every position.
    pattern ??= new RegExp(
      `(?:^|[^${LETTERS}])(?:${spaced.trim().replace(/\n\s*/g, '|')})(?![${LETTERS}])|${unspaced}`,
    );
    if (text !== latest.text) latest = { text, plain: collapseWhitespace(text.toLowerCase()) };
    return pattern.test(latest.plain);
  };
}

const saysOutOfStock = compileWording(OUT_OF_STOCK, UNSPACED.outOfStock);
const saysPreorder = compileWording(PREORDER, UNSPACED.preorder);
const saysInStock = compileWording(IN_STOCK, UNSPACED.inStock);

/** Whether a text is what a button for buying says: "Add to basket". */
export const saysBuy = compileWording(BUY, UNSPACED.buy);

/** The stock state that a short text tells a shopper, in the main languages. */
export function parseStock(text: string): Availability | undefined {
  // Denials first: most of them contain the words for "in stock".
  if (saysOutOfStock(text)) return 'out_of_stock';
  if (saysPreorder(text)) return 'preorder';
  return saysInStock(text) ? 'in_stock' : undefined;
}

/** The stock state in a field of structured data: "https://schema.org/InStock", "out of stock", true. */
export function parseDataStock(value: unknown): Availability | undefined {
  if (typeof value === 'boolean') return value ? 'in_stock' : 'out_of_stock';
  if (typeof value !== 'string') return undefined;
  const term = (value.split(/[/:#]/).findLast(Boolean) ?? '').toLowerCase().replace(/[^a-z]/g, '');
  return STOCK_TERMS.find(([, terms]) => terms.test(term))?.[0] ?? parseStock(value);
}

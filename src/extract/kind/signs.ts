import type { Document, Element } from '../../markup/index.ts';
import { saysBuy } from '../../values/stock.ts';
import type { Content } from '../../reader/page/content.ts';
import { declaresOneProduct } from '../../reader/list/subject.ts';

/** What a glance at a page shows, before any kind is tried. */
export interface Signs {
  /** How many short texts look like a time of day, and like an amount. */
  clocks: number;
  amounts: number;
  /** The characters of text in the page, markup and scripts aside. */
  textLength: number;
  /** Those of them that are in running prose. */
  proseLength: number;
  /** Above 0 the page looks like one product's; below, like a list. */
  lean: number;
}

const LONGEST_VALUE_TEXT = 120;
const UNSEEN_TAGS = new Set(['head', 'script', 'style', 'template', 'svg', 'select', 'footer', 'noscript']);
const CLOCK =
  /(?<![\d.,:$€£])(?:[0-2]?\d[:h：][0-5]\d|0\d\.[0-5]\d)(?!\d)|^\s*[12]\d\.[0-5][05](?: ?Uhr|\s+\p{Lu}\p{Ll}|\s*$)/u;
const AMOUNT = /[$€£¥₹₽₩₺₴₪฿円元원]|\d\s?(?:zł|kr|Kč|Ft|lei|kn|руб|грн|TL|CHF|EUR|USD)|\d,(?:\d\d(?!\d)|-)/;

const BARE_AMOUNT = /^[1-9][\d,]*\.\d\d$/;

const PRODUCT_ADDRESS =
  /\/(?:dp|p|pd|ip|itm|items?|produ[ck]t[eos]?|produits?|prodott[oi]|produtos?|artikel|goods|sku|tovar)[/.]|[?&](?:sku|pid|product_?id|item_?id|variant)=/i;
const LIST_ADDRESS =
  /[/.](?:s|c|search|suche|recherche|bus(?:ca|car|queda)|ricerca|zoeken|szukaj|results?|[ck]at(?:egor[a-z]{1,4}|alog(?:ue)?)|collections?|browse|list(?:a|e|ing|ings)?|pric(?:e-?list|es)|deals|tag)(?:[/.?]|$)|[?&](?:q|k|query|search\w*|keywords?|page|sort\w*|cat\w*)=/i;
/** A long name or a serial number at the end of an address, whatever department comes before it. */
const PRODUCT_SLUG = /(?:[-_][^-_/]+){4}$|\d{5}[^/]*$/;
const LONGEST_SLUG = 120;
const LIST_DATA = /"(?:CollectionPage|SearchResultsPage|OfferCatalog)"/;
const MOST_BUTTONS = 400;
const MANY = { buyButtons: 6, amounts: 12 };
const LEAN = {
  declaredProduct: 2,
  productAddress: 2,
  productSlug: 1,
  fewBuyButtons: 1,
  listAddress: -2,
  declaredList: -2,
  nextPage: -1,
  manyBuyButtons: -0.5,
  manyAmounts: -0.5,
};

function countTexts(document: Document): Omit<Signs, 'lean'> {
  const counts = { clocks: 0, amounts: 0, textLength: 0, proseLength: 0 };
  for (let index = 1; index < document.nodeCount; index++) {
    if (UNSEEN_TAGS.has(document.tagAt(index))) index = document.endAt(index) - 1;
    else if (document.typeAt(index) === 'text') {
      const text = document.textAt(index).trim();
      counts.textLength += text.length;
      if (text.length > LONGEST_VALUE_TEXT) counts.proseLength += text.length;
      if (text === '' || text.length > LONGEST_VALUE_TEXT) continue;
      if (AMOUNT.test(text)) counts.amounts++;
      else if (CLOCK.test(text)) counts.clocks++;
      else if (BARE_AMOUNT.test(text)) counts.amounts++;
    }
  }
  return counts;
}

function countBuyButtons(document: Document): number {
  const submits = document.byTag('input').filter((input) => input.attribute('type') === 'submit');
  const labels = [...document.byTag('button'), ...submits]
    .slice(0, MOST_BUTTONS)
    .map((button) => button.textContent.trim() || (button.attribute('value') ?? ''));
  return labels.filter((label) => label.length <= LONGEST_VALUE_TEXT && saysBuy(label)).length;
}

function leanOf(content: Content, amounts: number): number {
  const { document, page } = content;
  const buyButtons = countBuyButtons(document);
  const path = URL.parse(page.url)?.pathname.replace(/\/$/, '') ?? '';
  const isProductAddress = PRODUCT_ADDRESS.test(page.url);
  const isLinkedData = (script: Element): boolean => script.attribute('type')?.includes('ld+json') ?? false;
  const signs: Record<keyof typeof LEAN, boolean> = {
    declaredProduct: declaresOneProduct(content),
    productAddress: isProductAddress,
    productSlug: !isProductAddress && PRODUCT_SLUG.test(path.slice(-LONGEST_SLUG)),
    fewBuyButtons: buyButtons > 0 && buyButtons < MANY.buyButtons,
    listAddress: !isProductAddress && LIST_ADDRESS.test(page.url),
    declaredList: document
      .byTag('script')
      .some((script) => isLinkedData(script) && LIST_DATA.test(script.textContent)),
    nextPage: document.byTag('link').some((link) => link.attribute('rel') === 'next'),
    manyBuyButtons: buyButtons >= MANY.buyButtons,
    manyAmounts: amounts >= MANY.amounts,
  };
  return Object.entries(LEAN).reduce(
    (sum, [sign, weight]) => sum + (signs[sign as keyof typeof LEAN] ? weight : 0),
    0,
  );
}

const PRICE_KEY = /pri[cxs]|prei[sz]|prezz|pre[cç]|cen[ay]|cost|amount|[$€£]/gi;
const SAMPLED_DATA = 50_000;
const TIMESTAMP = /\d[T ]\d\d:\d\d|"\d\d?:\d\d|\b1\d{9}|\b20\d{12}/g;

export function signsOf(content: Content): Signs {
  if (content.format === 'html') {
    const counts = countTexts(content.document);
    return { ...counts, lean: leanOf(content, counts.amounts) };
  }
  const sample = content.text.slice(0, SAMPLED_DATA);
  return {
    clocks: sample.match(TIMESTAMP)?.length ?? 0,
    amounts: sample.match(PRICE_KEY)?.length ?? 0,
    textLength: content.text.length,
    proseLength: 0,
    lean: 0,
  };
}

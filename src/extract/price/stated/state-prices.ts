import { currencyCode, decimalsOf } from '../../../values/currency.ts';
import { fromMinorUnits } from '../../../values/money-digits.ts';
import { parseMoney } from '../../../values/money.ts';
import { stockOfData } from '../../../values/stock.ts';
import { asList, isObject, type Json, type JsonObject, TEXT_KEY } from '../../../reader/page/data/index.ts';
import { spellOut } from '../../../reader/page/naming.ts';
import type { Availability } from '../../../reader/kinds.ts';
import { roleOfNaming } from '../role-words.ts';
import { priceOfData } from './schema-offers.ts';

/** The price in one object of an app's own data. */
export interface StatePrice {
  amount: string;
  currency: string | undefined;
  listPrice?: string;
}

interface Found extends StatePrice {
  /** The spelled-out keys on the way to it. */
  naming: string;
}

const PRICE_KEY = /price|pricing|preis|prix|precio|^(?:offers?|cost)$/i;
const AMOUNT_KEY =
  /^(?:(?:cent|unit)_?)?amount|^(?:value|raw|cents|gross|current|now|was|sale|final|regular|list|original|formatted\w*|display\w*|text|with_?tax|incl\w*)$/i;
const NOT_AN_AMOUNT =
  /\b(?:id|type|code|count|percent\w*|date|until|valid|currency|label|max|high|tax amount|range|history|varies|unit|decimals|digits|precision|format|per)\b/;
const NAMED_CURRENT = /\b(?:sale|sales|current|now|final|special|selling|discounted|offer|actual|promo\w*)\b/;
const NAMED_FORMER = /\b(?:regular|list|base|standard|retail|full|strike\w*)\b/;
const DEEPEST_NESTING = 3;

/** A member's value; in XML seen as data, the text of the first child with that name. */
function scalarOf(value: Json | undefined): Json | undefined {
  const [first] = asList(value);
  return isObject(first) && TEXT_KEY in first ? first[TEXT_KEY] : first;
}

/** The values of the members whose keys match. */
export function membersLike(object: JsonObject, key: RegExp): Json[] {
  return Object.keys(object).flatMap((name) => (key.test(name) ? (scalarOf(object[name]) ?? []) : []));
}

export function currencyIn(object: JsonObject): string | undefined {
  return membersLike(object, /currency(?:_?(?:code|iso))?$/i)
    .map((value) => currencyCode(isObject(value) ? (value.code ?? value.isoCode) : value))
    .find(Boolean);
}

/** How many of an integer's digits are decimals: by the data's own word, or by its key. */
function minorDigits(object: JsonObject, naming: string, currency: string | undefined): number {
  const [stated] = membersLike(object, /^(?:fraction_?digits|currency_minor_unit)$/i);
  if (typeof stated === 'number' && stated <= 6) return stated;
  if (/\b(?:cents?|pence|minor)\b/.test(naming)) return currency ? decimalsOf(currency) : 2;
  // Shopify's storefront data gives whole numbers in hundredths, whatever the currency.
  const isShopify = 'compare_at_price' in object || 'public_title' in object;
  return isShopify && typeof object.price === 'number' ? 2 : 0;
}

function amountsIn(
  object: JsonObject,
  outer: string,
  outerCurrency: string | undefined,
  depth: number,
): Found[] {
  const currency = currencyIn(object) ?? outerCurrency;
  return Object.keys(object).flatMap((key): Found[] => {
    if (!PRICE_KEY.test(key) && !(depth > 0 && AMOUNT_KEY.test(key))) return [];
    const naming = `${outer} ${spellOut(key)}`;
    const value = scalarOf(object[key]);
    if (NOT_AN_AMOUNT.test(spellOut(key).replace(/^unit amount$/, ''))) return [];
    if (isObject(value)) return depth < DEEPEST_NESTING ? amountsIn(value, naming, currency, depth + 1) : [];
    if (typeof value === 'string' && value.length > 24) return [];

    const written = priceOfData(value, { currency });
    if (!written) return [];
    const isWhole = typeof value === 'string' ? /^\d+$/.test(value) : Number.isInteger(value);
    const digits = isWhole ? minorDigits(object, naming, currency) : 0;
    const marked = typeof value === 'string' ? parseMoney(value, { currency })?.currency : undefined;
    return [{ amount: fromMinorUnits(written, digits), currency: marked ?? currency, naming }];
  });
}

/** The price that an object's own members give, at any of the usual keys. */
export function priceIn(object: JsonObject): StatePrice | undefined {
  const found = amountsIn(object, '', undefined, 0);
  const isFormer = ({ naming }: Found): boolean =>
    roleOfNaming(naming) === 'former' || NAMED_FORMER.test(naming);
  const plain = found.filter((each) => !roleOfNaming(each.naming) && !isFormer(each));
  const former = found.find(isFormer);
  const price =
    plain.find(({ naming }) => NAMED_CURRENT.test(naming)) ??
    plain[0] ??
    found.find(({ naming }) => !roleOfNaming(naming));
  if (!price) return undefined;
  // A number beside its own formatted text may be in minor units; the text tells.
  const formatted = plain.find(({ amount }) => amount === fromMinorUnits(price.amount, 2));
  const { amount, currency = price.currency } = formatted ?? price;
  return { amount, currency, listPrice: former?.amount };
}

export function availabilityIn(object: JsonObject): Availability | undefined {
  const [soldOut] = membersLike(object, /^(?:is_?)?(?:sold_?out|out_?of_?stock)$/i);
  if (typeof soldOut === 'boolean') return stockOfData(!soldOut);
  const [stock] = membersLike(
    object,
    /^(?:(?:is_?)?(?:in_?stock|available(?:_?for_?sale)?)|availability(?:_?status)?|stock(?:_?(?:status|level))?)$/i,
  );
  return stockOfData(typeof stock === 'number' ? stock > 0 : isObject(stock) ? stock.status : stock);
}

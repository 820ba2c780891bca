import { namesPrice, type Role, roleOfNaming, roleOfWords } from '../price/role-words.ts';
import { spellOut } from '../../reader/page/naming.ts';
import { fold } from '../../text/tidy.ts';

/** What a header, a key or a class says that a slot holds. */
export type Meaning = (typeof MEANINGS)[number][0] | 'price';

/** Tested in this order on folded words, so that "seller name" is a seller and "product code" a code. */
const MEANINGS = [
  ['currency', /\b(?:currency|wahrung|devise|moneda|moeda|valuta|waluta)\b/],
  ['rating', /\b(?:ratings?|reviews?|stars?|bewertung\w*|avis|votes?)\b/],
  ['image', /\b(?:images?|img|thumb\w*|pictures?|photos?|enclosure|bild)\b/],
  ['link', /\b(?:url|link|href|permalink|uri)$/],
  ['gtin', /\b(?:gtin\d*|ean\d*|upc|barcode|isbn\d*)\b/],
  ['mpn', /\b(?:mpn|(?:mfr|mfg|manufacturer) (?:part|no|number))\b/],
  [
    'code',
    /\b(?:sku|id|guid|code|codigo|ref|reference|artikelnummer|artnr|(?:item|part|art|artikel|article|cat|stock) (?:no|nr|number))$/,
  ],
  [
    'seller',
    /\b(?:sellers?|merchants?|vendors?|retailers?|dealers?|supplier|^(?:shop|store)s?$|(?:shop|store) (?:name|logo)|handler|anbieter|verkaufer|vendeur|marchand|tienda|vendedor|loja|negozio|winkel|sklep|butik|obchod|магазин|продавец)/,
  ],
  ['brand', /\b(?:brand|manufacturer|make|marke|hersteller|marque|marca|merk)\b/],
  ['condition', /\b(?:condition|zustand)\b/],
  [
    'stock',
    /\b(?:stock|instock|availab\w+|sold ?out|inventory|lager\w*|bestand|verfugbar\w*|disponib\w+|estoque|voorraad)\b/,
  ],
  [
    'category',
    /\b(?:category|categories|kategorie|categori[ae]|department|type|tags?|badges?|location|date)\b/,
  ],
  [
    'name',
    /\b(?:name|title|headline|heading|bezeichnung|titel|nom|titre|designation|libelle|nombre|titulo|nome|titolo|naam|nazwa|nazev|namn|navn)\b|название|наименование|商品名|品名|名称/,
  ],
  ['description', /\b(?:desc|description|summary|specs?|features|details|beschreibung|descri[a-z]+)\b/],
  [
    'product',
    /\b(?:products?|items?|model|article|artikel|produ[ick]+t[oe]?|produto|articulo|prodotto)$|товар/,
  ],
] as const;

const PRICE_IN_OTHER_SCRIPTS = /цена|ціна|стоимость|τιμη|価格|値段|价格|價格|가격|السعر|מחיר/;
const PRICE_HEADER =
  /^(?:rate|rent|fee|fare|tarif\w*|importe|valor|hinta|ar|pret|kosten|retail|each|msrp|rrp|uvp|pvp)\b/;
/** A number about a price that is no price. */
const ABOUT_A_PRICE =
  /\b(?:id|count|percent\w*|pct|change|chg|diff\w*|date|valid|until|type|currency|rank|precision|decimals|digits|minor|quantity|qty)\b/;

const MOST_REMEMBERED = 5000;
const meanings = new Map<string, Meaning | undefined>();

/** A header, a key or class names as the words that the patterns here expect. */
export function labelOf(written: string): string {
  return fold(spellOut(written.slice(0, 200)));
}

function isPriceLabel(label: string): boolean {
  const namesOne = namesPrice(label) || PRICE_IN_OTHER_SCRIPTS.test(label) || PRICE_HEADER.test(label);
  return namesOne && !ABOUT_A_PRICE.test(label);
}

export function meaningOf(label: string): Meaning | undefined {
  if (meanings.has(label)) return meanings.get(label);
  if (meanings.size >= MOST_REMEMBERED) meanings.clear();
  const meaning = isPriceLabel(label) ? 'price' : MEANINGS.find(([, pattern]) => pattern.test(label))?.[0];
  meanings.set(label, meaning);
  return meaning;
}

/** Whether a label calls its price the reduced or present one. */
export function namesCurrentPrice(label: string): boolean {
  return /\b(?:sale|special|now|current|final|reduced|discounted|promo\w*|deal|our|new|actual|selling|with discount|angebot\w*|aktion\w*)\b/.test(
    label,
  );
}

/** Words that mean something else over a column than beside an amount, in order. No role is a plain price. */
const COLUMN_ROLES: [RegExp, Role | undefined][] = [
  [
    /^(?:unit price|price unit|price per (?:unit|item|piece)|non ?members?\b)|^(?:inc\w*|with) (?:vat|tax|gst)$/,
    undefined,
  ],
  [/\b(?:high|max|maximum|highest|yesterday|last (?:week|month|year))\b/, 'former'],
  [
    /^(?:cost|purchase|buying|trade|dealer) price|^(?:ek|einkauf|ankauf|we buy)|^(?:box|case|pack) of \d/,
    'conditional',
  ],
  [/^net$|^(?:ex|excl\w*|without|before|plus) (?:vat|tax|gst)$/, 'before-tax'],
  [/\b(?:total|incl?|including|with) .*\b(?:shipping|delivery)\b|^total\b/, 'extra'],
];

/** What a column's header or key says that its amounts are. */
export function roleOfColumn(header: string): Role | undefined {
  const label = labelOf(header);
  const known = COLUMN_ROLES.find(([words]) => words.test(label));
  if (known) return known[1];
  if (/\b(?:discount|rabatt|tax|vat)(?: amount)?$/.test(label) && !namesPrice(label)) return 'extra';
  const afterPrice = header.replace(/^(?:\p{L}+|\p{Sc})\s*/u, '');
  return roleOfNaming(label) ?? roleOfWords(label, afterPrice) ?? roleOfWords(header, '');
}

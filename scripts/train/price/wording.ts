/** What a made-up shop says in its language. In a phrase, `¤` stands for an amount. */
export interface Wording {
  language: string;
  currency: string;
  price: string[];
  current: string[];
  former: string[];
  saving: string[];
  instalment: string[];
  measure: string[];
  shipping: string[];
  banner: string[];
  conditional: string[];
  beforeTax: string[];
  withTax: string[];
  extra: string[];
  secondHand: string[];
  /** Words that may stand beside the price, and are not about it. */
  notes: string[];
  related: string[];
  buy: string[];
  inStock: string[];
  soldOut: string[];
  withheld: string[];
}

function parse(
  language: string,
  currency: string,
  lines: Record<Exclude<keyof Wording, 'language' | 'currency'>, string>,
): Wording {
  const lists = Object.entries(lines).map(([concept, phrases]) => [concept, phrases.split('|')]);
  return { language, currency, ...Object.fromEntries(lists) } as Wording;
}

const ENGLISH = parse('en-US', 'USD', {
  price:
    'Price: ¤|Price ¤|From ¤|Starting at ¤|New ¤|¤ each|Regular price ¤|Online ¤|Standard price ¤|¤ per metre|Buy new: ¤',
  current:
    'Now ¤|Sale price ¤|Our price: ¤|Your price ¤|Only ¤|Special price ¤|Non-members ¤|One-time order ¤',
  former:
    'Was ¤|MSRP ¤|RRP ¤|List price: ¤|Regular price ¤|Originally ¤|Compare at ¤|Lowest price in 30 days ¤',
  saving: 'You save ¤|Save ¤|¤ off|Savings: ¤|-¤|¤ cashback|Earn ¤ in rewards',
  instalment: '¤/month|¤ per month|or 3 payments of ¤|6 x ¤|From ¤/mo|Monthly ¤',
  measure: '¤/kg|(¤ / 100 g)|¤ per litre|(¤/oz)|(¤ / item)',
  shipping: 'Delivery ¤|Shipping: ¤|¤ shipping|Postage ¤|Express delivery ¤',
  banner:
    'Free shipping on orders over ¤|Spend ¤ and get a gift|Gifts under ¤|Heaters now ¤|Refer a friend and get ¤ to spend',
  conditional:
    'Members ¤|Club price ¤|¤ with code SPRING|Subscribe ¤|Trade price: ¤|Staff price ¤|2 for ¤|12+ ¤|Buy 5 or more ¤|¤ after rebate',
  beforeTax: '¤ excl. VAT|¤ ex. tax|Ex VAT: ¤|¤ + VAT',
  withTax: '¤ incl. VAT|¤ inc. tax|Inc VAT: ¤|(¤ incl. VAT)',
  extra: 'Gift wrap ¤|3-year protection ¤|Extended warranty ¤|Installation ¤|Deposit ¤|+ ¤',
  secondHand: 'Used: ¤|Refurbished from ¤|Open box ¤|Pre-owned ¤',
  notes:
    'Free delivery|Delivery by Friday|5 year warranty|Save 15%|4.7|(112)|Best seller|Colour: green|Ships in 3 days',
  related: 'You may also like|Related products|Customers also bought|Pairs well with|Popular this week',
  buy: 'Add to cart|Add to basket|Buy now|Add to bag',
  inStock: 'In stock|Available now|7 in stock|Only 2 left',
  soldOut:
    'Sold out|Out of stock|Currently unavailable|Discontinued|This product is no longer available.|Notify me when available',
  withheld: 'Call for price|Price on request|Log in to see price',
});

const GERMAN = parse('de-DE', 'EUR', {
  price: 'Preis: ¤|ab ¤|Preis ¤',
  current: 'Jetzt ¤|nur ¤|Unser Preis: ¤|Aktionspreis ¤',
  former: 'UVP ¤|statt ¤|Bisher ¤|Niedrigster Preis der letzten 30 Tage: ¤',
  saving: 'Sie sparen ¤|¤ Rabatt|Ersparnis: ¤',
  instalment: '¤ pro Monat|monatlich ¤|12 Raten à ¤',
  measure: '¤ / kg|Grundpreis ¤|1 l = ¤',
  shipping: 'Versand ¤|zzgl. ¤ Versand|Lieferung: ¤',
  banner: 'Versandkostenfrei ab ¤|¤ Gutschein für Neukunden|Ab ¤ Bestellwert',
  conditional: 'Mitglieder ¤|Im Abo ¤|ab 10 Stück ¤',
  beforeTax: '¤ netto|¤ exkl. MwSt.',
  withTax: '¤ brutto|¤ inkl. MwSt.|¤ inkl. MwSt., zzgl. Versand',
  extra: 'zzgl. ¤ Pfand|Garantie ¤',
  secondHand: 'Gebraucht ab ¤|B-Ware ¤',
  notes: 'Kostenlose Lieferung|Lieferung in 2 Tagen|2 Jahre Garantie|Farbe: blau',
  related: 'Ähnliche Artikel|Kunden kauften auch|Dazu passt',
  buy: 'In den Warenkorb|Jetzt kaufen',
  inStock: 'Auf Lager|Sofort lieferbar|4 auf Lager',
  soldOut: 'Ausverkauft|Nicht lieferbar|Leider vergriffen',
  withheld: 'Preis auf Anfrage',
});

const FRENCH = parse('fr-FR', 'EUR', {
  price: 'Prix : ¤|À partir de ¤',
  current: 'Notre prix ¤|Prix promo ¤',
  former: 'Au lieu de ¤|Prix conseillé ¤|Ancien prix : ¤',
  saving: 'Économisez ¤|¤ de remise',
  instalment: '¤ par mois|4 fois ¤|3 x ¤',
  measure: '¤ le kg|¤ / l',
  shipping: 'Livraison ¤|Frais de port : ¤',
  banner: 'Livraison offerte dès ¤ d’achat|Cadeaux à moins de ¤',
  conditional: 'Adhérents ¤|Abonnés ¤',
  beforeTax: '¤ HT',
  withTax: '¤ TTC',
  extra: 'dont ¤ d’écotaxe|+ ¤',
  secondHand: 'Occasion ¤|Reconditionné dès ¤',
  notes: 'Livraison gratuite|Couleur : gris|Nouveau',
  related: 'Produits similaires|Vous aimerez aussi',
  buy: 'Ajouter au panier',
  inStock: 'En stock|5 en stock',
  soldOut: 'Épuisé|Rupture de stock|Indisponible',
  withheld: 'Prix sur demande',
});

export const WORDINGS = [
  ENGLISH,
  ENGLISH,
  ENGLISH,
  { ...ENGLISH, language: 'en-GB', currency: 'GBP' },
  GERMAN,
  FRENCH,
];

export const GOODS =
  'Lamp Blender Backpack Router Jacket Drill Monitor Saucepan Tent Speaker Chair Helmet'.split(' ');
export const BRANDS = 'Alder Brisa Corvo Dunlin Elmas Fenwick Gannet Halden Isola Jorvik'.split(' ');
/** No lexicon knows what these mean before an amount. */
export const UNKNOWN_LABELS = [
  'Heron Plus price',
  'Mundo Sol',
  'Insider',
  'Gold tier price',
  'App deal price',
  'Kundkort',
];
export const ADDITIONS = [
  'Spare strap',
  'Cable',
  'Carry case',
  'Sample',
  'Cleaning kit',
  'Refill',
  'Next day',
];
export const FILLERS = [
  'Made to last',
  'Easy to clean',
  'Light and strong',
  'Size guide',
  'Share',
  'Description',
  'Weight: 2 kg',
  'Reviews',
];

import { wording } from '../../values/stock.ts';

/** What an amount is, when it is not what one unit costs any shopper now. */
export type Role =
  | 'former'
  | 'saving'
  | 'instalment'
  | 'per-measure'
  | 'shipping'
  /** "Orders over £50", "under $20". */
  | 'threshold'
  /** For members, with a coupon, in bulk, on subscription or after a trade-in. */
  | 'conditional'
  | 'before-tax'
  /** Tax, a deposit, a levy, a warranty. */
  | 'extra'
  | 'second-hand'
  /** The same price in another currency. */
  | 'converted'
  /** The upper end of "£10 – £25". */
  | 'range-end'
  | 'basket'
  /** It has a label that no list of words knows, and stands beside a higher amount that needs none. */
  | 'unexplained';

type Test = (text: string) => boolean;

/** Words that call an amount the price to pay. They end whatever the words before them said. */
const CURRENT = `
  now|only|(?:our|your|sale|special|current|offer|deal|final|new|discounted|total) price|you pay|buy new|jetzt|nur|(?:unser|ihr|aktueller) preis|maintenant|notre prix
  ahora|ora|agora|por|nu|voor|teraz|nyní|(?:naše|vaše) cena|non[- ]?members?(?: price)?|one[- ]time(?: purchase)?
  (?:promo(?:tional)?|reduced|clearance|today's) price|(?:aktions|sonder|angebots)preis|prix (?:promo|spécial|réduit|soldé)|precio (?:de )?(?:oferta|especial|rebajado|actual)
  prezzo (?:speciale|scontato|attuale)|preço (?:especial|promocional|atual)|actieprijs|(?:kampanje?|tilbuds|rea)pris|cena promocyjna|akční cena|akciós ár|цена со скидкой`;

const BEFORE_TAX = `
  ex(?:cl?|cluding)?\\.? ?(?:vat|tax|gst|btw|moms|mva)|(?:without|before) (?:vat|tax)|netto|net price|(?:exkl|zzgl|ohne)\\.? (?:\\d+ ?% )?(?:ges\\. )?(?:mwst|ust|moms)
  ht|hors taxes?|sin iva|sem iva|s/ ?iva|senza iva|iva (?:esclusa|no incluido|excl)|\\+ ?(?:vat|iva|gst|kdv|áfa|tva|dph)|bez (?:dph|vat|pdv)|ekskl\\.? (?:moms|mva)|alv 0|fără tva|без ндс|χωρίς φπα`;

const WITH_TAX = `
  inc(?:l|luding|lusive of)?\\.? ?(?:\\d+ ?% )?(?:vat|tax|gst|btw)|with (?:vat|tax)|brutto|gross|inkl\\.? (?:\\d+ ?% )?(?:mwst|ust|moms|mva)
  ttc|con iva|com iva|iva (?:inclusa|incluido|incl)|(?:s|vč\\.|včetně) dph|z vat|cu tva|kdv dahil|с ндс`;

const SHIPPING = `
  shipping|delivery|postage|p&p|freight|versand(?:kosten)?(?:frei)?|porto(?:frei)?|lieferung|livraison|frais de port|envío|spedizione|consegna|frete|portes|entrega
  verzend(?:ing|kosten)|bezorg(?:ing|kosten)|frakt(?:fritt)?|fragt(?:frit)?|toimitus|dostaw[ay]|wysyłka|doprava|poštovné|szállítás|livrare|доставка|kargo`;

const MEASURE = `
  kg|kilo(?:gramm?)?|gr?|gramm?|lb|pound|oz|ounce|fl\\.? ?oz|l|ltr|lit(?:re|er|ro)|[mc]l|m|met(?:re|er|ro)|m[²³23]|sq\\.? ?(?:ft|m)|ft|[gt]b
  count|wash|load|sheet|serving|capsule|tablet|кг|л|г`
  .replace(/\n\s*/g, '|')
  .slice(1);

const PERIOD = `mo|mth|month|wk|week|fortnight|monat|mois|mes|mês|mese|maand|mnd|mån|md|kk|mies|měs|мес`;

/** Tested on the words before an amount, in this order. */
const BEFORE: [Role, Test][] = [
  [
    'threshold',
    wording(
      `(?:over|above|under|below|spend|orders?(?: of)?|minimum(?: order)?|über|bestellwert|(?:gratuite?|offerte?) dès|moins de|supérieure? à|superior(?:es|i)? a|acima de|boven|över|powyżej|nad|свыше):?$`,
      '[满滿]$',
    ),
  ],
  [
    'saving',
    wording(
      `save(?: up to| an extra)?:?$|savings?:?$|discount(?: of)?:?$|rebate|cashback|coupon:?$|voucher|gift ?cards?|earn|sparen|spare|ersparnis|rabatt|gutschein|[ée]conomi[sz]ez|économie|remise|réduction
       ahorr(?:o|as?)|descuento|risparmi[ao]?|sconto|economi[az]e?|desconto|poup[ae]|bespaar(?:t)?|korting|spara?|oszczędzasz|ušetří(?:te|š)|sleva|zľava|экономия|скидка|выгода`,
      '(?:割引|节省|立减|省|할인|적립|ポイント)[:：]?$',
    ),
  ],
  [
    'instalment',
    wording(
      `(?<!\\d)\\d\\d? ?[x×](?: de| sans frais| sem juros de)?$|(?:payments?|instal+ments?) of|monthly|per month|financ(?:e|ing)|pay in \\d|klarna|afterpay|monatlich|mtl|raten?|finanzierung|mensualités?|\\d fois
       cuotas?|meses|parcelas?|rate da|per maand|rat[ay]|splátk[ay]|в кредит|рассрочк[аеу]|taksit`,
      '月々|分期|할부',
    ),
  ],
  [
    'per-measure',
    wording(
      `grundpreis|(?:per|pro|au|al|por|za|за) (?:\\d+ ?)?(?:${MEASURE}):?$|\\d ?(?:${MEASURE}) ?=$|jämförpris|jmf`,
    ),
  ],
  ['shipping', wording(SHIPPING, '送料|运费|運費|배송비')],
  [
    'conditional',
    wording(
      `members?(?:hip)?|club(?:card)?|loyalty|vip|(?:student|staff|employee|education|military|trade) (?:price|rate)|with (?:code|coupon|prime|card|trade-in)|after (?:rebate|coupon|cashback|trade-in)|trade[- ]in|subscri(?:be|ption|bers?)|auto-?ship|buy \\d+|\\d+ for$|\\d+ or more|ab \\d+ st(?:ück|k)
       mitglied(?:er)?(?:preis)?|abo|mit (?:code|gutschein)|adhérents?|membres?|abonn(?:és?|ement)|socios?|(?:con )?tarjeta|soci|sócios?|assinantes?|leden(?:prijs)?|medlem(?:spris|mer|mar)?|klubu?|člen[ya]?|členství|z kodem|s kódem|по карте|с картой`,
      '会員|会员|會員|회원',
    ),
  ],
  ['before-tax', wording(`(?:${BEFORE_TAX.trim()})\\)?\\.?:?$`, '(?:税抜|税別|本体)(?:価格)?[:：]?$')],
  [
    'extra',
    wording(
      `deposit|warranty|protection|(?:year|replacement|service|care) plan|engraving|worth$|gift box|insurance|gift ?wrap(?:ping)?|installation|fees?|(?<!(?:inc|incl|including|with)\\.? )(?:vat|tax):?$|pfand|garantie|dont|[ée]co-?(?:part(?:icipation)?|taxe)|garantía|garanzia|garantia|\\+$`,
    ),
  ],
  [
    'second-hand',
    wording(
      `used|pre-?owned|open[- ]box|refurbished|renewed|other sellers|offers from|(?:new|neuf?|nuov[oi]|nuevos?) \\(\\d+\\)|\\(\\d+\\) (?:from|ab|da|desde|dès):?$|gebraucht|b-ware|occasions?|reconditionné|usad[oa]s?|usat[oi]|reacondicionado|ricondizionato|tweedehands`,
      '中古',
    ),
  ],
  [
    'converted',
    wording(`approx(?:imately|\\.)?|ca\\.$|circa|environ|aprox(?:imadamente|\\.)?|etwa`, '[≈~]$'),
  ],
  [
    'basket',
    wording(
      `subtotal|(?<!to (?:my )?)(?:cart|basket|bag)(?: total)?[\\W\\d]{0,6}$|\\d items?\\W{0,3}$|zwischensumme|sous-total`,
    ),
  ],
  [
    'former',
    wording(
      `was|rrp|msrp|srp|m\\.?r\\.?p|(?:list|old|original|previous|retail|regular|normal|typical|recommended|lowest) price|list:|reg|^normal:?$|regularly|originally|previously|compare(?: at| to)?|elsewhere|value:?$|\\d+ days
       uvp|statt|vorher|bisher|ehem|(?:alter|ursprünglicher|regulärer|niedrigster) preis|\\d+ tage|au lieu de|avant|ancien prix|prix (?:conseillé|initial|barré|public|de référence|d'origine|habituel)
       antes|pvpr|precio (?:anterior|original|habitual|recomendado|normal)|prima|anziché|invece di|listino|prezzo (?:consigliato|precedente|originale)|^de:?$|preço (?:anterior|normal)
       adviesprijs|^van:?$|ord\\.? ?pris|tidigare|før(?:pris)?|cena (?:regularna|katalogowa)|najniższa|\\d+ dni|(?:původní|běžná|pôvodná) cena|старая цена|было
       prp|preț vechi|listaár|eredeti ár|(?:redovna|stara) (?:cijena|cena)|norm\\.|tavahind|αρχική τιμή|(?:piyasa|liste) fiyatı|niêm yết|giá gốc|стара ціна`,
      '定価|参考価格|通常価格|希望小売|原价|原價|市场价|정가|소비자가',
    ),
  ],
];

/** Tested on the words that follow an amount; each pattern must begin them. */
const AFTER: [Role, Test][] = (
  [
    [
      'saving',
      `off|discount|savings?|(?:cash ?)?back|coupon|voucher|(?:\\S+ )?gift card|rabatt|gespart|sparen|günstiger|de (?:remise|réduction|descuento|desconto)|di sconto|korting|taniej`,
      '引き|할인|적립',
    ],
    [
      'instalment',
      `(?:/|per|a|pro|im|par|al|por|ao|в) ?(?:${PERIOD})|p/?m|monthly|mtl|monatlich|mensuales|sem juros|[x×] ?\\d+`,
      '/ ?[月월]',
    ],
    ['per-measure', `(?:/|per|pro|je|le|au|par|al|el|por|za|за) ?(?:[\\d.,]+ ?)?(?:${MEASURE})`],
    ['shipping', `(?:for |de |di )?(?:standard )?(?:${SHIPPING.trim()})`],
    ['threshold', `or more|and (?:up|over|above)|d'achats?|bestellwert|einkaufswert`, '以上|이상'],
    [
      'conditional',
      `(?:for |für |pour |para )?(?:members?|club(?:card)?|mitglieder|adhérents|socios)|(?:with|after) (?:\\S+ )?(?:code|coupon|prime|trade-in|rebate|subscription)|when you|по карте`,
    ],
    ['before-tax', BEFORE_TAX.trim(), '税抜|税別|\\+税'],
    ['extra', `deposit|pfand|d'[ée]co-?part(?:icipation)?`],
    ['former', `rrp$|msrp$|uvp$|value$`],
  ] satisfies [Role, string, string?][]
).map(([role, spaced, unspaced]: [Role, string, string?]) => [
  role,
  wording(`^(?:${spaced})`, unspaced && `^(?:${unspaced})`),
]);

/** Tested on the spelled-out words of a class, an id or a key in data. */
const NAMING: [Role, RegExp][] = [
  ['saving', /\b(?:savings?|save|saved|discount (?:amount|value)|cashback|coupon|voucher)\b/],
  ['instalment', /\b(?:instal+ments?|monthly|per month|financ\w+|parcel\w+|klarna|afterpay|affirm|emi)\b/],
  ['per-measure', /\b(?:per (?:unit|kg|measure)|ppu|unit price|price unit|grundpreis)\b/],
  ['shipping', /(?<!price and )\b(?:shipping(?! taxable)|delivery|postage|versand\w*)\b/],
  ['conditional', /\b(?:members?|club|loyalty|subscri\w+|tier|bulk|wholesale|trade in)\b/],
  ['before-tax', /\b(?:ex(?:cl?|cluding)? ?(?:vat|tax)|without (?:vat|tax)|netto|net price|price net)\b/],
  ['basket', /\b(?:subtotal|(?:mini|header) ?(?:cart|basket)|(?:cart|basket) total)\b/],
  [
    'former',
    /\b(?:old|was|rrp|msrp|mrp|uvp|compare|previous|former|original|before)\b|\b(?:list ?price|(?:old|was)price|priceold|price standard)\b/,
  ],
];

const saysCurrent = wording(`(?:${CURRENT.trim()}):?$`);
const promisesFreeShipping = wording(
  `(?:free|gratis|kostenlose?r?) (?:${SHIPPING.trim()})!?$|(?:${SHIPPING.trim()}) (?:gr[aá]tis|gratuite?|gratuita|offerte|zdarma)!?$`,
);
/** A whole label that is a step in a table of quantities: "10+", "1–9 pcs", "ab 5", "bis 4". */
const QUANTITY_STEP =
  /^(?:(?:qty|quantity|buy):? )?(?:(?:bis|up to) \d+|(?:ab|from|dès|vanaf|od|от) (\d+)|[≥>]=? ?(\d+)|(\d+) ?(?:\+|[-–] ?\d+))(?: ?(?:pcs|pieces|units|items|stück|stk|szt|шт)\.?)?:?$/i;
const saysCondition = BEFORE.find(([role]) => role === 'conditional')?.[1];
const deniesCondition = wording(
  `non[- ]?members?|without (?:a )?(?:card|membership)|nicht-?mitglieder|bez klubu|без карты`,
);

/** Whether some words say that an amount includes tax. */
export const saysWithTax = wording(WITH_TAX, '税込|含税');

/** How many units must be bought for the price that a label stands over, if it tells. */
function leastQuantityOf(label: string): number | undefined {
  const step = QUANTITY_STEP.exec(label);
  return step ? Number(step[1] ?? step[2] ?? step[3] ?? 1) : undefined;
}

/** Whether the words before an amount call it the price to pay: "Now", "Our price", "1–9". */
export function isCalledCurrent(before: string): boolean {
  if (before === '') return false;
  if (leastQuantityOf(before) === 1) return true;
  return deniesCondition(before) || (saysCurrent(before) && !saysCondition?.(before));
}

/** What the words just before and just after an amount say that it is. Undefined for a plain price. */
export function roleOfWords(before: string, after: string): Role | undefined {
  const opening = after.replace(/^[\s(*,（]+/, '');
  // In "$10 Shipping: $5" the word is the label of the next amount.
  const following = opening && !/^[^:\d]{1,20}:/.test(opening) && AFTER.find(([, test]) => test(opening));
  if (following) return following[0];
  if (before === '' && (leastQuantityOf(after) ?? 1) > 1) return 'conditional';
  if (/(?:^|[(:]\s?)[-−]$/.test(before)) return 'saving';
  if (before.trim() === '' || isCalledCurrent(before) || promisesFreeShipping(before)) return undefined;
  if (leastQuantityOf(before) !== undefined) return 'conditional';
  // In "Save 20% $35" the words are about the percentage.
  if (/%\)?$/.test(before)) return saysCondition?.(before) ? 'conditional' : undefined;
  return BEFORE.find(([, test]) => test(before))?.[0];
}

/** What spelled-out class words or keys, such as "old price", say that an amount is. */
export function roleOfNaming(naming: string): Role | undefined {
  return NAMING.find(([, pattern]) => pattern.test(naming))?.[0];
}

/** Whether spelled-out class words or keys name a price. */
export function namesPrice(naming: string): boolean {
  return /price|pricing|preis|\bprix|precio|prezzo|pre[cç]o\b|prijs|\bpris|\bcena|fiyat|\b(?:amount|money|cost)\b/.test(
    naming,
  );
}

export const saysPriceWithheld: Test = wording(
  `(?:call|ask|contact us|log ?in|sign in) (?:for|to (?:see|view)) (?:the |a |our )?pric(?:es?|ing)|price (?:on|upon) (?:request|application)|see price in (?:cart|basket)
   preis auf anfrage|prix sur demande|precio a consultar|consultar precio|preço sob consulta|prezzo su richiesta|prijs op aanvraag|цена по запросу`,
);

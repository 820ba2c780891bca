/** ISO 4217 codes in use. `Intl` lists withdrawn ones among them, with no way to tell which. */
export const CURRENCY_CODES = `
  AED AFN ALL AMD AOA ARS AUD AWG AZN BAM BBD BDT BGN BHD BIF BMD BND BOB BRL BSD BTN BWP BYN BZD CAD CDF
  CHF CLP CNY COP CRC CUP CVE CZK DJF DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GNF GTQ GYD
  HKD HNL HUF IDR ILS INR IQD IRR ISK JMD JOD JPY KES KGS KHR KMF KPW KRW KWD KYD KZT LAK LBP LKR LRD LSL
  LYD MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD OMR PAB PEN PGK PHP
  PKR PLN PYG QAR RON RSD RUB RWF SAR SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP STN SYP SZL THB TJS TMT TND
  TOP TRY TTD TWD TZS UAH UGX USD UYU UZS VES VND VUV WST XAF XCD XCG XOF XPF YER ZAR ZMW ZWG`
  .trim()
  .split(/\s+/);

/** From CLDR. `Intl` knows these too, but its first number format takes as long as reading a page. */
export const UNUSUAL_DECIMALS = new Map(
  Object.entries({
    0: `AFN ALL BIF CLP COP DJF GNF HUF IDR IQD IRR ISK JPY KMF KPW KRW LAK LBP MGA MMK PKR PYG RWF SLL SOS SYP
      UGX VND VUV XAF XOF XPF YER`,
    3: 'BHD JOD KWD LYD OMR TND',
  }).flatMap(([decimals, codes]) => codes.split(/\s+/).map((code) => [code, Number(decimals)] as const)),
);

/**
 * How shops write currencies: the codes that a mark can mean, the likeliest first, and its spellings.
 * Letter case and a closing full stop do not matter.
 */
export const MARKS: Record<string, string> = {
  'USD CAD AUD NZD SGD HKD MXN ARS CLP COP TWD UYU DOP JMD TTD BBD BSD BZD FJD NAD BRL': '$|dollar|dollars',
  'MXN ARS CLP COP UYU DOP PHP': 'pesos',
  'GBP EGP GIP LBP': '£|₤',
  'JPY CNY': '¥',
  'SEK NOK DKK ISK': 'kr|kronor|kroner',
  'INR PKR LKR NPR MUR': 'rs|₨|rupees',
  'RUB BYN': 'руб|р|рублей|рубля|рубль|pуб|rub',
  'RON MDL': 'lei',
  'CHF XOF XAF': 'fr|sfr',
  'XOF XAF': 'cfa|fcfa|f cfa',
  'CAD NIO': 'c$',
  'AED MAD': 'درهم|dh|dhs',
  'SAR IRR QAR OMR YER': 'ريال|ریال|﷼',
  'CNY TWD': '元',
  RSD: 'din|дин|рсд',
  EUR: '€|euro|euros|eur|евро|ευρώ|eurot',
  USD: 'us$|us $|u$s|u$|$us|$ us|usd|美元',
  CAD: 'ca$|ca $|cad$|cdn$|can$|c $|$ ca|$ca',
  AUD: 'a$|au$|au $|aud$',
  NZD: 'nz$|nz $',
  SGD: 's$|sg$',
  HKD: 'hk$|hk $',
  TWD: 'nt$|nt $',
  MXN: 'mx$|mex$',
  BRL: 'r$|reais',
  DOP: 'rd$',
  UYU: '$u',
  JMD: 'j$',
  GBP: 'gbp',
  JPY: '円|jp¥|yen',
  CNY: 'cn¥|rmb',
  KRW: '₩|원',
  INR: '₹',
  RUB: '₽|rur',
  BYN: 'бел. руб|б.р',
  HRK: 'kn|hrk',
  UAH: '₴|грн|гривень',
  KZT: '₸|тг|тенге',
  UZS: 'сум|сўм',
  KGS: 'сом',
  PLN: 'zł|zl|pln',
  CZK: 'kč|czk',
  HUF: 'ft',
  BGN: 'лв',
  MKD: 'ден',
  SEK: 'sek|:-',
  DKK: 'dkk|dkr',
  NOK: 'nok|nkr',
  CHF: 'chf',
  TRY: '₺|tl',
  ILS: '₪|ש"ח|ש״ח|nis',
  AED: 'د.إ',
  SAR: 'ر.س|sr',
  QAR: 'ر.ق|qr',
  KWD: 'د.ك|kd',
  BHD: 'د.ب|bd',
  OMR: 'ر.ع',
  JOD: 'د.أ|د.ا|jd',
  TND: 'د.ت|dt',
  EGP: 'ج.م|جنيه|e£',
  ZAR: 'r',
  NGN: '₦',
  KES: 'ksh',
  GHS: '₵|gh₵',
  THB: '฿|บาท|baht',
  VND: '₫|đ|vnđ',
  IDR: 'rp',
  MYR: 'rm',
  PHP: '₱',
  BDT: '৳|tk',
  PEN: 's/',
};

/**
 * Marks that are also words, units or parts of model names ("AMD 5600", "6 ft", "R 15"). They count
 * only on a page from where that currency is used, or beside a number that is written as money.
 */
export const DOUBTFUL_MARKS = new Set(
  `all amd bam bob cad cop cup cve gel kgs mad mop nad pen php scr sdg sos ssp top try
   bd dh din dt fr ft jd kd qr r rm rp rs sek sr tk tl р`.split(/\s+/),
);

/** Countries whose currency code does not begin with their own code. */
export const BORROWED_CURRENCIES: Record<string, string> = {
  EUR: 'AD AT BE BG CY DE EE ES EU FI FR GR HR IE IT LT LU LV MC ME MT NL PT SI SK SM',
  USD: 'EC PR SV',
  CHF: 'LI',
};

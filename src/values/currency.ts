import { BORROWED_CURRENCIES, CURRENCY_CODES, MARKS, UNUSUAL_DECIMALS } from './currency-marks.ts';

/** What a page tells about its money, for marks such as `$` and `kr` that several currencies share. */
export interface MoneyContext {
  /** The ISO 4217 code that the page declares. */
  currency?: string;
  /** ISO 3166 codes of the countries that the page may be for, the likeliest first. */
  regions?: string[];
}

/** Country domains that are sold to anyone as catchy endings. */
const GENERIC_DOMAINS = new Set(['ai', 'cc', 'co', 'fm', 'gg', 'io', 'ly', 'me', 'sh', 'to', 'tv', 'ws']);

/** The home regions of Spanish, French and Chinese, in which "$" is mostly a peso or another dollar. */
const OTHER_DOLLAR_LANGUAGES = new Set(['ES', 'FR', 'CN']);

/** A language, perhaps a script, perhaps a region: `zh-Hant-TW`, `en_GB`. */
const LANGUAGE_TAG = /^([a-z]{2,3})(?:[-_][a-z]{4})?(?:[-_]([a-z]{2}))?(?![a-z])/i;

let marks: Map<string, string[]> | undefined;
let symbols: Map<string, string> | undefined;
let currenciesByRegion: Map<string, string> | undefined;
const usualRegions = new Map<string, string | undefined>();

/** Every known spelling, in lower case, with the codes that it can mean. */
export function currencyMarks(): Map<string, string[]> {
  if (!marks) {
    marks = new Map(CURRENCY_CODES.map((code) => [code.toLowerCase(), [code]]));
    for (const [codes, spellings] of Object.entries(MARKS)) {
      for (const spelling of spellings.split('|')) marks.set(spelling, codes.split(' '));
    }
  }
  return marks;
}

function symbolOf(currency: string): string {
  const format = new Intl.NumberFormat('en', {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
  });
  return format.formatToParts(1).find((part) => part.type === 'currency')?.value ?? currency;
}

function currenciesOf(mark: string): string[] {
  const known = currencyMarks().get(mark.toLowerCase().replace(/\.$/, ''));
  if (known || !/^\p{Sc}$/u.test(mark)) return known ?? [];
  symbols ??= new Map(CURRENCY_CODES.map((code) => [symbolOf(code), code]));
  const code = symbols.get(mark);
  return code ? [code] : [];
}

function currencyOfRegion(region: string): string | undefined {
  // An ISO 4217 code begins with its country's ISO 3166 code.
  currenciesByRegion ??= new Map([
    ...CURRENCY_CODES.map((code): [string, string] => [code.slice(0, 2), code]),
    ...Object.entries(BORROWED_CURRENCIES).flatMap(([code, regions]) =>
      regions.split(' ').map((each): [string, string] => [each, code]),
    ),
  ]);
  return currenciesByRegion.get(region);
}

/** The currency of a mark, if the page's own evidence points to one of those that it can mean. */
export function localCurrency(mark: string, context: MoneyContext): string | undefined {
  const candidates = currenciesOf(mark);
  if (context.currency && candidates.includes(context.currency)) return context.currency;
  return context.regions?.map(currencyOfRegion).find((code) => code && candidates.includes(code));
}

/** Whether a mark has several meanings, and too little about the page says which. */
export function isMarkAmbiguous(mark: string, context: MoneyContext): boolean {
  const [usual, other] = currenciesOf(mark);
  if (other === undefined || localCurrency(mark, context)) return false;
  // Shops that write "$" or "£" and name no country are nearly all American or British.
  if (usual === 'USD') return context.regions?.some((region) => OTHER_DOLLAR_LANGUAGES.has(region)) ?? false;
  return usual !== 'GBP';
}

/** The ISO 4217 code for a symbol, word or code; with no mark, the page's own currency. */
export function resolveCurrency(mark: string | undefined, context: MoneyContext = {}): string | null {
  if (!mark) return context.currency ?? context.regions?.map(currencyOfRegion).find(Boolean) ?? null;
  return localCurrency(mark, context) ?? currenciesOf(mark)[0] ?? null;
}

/** The code in a data field such as `priceCurrency`, if it names exactly one currency. */
export function currencyCode(value: unknown): string | undefined {
  if (typeof value !== 'string') return undefined;
  const candidates = currenciesOf(value.normalize('NFKC').trim());
  return candidates.length === 1 ? candidates[0] : undefined;
}

/** The currency with a code, or whose English name begins so: "Australian dollar". */
export function currencyCalled(name: string | undefined): string | undefined {
  if (!name) return undefined;
  const code = currencyCode(name);
  if (code) return code;
  const names = new Intl.DisplayNames('en', { type: 'currency' });
  return CURRENCY_CODES.find((known) => names.of(known)?.toLowerCase().startsWith(name.toLowerCase()));
}

/** How many decimals a currency is written with: 0 for JPY, 3 for KWD. */
export function decimalsOf(currency: string): number {
  return UNUSUAL_DECIMALS.get(currency.toUpperCase()) ?? 2;
}

function regionOfLanguage(tag: string): string | undefined {
  const [, language, region] = LANGUAGE_TAG.exec(tag.trim()) ?? [];
  if (!language || region) return region?.toUpperCase();
  if (!usualRegions.has(language)) usualRegions.set(language, new Intl.Locale(language).maximize().region);
  return usualRegions.get(language);
}

/** From `shop.com.au`, `/en-ca/`, `/nz/en/` or `ca.shop.com`. */
function regionsOfAddress({ hostname, pathname }: URL): (string | undefined)[] {
  const labels = hostname.split('.');
  const ending = labels.at(-1) ?? '';
  const isCountryDomain = !GENERIC_DOMAINS.has(ending) || labels.at(-2) === 'com';
  const inPath = /^\/(?:[a-z]{2}[-_])?([a-z]{2})(?:\/|$)/i.exec(pathname)?.[1];
  return [isCountryDomain ? ending : undefined, inPath, labels.length > 2 ? labels[0] : undefined]
    .map((code) => (code?.length === 2 ? code.toUpperCase() : undefined))
    .map((code) => (code === 'UK' ? 'GB' : code));
}

/** The address comes before the language, because many templates say `en-US` wherever they are used. */
export function moneyContext(page: { url?: string; language?: string; currency?: string }): MoneyContext {
  const address = URL.parse(page.url ?? '');
  const regions = [
    ...(address ? regionsOfAddress(address) : []),
    page.language ? regionOfLanguage(page.language) : undefined,
  ];
  return { currency: page.currency, regions: regions.filter((region) => region !== undefined) };
}

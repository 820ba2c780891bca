import {
  currencyCalled,
  currencyCode,
  moneyContext,
  type MoneyContext,
  resolveCurrency,
} from '../../values/currency.ts';
import type { Content } from './content.ts';
import { metaContent } from './meta.ts';

/** A currency code in a script or an attribute: `"currencyCode":"CAD"`, `Shopify.currency = {"active":"CAD"`. */
const CODE_IN_SOURCE =
  /urrency(?:_?[cC]ode|Iso)?["'\\]{0,2}(?: content| )?[:=] ?(?:\{"active":)?["'\\]{1,2}([A-Z]{3})\b/;
/** "Prices are in CAD". With one fixed opening each, a search can skip through the page. */
const CODE_IN_WORDS = ['rices?', 'mounts'].map(
  (opening) =>
    new RegExp(
      String.raw`${opening} (?:are |shown |listed |displayed ){0,2}in ([A-Z]{3}\b|(?:[A-Z]\w{1,12} ){1,2}(?:[dD]ollar|[pP]eso|[kK]ron|[rR]upee))`,
    ),
);

/** What a page's address, language and own words tell about its currency; `declared` is from its data. */
export function pageMoneyContext({ page, document, text }: Content, declared?: string): MoneyContext {
  // Other firms' scripts often name a default currency, so a country's domain comes before them.
  const isCountryDomain = (): boolean =>
    resolveCurrency(undefined, moneyContext({ url: URL.parse(page.url)?.origin })) !== null;
  const currency =
    page.currency ??
    declared ??
    currencyCalled(
      CODE_IN_WORDS.values()
        .map((pattern) => pattern.exec(text)?.[1])
        .find(Boolean),
    ) ??
    (isCountryDomain() ? undefined : currencyCode(CODE_IN_SOURCE.exec(text)?.[1]));
  const languages = [document.nthTag('html', 0)?.attribute('lang'), metaContent(document, 'og:locale')];
  // `en_US` is the default of many templates, so it adds nothing to another language.
  const language = languages.find((each) => /[-_](?!US)/.test(each ?? '')) ?? languages.find(Boolean);
  return moneyContext({ url: page.url, language, currency });
}

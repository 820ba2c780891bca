import { Lexicon } from './lexicon.ts';

const THINGS = [
  'result*',
  'product*',
  'item*',
  'matches',
  'listing*',
  'offer*',
  'ads',
  'advert*',
  'classifieds',
  'hits',
  'records',
  'articles',
];

/** "No results found", "0 products match". */
const NO_THINGS = THINGS.flatMap((things) =>
  ['no', 'zero', 'no matching', 'no exact', 'no search'].flatMap((none) =>
    [
      '$',
      'found',
      'were found',
      'was found',
      'for',
      'match*',
      'available',
      'to show',
      'to display',
      'in this',
    ].map((ending) => `${none} ${things} ${ending}`),
  ),
);

/** The words that lists have around their items. */
export const LIST_WORDS = new Lexicon({
  /** It comes and goes inside a name, and is no part of it. */
  badge: {
    markup: 'badge, sticker, ribbon',
    en: `^ new $, ^ new listing $, ^ new arrival $, ^ sale $, ^ hot $, ^ top $, ^ featured $, ^ sponsored $,
      ^ urgent $, ^ reduced $, ^ reserved $, ^ best seller $, ^ bestseller $`,
    de: '^ neu $, ^ neues angebot $',
    fr: '^ nouveau $, ^ nouvelle annonce $',
    es: '^ nuevo $',
    it: '^ nuovo $',
    pt: '^ novo $',
    nl: '^ nieuw $',
    pl: '^ nowość $',
    ru: '^ новинка $',
  },
  /** A row that adds the others up. */
  sum: {
    en: '^ total $, ^ subtotal $, ^ sub total $, ^ grand total $, ^ sum $, ^ average $',
    de: '^ summe $, ^ gesamt* $',
    ru: '^ итого $',
  },
  /** The ends of a name that lead up to its price: "Oak table for $40". */
  leadsToPrice: { en: 'for $, only $, now $, was $, from $, price $' },
  each: {
    en: '^ / ea, ^ / each, ^ / pc, ^ / piece, ^ / item, ^ / unit',
    de: '^ / st, ^ / stk, ^ / stück',
    ru: '^ / шт',
  },
  next: {
    en: `^ next $, ^ next page $, ^ next page # $, ^ next results $, ^ next # $, ^ next # items $, ^ next # results $,
      ^ go to next page, ^ go to the next page, ^ older`,
    de: '^ weiter $, ^ vor $, ^ vorwärts $, ^ nächste $, ^ nächste seite $, ^ zur nächsten seite $',
    fr: '^ suivant $, ^ suivante $, ^ page suivante $',
    es: '^ siguiente $, ^ página siguiente $',
    pt: '^ seguinte $, ^ próxima $, ^ próximo $, ^ próxima página $',
    it: '^ successiva $, ^ successivo $, ^ pagina successiva $, ^ avanti $',
    nl: '^ volgende $, ^ volgende pagina $',
    sv: '^ nästa $',
    no: '^ neste $',
    da: '^ næste $',
    fi: '^ seuraava $',
    pl: '^ następna $, ^ następna strona $, ^ dalej $',
    cs: '^ další $',
    hu: '^ következő $',
    tr: '^ sonraki $',
    ru: '^ далее $, ^ вперед $, ^ следующая $',
    ja: '^ 次へ $, ^ 次のページ $',
    zh: '^ 下一页 $, ^ 下一頁 $',
    ko: '^ 다음 $',
  },
  more: {
    en: '^ load more, ^ show more, ^ view more',
    de: '^ mehr laden, ^ mehr anzeigen, ^ weitere laden',
    fr: '^ voir plus, ^ afficher plus',
    es: '^ cargar más, ^ ver más, ^ mostrar más',
    pt: '^ carregar mais, ^ ver mais',
  },
  /** "12 of 48". */
  someOfAll: {
    en: '# of #',
    de: '# von #',
    fr: '# sur #',
    es: '# de #',
    it: '# di #',
    nl: '# van #',
    sv: '# av #',
    pl: '# z #',
    ru: '# из #',
  },
  /** "3 results". */
  counted: {
    en: '# result*, # item*, # product*, # ad, # ads, # advert*, # listing*, # match*',
    de: '# ergebnis*, # treffer, # artikel, # produkt*, # anzeige*',
    fr: '# résultat*, # produit*, # annonce*',
  },
  noResults: {
    en: `${NO_THINGS.join(', ')}, did not match any*, didn t match any*, could not find any*, couldn t find any*,
      didn t find any*, did not return any*, can t find products, nothing found, nothing was found, nothing match*`,
    de: `kein ergebnis, keine ergebnisse, keine treffer, keine produkte, keine angebote, keine suchergebnisse,
      keine passenden, keine artikel gefunden, keine anzeigen, nichts gefunden`,
    fr: 'aucun résultat, aucun produit $, aucun produit ne, aucun produit trouvé, aucune annonce',
    es: 'ningún resultado, sin resultados, no se encontr*, no se han encontr*, no hay resultados, no hay productos $, no hay anuncios',
    pt: 'nenhum resultado, nenhum produto $, nenhum produto encontrado, não encontramos, não há anúncios',
    it: 'nessun risultato, nessun prodotto $, nessun prodotto trovato',
    nl: 'geen resultaten, geen producten gevonden, geen advertenties gevonden',
    sv: 'inga resultat, inga träffar',
    no: 'ingen resultater, ingen treff',
    pl: 'brak wyników, brak produktów',
    ru: 'ничего не найдено',
    ja: '見つかりません, 該当する商品',
    zh: '没有找到, 未找到',
    ko: '검색 결과가 없',
  },
  refurbished: {
    en: '^ refurb*, ^ renewed',
    de: '^ generalüberholt',
    fr: '^ reconditionn*',
    es: '^ reacondicionad*',
  },
  used: {
    en: '^ used, ^ pre owned, ^ preowned',
    de: '^ gebraucht',
    fr: '^ occasion',
    es: '^ usado, ^ usada',
    it: '^ usato, ^ usata',
  },
  new: { en: '^ new $', de: '^ neu $', fr: '^ neuf $', es: '^ nuevo $', pt: '^ novo $', it: '^ nuovo $' },
  yes: { en: '^ true $, ^ yes $, ^ y $, ^ x $', de: '^ ja $', fr: '^ oui $', es: '^ sí $', pt: '^ sim $' },
  no: { en: '^ false $, ^ no $, ^ n $', de: '^ nein $', fr: '^ non $', pt: '^ não $', nl: '^ nee $' },
  soldOut: { markup: 'sold out, soldout, out of stock, outofstock, unavailable' },
  inStock: { markup: 'in stock, instock' },
  /** Counts and flags under these keys are about something else than what can be bought now. */
  notStockLevel: {
    markup: 'track*, manage*, min, max, low, show, display, id, date, store, pickup, delivery',
  },
  minorUnits: { markup: 'cent, cents, pence, minor' },
  decimals: { markup: 'currency minor unit*, fraction digits' },
});

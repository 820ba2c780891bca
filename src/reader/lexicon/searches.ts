import { Lexicon } from './lexicon.ts';

/** How an address says that it is a search. */
export const SEARCH_ADDRESS_WORDS = new Lexicon({
  /** A folder or a file of an address. */
  folder: {
    markup: 's, sch, find, catalogsearch',
    en: 'search*, results',
    de: 'suche, suchen',
    fr: 'recherche',
    es: 'buscar, búsqueda',
    pt: 'busca, pesquisa',
    it: 'ricerca, cerca',
    nl: 'zoeken',
    sv: 'sok',
    pl: 'szukaj',
    ru: 'poisk',
  },
  /** The parameter that holds what is searched for. */
  parameter: { markup: 'q, k, kw, nkw, st, query, keyword, keywords, term, terms, text' },
});

/** What the page of a search says of itself. */
export const SEARCH_WORDS = new Lexicon({
  /** The search itself did not work. */
  fault: {
    en: `temporarily unavailable, search is unavailable, search is currently unavailable, search failed, went wrong,
      error occurred, error has occurred, timed out, technical problem*, technical difficult*, too many requests`,
    de: 'fehler aufgetreten, vorübergehend nicht, technische störung',
    fr: 'erreur est survenue, temporairement indisponible',
    es: 'se ha producido un error, temporalmente no disponible',
  },
  heading: {
    en: `search result*, result for, results for, results matching, matches for, you searched for, ^ search $,
      ^ search for, # ad for, # ads for, # advert* for, # listing* for, # item* found, # product* found`,
    de: 'suchergebnis*, ergebnis* für, treffer für, ihre suche, ^ suche $',
    fr: 'résultat* pour, résultat* de recherche, résultat* de la recherche, ^ recherche $',
    es: 'resultado* para, resultado* de búsqueda, resultado* de la búsqueda',
    pt: 'resultado* da busca, resultado* da pesquisa',
    it: 'risultat* per, risultat* della ricerca',
    nl: 'zoekresulta*, resulta* voor',
    sv: 'sökresultat',
    pl: 'wyniki wyszukiwania',
    ru: 'результаты поиска',
    ja: '検索結果',
    zh: '搜索结果, 搜尋結果',
    ko: '검색 결과',
  },
});

import { Lexicon } from './lexicon.ts';

/** What the folders and parameters of an address say that its page is. */
export const ADDRESS_WORDS = new Lexicon({
  product: {
    markup: 'dp, p, pd, ip, itm, sku, pid, variant, product id, item id',
    en: 'item, items, product, products, goods',
    de: 'produkt, produkte, artikel',
    fr: 'produit, produits',
    es: 'producto, productos',
    it: 'prodotto, prodotti',
    pt: 'produto, produtos',
    ru: 'tovar',
  },
  list: {
    markup: 's, c, q, k, cat, page, sort, tag',
    en: `search, query, keyword, keywords, result, results, categor*, catalog, catalogue, collection, collections,
      browse, list, listing, listings, price list, pricelist, prices, deals`,
    de: 'suche, kategor*, katalog, liste',
    fr: 'recherche',
    es: 'buscar, búsqueda, lista',
    pt: 'busca',
    it: 'ricerca',
    nl: 'zoeken',
    pl: 'szukaj',
  },
});

import { spellOut } from '../page/naming.ts';
import { Lexicon } from './lexicon.ts';

const LONGEST_NAME = 30;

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

/** What a part of an address stands for, if it is all one phrase. */
export function meaningOf<Concept extends string>(part: string, lexicon: Lexicon<Concept>): Concept[] {
  if (part.length > LONGEST_NAME) return [];
  return lexicon.conceptsOfWhole(spellOut(part.replace(/\.[a-z]+$/, '')), 'markup');
}

import { Lexicon } from './lexicon.ts';

/** What a form's address, names and captions say that it is for. */
export const FORM_WORDS = new Lexicon({
  search: {
    markup: 'srch, sch, keyword*, key word',
    en: 'search*, *search, *searchbox, *searchterm',
    de: 'such*, *suche',
    fr: 'recherch*, chercher',
    es: 'busc*, búsqueda*',
    pt: 'pesquis*, procur*',
    it: 'cerca, ricerca',
    nl: 'zoek*',
    sv: 'sök',
    da: 'søg',
    no: 'søk',
    fi: 'haku, hae',
    pl: 'szuk*, wyszuk*',
    cs: 'hled*, vyhled*',
    sk: 'hľad*, vyhľad*',
    hu: 'keres*',
    ro: 'caut*',
    hr: 'pretra*, traži',
    tr: 'arama',
    el: 'αναζήτηση',
    ru: 'поиск*, найти, искать, poisk',
    uk: 'пошук',
    id: 'cari',
    ja: '検索',
    zh: '搜索, 搜尋',
    ko: '검색',
  },
  /** It searches for something else than goods, or it does more than search. */
  other: {
    markup: 'cart, basket, checkout, addtocart, locator, storelocator, storefinder, geo, ask, unsubscribe',
    en: `newsletter, subscribe, sign up, signup, sign in, login, log in, password, email, e mail, alert, save search,
      saved search, zip, zipcode, postcode, postal, location, city, find a store, store finder,
      search stores, dealer*, review, reviews, question, questions, faq, search help, help center, help centre, support, forum*, blog, registry,
      wishlist, wish list, coupon, voucher, order number, tracking, within`,
    de: 'plz, postleitzahl, filial*, händlersuche, suchauftrag, warenkorb, anmelden, bewertungen',
    fr: 'magasin, magasins, panier, avis',
    es: 'carrito, sucursal*, tiendas',
    pt: 'cep, carrinho',
    it: 'negozi, carrello',
    nl: 'winkels, winkelwagen',
  },
  /** It narrows the list that it stands beside. */
  filter: { en: 'price, filter*', de: 'preis', fr: 'prix', es: 'precio' },
});

/** What the address of a link says when following it does something, and does not just show a page. */
export const ACTION_WORDS = new Lexicon({
  action: {
    markup: `add to cart, addtocart, add cart, cart add, add to basket, basket add, add to bag, buy now, checkout, wishlist,
      wish list, compare add, add to compare, logout, log out, sign out, cart $, basket $, action add, add #, add $`,
  },
});

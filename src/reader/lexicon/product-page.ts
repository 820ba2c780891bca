import { Lexicon } from './lexicon.ts';

/** What class names call the parts of a product's page. */
export const PRODUCT_PARTS = new Lexicon({
  buy: {
    markup:
      'add to cart, addtocart, add cart, add to bag, addtobag, add to basket, addtobasket, buy now, buy button, atc',
  },
  /** What the file name of a small picture has beside its message. */
  picture: { markup: 'btn, button, ico, icon, img, badge, label, flag, status, small, big, red, green' },
});

/** Words that may stand before anybody's price, and say nothing of it. */
export const FILLER_WORDS = new Lexicon({
  filler: {
    en: 'the, for, just, each, unit, item, buy, new, online, web, internet, shop, store, bid, today, deal, offer, standard, from, and',
    de: 'der, ihr, neu, angebot*, stück',
    fr: 'offre, soldes, neuf',
    es: 'nuevo',
    it: 'offerta',
    pt: 'por, apenas',
    nl: 'aanbieding',
  },
});

/** Words around a stock state that change what it says. */
export const STOCK_NOTES = new Lexicon({
  /** It is about one branch, one way of delivery or one variant. */
  partial: {
    en: `pickup, pick up, collect*, in store, in stores, stock at, available at, your store, your area, your region, gift,
      financ*, size, sizes, colour, colours, color, colors, deliver*, shipping, paypal, payment, almost, nearly, fast,
      available for, available in, available with, available to`,
    de: 'filiale*, markt, abhol*, bald',
    fr: 'magasin, retrait, presque',
    es: 'tienda, casi',
    it: 'negozio, quasi',
    pt: 'loja',
    nl: 'winkel, bijna',
    sv: 'butik',
  },
  /** It is a condition, or about something else than goods. */
  unrelated: {
    en: '^ is, ^ if, ^ when, image, video, photo, translation, review, reviews, drop, drops, quantity, combination',
    de: '^ falls, ^ wenn, bild',
    fr: '^ si',
    es: 'imagen',
    it: '^ se, immagine',
    pt: 'imagem',
    nl: 'afbeelding',
  },
  later: { en: 'if, when, back' },
  label: {
    en: '^ availability, ^ stock $, ^ stock status, ^ stock level, ^ status',
    de: '^ verfügbarkeit, ^ lagerbestand, ^ lieferstatus',
    fr: '^ disponibilité',
    es: '^ disponibilidad',
    it: '^ disponibilità',
    pt: '^ disponibilidade, ^ estoque',
    nl: '^ voorraad, ^ beschikbaarheid',
    sv: '^ lagerstatus',
    pl: '^ dostępność',
    cs: '^ dostupnost',
    ru: '^ наличие',
  },
  thisProduct: {
    en: 'this item, this product, the item, the product, this listing, at this, at present, at the moment',
    de: 'dieser artikel, dieses produkt',
    fr: 'cet article, ce produit',
    es: 'este producto, este artículo',
    it: 'questo prodotto',
    pt: 'este produto',
    nl: 'dit product',
  },
  /** The price is not shown. */
  withheld: {
    en: `call for price, call for pricing, price on request, price on application, request a quote, for price $, for pricing,
      see price, see prices, view price, view prices, no featured offers, no offers`,
    de: 'preis auf anfrage',
    fr: 'prix sur demande, sur devis, aucune offre',
    es: 'consultar precio',
    it: 'prezzo su richiesta',
    pt: 'sob consulta',
    nl: 'prijs op aanvraag',
    ru: 'цена по запросу',
  },
});

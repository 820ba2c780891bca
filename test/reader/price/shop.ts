import * as fc from 'fast-check';
import { read } from '../../../src/index.ts';
import { ADDRESS, card, served, NAME, productData } from './pages.ts';

const LOCALES = [
  {
    language: 'en-US',
    currency: 'USD',
    price: 'Price:',
    cost: 'Our price',
    shipping: 'Shipping',
    soldOut: 'Sold out',
    buy: 'Add to cart',
  },
  {
    language: 'de-DE',
    currency: 'EUR',
    price: 'Preis:',
    cost: 'Jetzt nur',
    shipping: 'Versand',
    soldOut: 'Ausverkauft',
    buy: 'In den Warenkorb',
  },
  {
    language: 'fr-FR',
    currency: 'EUR',
    price: 'Prix :',
    cost: 'Notre prix',
    shipping: 'Livraison',
    soldOut: 'Épuisé',
    buy: 'Ajouter au panier',
  },
  {
    language: 'sv-SE',
    currency: 'SEK',
    price: 'Pris:',
    cost: 'Nu',
    shipping: 'Frakt',
    soldOut: 'Slutsåld',
    buy: 'Lägg i varukorgen',
  },
];

/** Ways to write the price and, during a sale, the former price. */
const MARKUPS = {
  plain: (label, now, was) =>
    was ? `<p class="price"><del>${was}</del> <ins>${now}</ins></p>` : `<p class="price">${now}</p>`,
  named: (label, now, was) =>
    was
      ? `<div class="prices"><span class="old">${was}</span><span class="special">${now}</span></div>`
      : `<div class="prices"><span class="amount">${now}</span></div>`,
  table: (label, now, was) =>
    `<table><tr><th>${label}</th><td>${now}${was ? ` <s>${was}</s>` : ''}</td></tr></table>`,
  split: (label, now, was) =>
    `<div class="cost">${label} <b>${now.replace(/[.,]\d\d(?!\d)/, '<small>$&</small>')}</b>${was ? `<s>${was}</s>` : ''}</div>`,
};

/** Prices in cents, all dearer than the shop's other amounts. */
export const prices = fc.integer({ min: 10_000, max: 60_000 });

export const shops = fc.record({
  locale: fc.constantFrom(...LOCALES),
  markup: fc.constantFrom(...Object.keys(MARKUPS)),
  data: fc.subarray(['json-ld', 'meta', 'microdata']),
  hasExtra: fc.boolean(),
  cents: prices,
});

export const amountOf = (cents) => (cents / 100).toFixed(2);

function dataOf({ locale: { currency }, data, cents, statedCents = cents, soldOut, name = NAME }) {
  if (statedCents === null) return { head: '', body: '' };
  const price = amountOf(statedCents);
  const offer = {
    '@type': 'Offer',
    price,
    priceCurrency: currency,
    availability: soldOut ? 'OutOfStock' : 'InStock',
  };
  const head = [
    data.includes('json-ld') ? productData(offer, { name }) : '',
    data.includes('meta') ? `<meta property="og:price:amount" content="${price}">` : '',
  ];
  const body = data.includes('microdata')
    ? `<span itemscope itemtype="https://schema.org/Offer"><meta itemprop="price" content="${price}"></span>`
    : '';
  return { head: head.join(''), body };
}

/** The page of a shop. With `cents: null` it has no price. */
export function pageOf(shop) {
  const {
    locale,
    markup,
    cents,
    wasCents,
    soldOut,
    hasExtra,
    isRelabelled,
    notice = '',
    name = NAME,
    otherCents = 0,
  } = shop;
  const format = new Intl.NumberFormat(locale.language, { style: 'currency', currency: locale.currency });
  const money = (value) => format.format(value / 100);
  const label = isRelabelled ? locale.cost : locale.price;
  const { head, body } = dataOf(shop);
  const cards = ['Brack Toaster', 'Tea Caddy', 'Milk Jug'].map((other, at) =>
    card(other, money(3100 + at * 1000 + otherCents)),
  );
  return `<!doctype html><html lang="${locale.language}"><head><meta charset="utf-8"><title>${name} | Larkspur</title>${head}</head><body>
    <header class="top"><a href="/">Larkspur</a></header>
    <div class="product"><h1 class="name">${name}</h1>${notice}
      <div class="box">${body}${cents === null ? '' : MARKUPS[markup](label, money(cents), wasCents && money(wasCents))}
        <p class="note">${locale.shipping} ${money(495)}</p>
        ${soldOut ? `<p>${locale.soldOut}</p>` : `<button>${locale.buy}</button>`}
        ${hasExtra ? `<p class="extra">Descaler <span class="price">${money(7000 + otherCents)}</span></p>` : ''}
      </div></div>
    <div class="more">${cards.join('')}</div></body></html>`;
}

/** Changes to any page's markup. */
export const REDESIGNS = {
  'classes renamed': (page) =>
    page.replace(/class="([^"]*)"/g, (_, name) => `class="c-${name.split('').reverse().join('')}"`),
  'classes dropped': (page) => page.replace(/ class="[^"]*"/g, ''),
  'wrappers added': (page) => page.replace(/<div\b/g, '<div><div').replace(/<\/div>/g, '</div></div>'),
  'tags changed': (page) => page.replace(/<(\/?)div\b/g, '<$1section').replace(/<(\/?)(?:p|h1)\b/g, '<$1div'),
  'table to blocks': (page) => page.replace(/<(\/?)(?:table|tr|th|td)\b/g, '<$1div'),
};

/** Reads a page with a recipe that has been stored. */
export function reread(page, recipe, url = ADDRESS) {
  const verdict = read(served(page, url), JSON.parse(JSON.stringify(recipe)));
  return { ...verdict, ...verdict.records?.[0] };
}

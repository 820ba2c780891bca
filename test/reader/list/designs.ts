import { each, html } from './pages.ts';

const link = ({ slug, name }, visit) => `<a href="/p/${slug}?utm_campaign=${visit}">${name}</a>`;
const price = ({ amount, was }) => (was ? `<s>$${was}</s> <b>$${amount}</b>` : `$${amount}`);

function table(headers, order) {
  return (goods, visit) => {
    const row = (good) => [
      link(good, visit),
      `$${good.shipping}`,
      price(good),
      `${good.slug.length} in stock`,
    ];
    const head = headers ? `<tr>${each((column) => `<th>${headers[column]}`, order)}</tr>` : '';
    return `<table class="list">${head}${each((good) => `<tr>${each((column) => `<td>${row(good)[column]}`, order)}</tr>`, goods)}</table>`;
  };
}

const DESIGNS = {
  table: table(['Product', 'Shipping', 'Price', 'Stock'], [0, 1, 2, 3]),
  'table, columns swapped': table(['Product', 'Shipping', 'Price', 'Stock'], [0, 2, 1, 3]),
  'table, labels renamed': table(['Item', 'Postage', 'Our price', 'Availability'], [3, 0, 1, 2]),
  'table, no headers': table(undefined, [0, 2, 3]),
  'table, no headers, columns swapped': table(undefined, [3, 2, 0]),
  cards: (goods, visit) =>
    `<ul class="grid">${each((good) => `<li class="card"><h3>${link(good, visit)}</h3><p class="price">${price(good)}</p><p class="note">Shipping $${good.shipping}</p></li>`, goods)}</ul>`,
  'cards with generated classes': (goods, visit) =>
    `<div class="css-${visit}a1">${each((good) => `<div class="css-${visit}b2"><div class="css-${visit}c3">${price(good)}</div><div class="css-${visit}d4">${link(good, visit)}</div></div>`, goods)}</div>`,
  'cards with instalments': (goods, visit) =>
    `<section class="results">${each((good) => `<article><div><div class="pay">$${(good.amount / 3).toFixed(2)}/month</div></div><h2>${link(good, visit)}</h2><div><span class="amount">${price(good)}</span></div></article>`, goods)}</section>`,
  'app state': (goods) =>
    `<script id="state" type="application/json">${JSON.stringify({ currency: 'USD', items: goods.map(({ name, slug, amount, was, shipping }) => ({ name, url: `/p/${slug}`, shippingCost: shipping, price: amount, oldPrice: was })) })}</script>`,
};

export const DESIGN_NAMES = Object.keys(DESIGNS);

/** One catalogue in one of several designs. `visit` stands for all that changes from one request to the next. */
export const render = (design, goods, visit = 1) =>
  html(`<p>Offer ${visit}: save $${visit}5 today</p>${DESIGNS[design](goods, visit)}`);

const MAKERS = ['Alder', 'Birch', 'Cedar', 'Dunlin', 'Egret', 'Finch', 'Gannet', 'Heron'];
const THINGS = ['Steel Kettle', 'Wide Toaster', 'Stand Mixer', 'Burr Grinder', 'Hand Blender', 'Rice Cooker'];

export function good(number, cents = 2000 + number * 137) {
  const name = `${MAKERS[number % 8]} ${THINGS[Math.floor(number / 8) % 6]}${number < 48 ? '' : ' Plus'}`;
  return {
    name,
    slug: name.toLowerCase().replaceAll(' ', '-'),
    amount: (cents / 100).toFixed(2),
    shipping: `${3 + (number % 5)}.45`,
  };
}

export const catalogue = (count, from = 0) => Array.from({ length: count }, (_, n) => good(from + n));

import { learn as learnPage, read } from '../../../src/index.ts';

export const ADDRESS = 'https://shop.example/kitchen';

export const GOODS = [
  { name: 'Alder Kettle 1.7 L', slug: 'alder-kettle-17', amount: '34.99' },
  { name: 'Birch Two-Slot Toaster', slug: 'birch-two-slot-toaster', amount: '27.50' },
  { name: 'Club Sandwich Press', slug: 'club-sandwich-press', amount: '41.25' },
  { name: 'Dunlin Stand Mixer', slug: 'dunlin-stand-mixer', amount: '1249.00' },
  { name: 'Egret Coffee Grinder', slug: 'egret-coffee-grinder', amount: '58.10' },
  { name: 'Finch Hand Blender', slug: 'finch-hand-blender', amount: '19.95' },
];

export const EXPECTED = GOODS.map(({ name, amount }) => [name, amount]);

export const each = (render, goods = GOODS) => goods.map(render).join('\n');

export const html = (main, { title = 'Kitchen', head = '' } = {}) => `<!doctype html>
<html lang="en-US"><head><meta charset="utf-8"><title>${title}</title>${head}</head><body>
<nav><ul><li><a href="/a">Gifts under $25</a></li><li><a href="/b">Gifts under $50</a></li></ul></nav>
<main><h1>${title}</h1>${main}</main>
<footer>Free delivery over $60</footer></body></html>`;

export const card = ({ name, slug, amount }, price = `<span class="price">$${amount}</span>`) =>
  `<li class="card"><a href="/p/${slug}"><img src="/i/${slug}.jpg" alt=""></a>
   <h3 class="card-title"><a href="/p/${slug}">${name}</a></h3><div class="buy">${price}</div></li>`;

export const grid = (goods = GOODS, render = (good) => card(good)) =>
  `<ul class="grid">${each(render, goods)}</ul>`;

const pageOf = (text, page) => ({ body: Buffer.from(text), url: ADDRESS, ...page });

export const learn = (text, { hints, ...page } = {}) => learnPage(pageOf(text, page), 'list', hints);

/** The recipe goes through JSON, as it does when it is stored. */
export const judge = (text, recipe, page = {}) =>
  read(pageOf(text, page), JSON.parse(JSON.stringify(recipe)));

export const pairs = ({ records = [] }) => records.map(({ name, amount }) => [name, amount]);

import { learn } from '../../../src/index.ts';

export const ADDRESS = 'https://larkspur.example/p/orla-kettle';
export const NAME = 'Orla Kettle 1.7 L';

export function served(text, url = ADDRESS) {
  return { body: new TextEncoder().encode(text), url };
}

export function jsonLd(data) {
  return `<script type="application/ld+json">${JSON.stringify(data)}</script>`;
}

export function productData(offers, more = {}) {
  return jsonLd({ '@context': 'https://schema.org', '@type': 'Product', name: NAME, offers, ...more });
}

export function card(name, price) {
  const link = `/p/${name.toLowerCase().replaceAll(' ', '-')}`;
  return `<div class="tile"><a href="${link}"><img src="${link}.jpg"></a><a href="${link}">${name}</a><span class="price">${price}</span></div>`;
}

/** A shop's page around `box`, which follows the product's name. */
export function shopPage(
  box,
  { head = '', name = NAME, language = 'en', button = '<button>Add to cart</button>' } = {},
) {
  return `<!doctype html><html lang="${language}"><head><meta charset="utf-8"><title>${name} | Larkspur</title>${head}</head><body>
    <header><a href="/">Larkspur</a><p>Free delivery over $40</p><a href="/cart">Cart <span class="price">$0.00</span></a></header>
    <div class="product"><h1>${name}</h1><div class="buy-box">${box}${button}</div><p>Boils quietly and pours cleanly.</p></div>
    <div class="more"><p>More for the kitchen</p>${card('Brack Toaster', '$31.00')}${card('Tea Caddy', '$8.25')}${card('Milk Jug', '$12.75')}</div>
    <footer><p>Gift cards from $10</p></footer></body></html>`;
}

export function learnt(text, { url, fields } = {}) {
  const learned = learn(served(text, url), 'price', { fields });
  if (learned.status !== 'ok') throw new Error(learned.reason);
  return { ...learned, offer: learned.records[0] };
}

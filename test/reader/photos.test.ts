import { expect, test } from 'vitest';
import { learn } from '../../src/index.ts';

const url = 'https://shop.example/kettles/';
const imagesIn = (html: string, kind: 'price' | 'list') =>
  learn({ url, body: Buffer.from(`<!doctype html><html lang="en-US">${html}`) }, kind).records.map((record) =>
    (record as { image?: string }).image?.replace(url, ''),
  );
const data = (image: unknown) =>
  `<script type="application/ld+json">${JSON.stringify({ '@type': 'Product', name: 'Fieldfare K2 Kettle', image, offers: { '@type': 'Offer', price: '31.00', priceCurrency: 'USD' } })}</script>`;

test.each([
  ['an image object with a name', data({ '@type': 'ImageObject', name: 'Front', url: 'k2.jpg' }), 'k2.jpg'],
  ['a stand-in in its data', `${data('no-image.gif')}<meta property="og:image" content="k2.jpg">`, 'k2.jpg'],
  [
    "the shop's logo as its card",
    '<meta property="og:image" content="logo_400.png"><img src="k2.jpg" alt="Fieldfare K2 Kettle">',
    'k2.jpg',
  ],
  [
    'a near model first',
    '<img src="pro.jpg" alt="Fieldfare K2 Pro Kettle"><img src="k2.jpg" alt="Fieldfare K2 Kettle">',
    'k2.jpg',
  ],
  ['only other products', '<img src="toaster.jpg" alt="Fieldfare T2 Toaster">', undefined],
  ['only a near model', '<img src="pro.jpg" alt="Fieldfare K2 Pro Kettle">', undefined],
])('the photo of a product page with %s', (_, markup, expected) => {
  const page = `<title>Fieldfare K2 Kettle</title>${markup}<h1>Fieldfare K2 Kettle</h1><p class="price">$31.00</p><button>Add to cart</button>`;
  expect(imagesIn(page, 'price')).toEqual([expected]);
});

test.each([
  ['<img src="data:image/gif;base64,R0lG" data-lazy-src="N.jpg">', 'N.jpg'],
  ['<img src="loading.svg" data-srcset="N.jpg 200w, N-big.jpg 800w">', 'N.jpg'],
  ['<img data-src="N_{width}x.jpg">', 'N_360x.jpg'],
  ['<img src="new.png" alt="Just arrived"><img src="N.gif" alt="Fieldfare Kettle KN">', 'N.gif'],
  ['<img src="flag.png" width="18" height="12"><img src="N.jpg" width="44" height="60">', 'N.jpg'],
  ['<img src="place-holder.jpg">', undefined],
])('the photo of a list item with %s', (markup, expected) => {
  const numbers = ['11', '12', '13', '14'];
  const items = numbers.map((number) =>
    `<li class="item">${markup}<a href="/item/N">Fieldfare Kettle KN</a> <span class="price">$N.00</span></li>`.replaceAll(
      'N',
      number,
    ),
  );
  expect(imagesIn(`<title>Kettles</title><ul>${items.join('')}</ul>`, 'list')).toEqual(
    numbers.map((number) => expected?.replace('N', number)),
  );
});

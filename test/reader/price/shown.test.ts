import { describe, expect, it } from 'vitest';
import { learn, UNSURE } from '../../../src/index.ts';
import { card, served, learnt, NAME, shopPage } from './pages.ts';

describe('the price among other amounts', () => {
  it.each([
    ['struck through', '<s>$59.00</s> <b>$44.50</b>'],
    ['struck through, and second', '<b>$44.50</b> <span style="text-decoration: line-through">$59.00</span>'],
    ['unmarked and higher', '<span>$59.00</span> <span>$44.50</span>'],
    ['was and now in one text', '<p>Was $59.00 Now $44.50</p>'],
    ['a recommended price', '<p>RRP: $59.00</p><p>$44.50</p>'],
    ['a saving first', '<p>Save $14.50</p><p>$44.50</p>'],
    ['a saving after', '<p>$44.50 Save $14.50 (25%)</p>'],
    ['an amount off', '<p><b>$5 off</b> this week</p><p>$44.50</p>'],
    ['a percentage saved', '<p><span>Save 25%</span> <span>$44.50</span></p><p>Gift wrap $3.00</p>'],
    ['a minus sign', '<span>-$14.50</span> <span>$44.50</span>'],
    ['instalments', '<p>4 payments of $11.13</p><p>$44.50</p>'],
    ['a monthly rate', '<p class="price">$3.71<small>/mo</small></p><p>or $44.50</p>'],
    ['a monthly rate with a caption', '<div><div>$3.71</div><div>per month</div></div><div>$44.50</div>'],
    ['a price per kilo', '<p class="price">$8.90 / kg</p><p>$44.50</p>'],
    ['a price per 100 ml', '<p>($2.62/100 ml)</p><p>$44.50</p>'],
    ['shipping', '<p>Shipping: $4.95</p><p>$44.50</p>'],
    ['free shipping above it', '<div><p>Free shipping</p><p>$44.50</p></div><p>Descaler $6.00</p>'],
    ['a members’ price', '<p>Member price $39.00</p><p>Non-member price $44.50</p>'],
    [
      'a members’ price beside the regular one',
      '<p>Club price: <b>$39.00</b></p><p>Regular price: <b>$44.50</b></p>',
    ],
    ['a coupon', '<p>$40.05 with code TEA10</p><p>$44.50</p>'],
    [
      'a subscription',
      '<label>Subscribe and save <b>$37.80</b></label><label>One-time purchase <b>$44.50</b></label>',
    ],
    ['bulk prices', '<table><tr><td>10+</td><td>$38.00</td></tr><tr><td>1</td><td>$44.50</td></tr></table>'],
    ['tax, labelled after', '<p>$37.08 ex VAT $44.50 inc VAT</p>'],
    ['tax, labelled before', '<p>Inc VAT $44.50 Ex VAT $37.08</p>'],
    ['a used one', '<p>Used from $21.00</p><p>New: $44.50</p>'],
    ['an extra after it', '<p>$44.50</p><p>$9.00 spare lid</p>'],
    [
      'a sale told twice',
      '<p class="price"><del>$59.00</del><span>Original price was: $59.00.</span><ins>$44.50</ins><span>Current price is: $44.50.</span></p>',
    ],
    ['a lowest price', '<p><span>As low as</span> <span>$44.50</span></p><p>Spare lid $9.00</p>'],
    ['a warranty', '<label>2-year warranty $7.99</label><p>$44.50</p>'],
    ['a range', '<p>$44.50 - $52.00</p>'],
    [
      'labels in a table',
      '<table><tr><td>List price</td><td>$59.00</td></tr><tr><td>Price</td><td>$44.50</td></tr><tr><td>You save</td><td>$14.50</td></tr></table>',
    ],
    ['labels in a definition list', '<dl><dt>Delivery</dt><dd>$4.95</dd><dt>Price</dt><dd>$44.50</dd></dl>'],
    ['a hidden variant', '<p class="price" hidden>$49.50</p><p class="price">$44.50</p>'],
    [
      'labels for screen readers',
      '<span class="sr-only">Regular price</span><s>$59.00</s><span class="sr-only">Sale price</span><span>$44.50</span>',
    ],
    [
      'a teaser for another product',
      '<div><a href="/p/filter"><img src="f.jpg">Spare filter</a> <b class="price">$5.00</b></div><p>$44.50</p>',
    ],
    ['a rating before it', '<span>4.5</span><span><span>$</span><span>44.50</span></span>'],
    ['a name for the former price', '<p class="price-old">$59.00</p><p>Only today!</p><p>$44.50</p>'],
  ])('%s', (_, box) => {
    expect(learnt(shopPage(box)).offer.amount).toBe('44.50');
  });

  it.each([
    [
      'de',
      '<p>UVP 59,00 €</p><p>Sie sparen 14,50 €</p><p>44,50 €</p><p>inkl. MwSt., zzgl. 4,95 € Versand</p>',
    ],
    ['de', '<p>Grundpreis: 8,90 €</p><p>44,50 € inkl. MwSt. zzgl. Versand</p><p>zzgl. 0,25 € Pfand</p>'],
    ['fr', '<p>37,08 € HT</p><p>44,50 € TTC</p><p>dont 0,30 € d’éco-participation</p>'],
    ['es', '<p>3 cuotas de 14,83 €</p><p>Antes 59,00 €</p><p>44,50 €</p>'],
    ['it', '<p>Risparmi 14,50 €</p><p>44,50 €</p><p>Spedizione 4,95 €</p>'],
    ['nl', '<p>Adviesprijs € 59,-</p><p>€ 44,50</p>'],
    ['pl', '<p>Najniższa cena z 30 dni: 41,00 €</p><p>44,50 €</p>'],
  ])('in %s: %s', (language, box) => {
    expect(learnt(shopPage(box, { language })).offer).toMatchObject({ amount: '44.50', currency: 'EUR' });
  });

  it('reads strike-through from a style sheet', () => {
    const head = '<style>.k3{text-decoration:line-through}</style>';
    const { offer } = learnt(
      shopPage('<p class="k3">$59.00</p><p>While stocks last</p><p>$44.50</p>', { head }),
    );
    expect(offer).toMatchObject({ amount: '44.50', listPrice: '59.00' });
  });

  it.each([
    '<p>$44.50 / m²</p>',
    '<p>$44.50 ex VAT</p>',
    '<p>Regular price $44.50</p>',
    '<p>From $44.50</p>',
  ])('takes %s when the page has no other', (box) => {
    expect(learnt(shopPage(box)).offer.amount).toBe('44.50');
  });
});

describe('a price in several elements', () => {
  it.each([
    ['<span>$</span><span>1,299</span><sup>95</sup>', '1299.95'],
    ['<span>$<b>44</b><span>.</span><small>50</small></span>', '44.50'],
    ['<div><div>44,</div><div>50</div><div>€</div></div>', '44.50'],
    ['<p>1 019€<sup>95</sup></p>', '1019.95'],
    ['<p>44<sup>€50</sup></p>', '44.50'],
    ['<p><span>44</span><span>€</span><span>50</span></p>', '44.50'],
    ['<p>CHF <span>44</span><span>.–</span></p>', '44.00'],
    ['<p>$<!-- -->44<!-- -->.<!-- -->50</p>', '44.50'],
    ['<div><span>R$ 4.999</span></div><span>12x <span>R$</span> 480,49</span>', '4999.00'],
    ['<p class="price">44<sup>50</sup></p>', '44.50'],
    ['<div><b>$44</b> <a href="#reviews">12 reviews</a></div>', '44.00'],
    ['<div><b>$44</b> <span>12</span> <span>reviews</span></div>', '44.00'],
  ])('%s', (box, amount) => {
    expect(learnt(shopPage(box)).offer.amount).toBe(amount);
  });
});

describe('the currency', () => {
  it.each([
    ['https://shop.example.com.au/p/1', 'en', '<p>$44.50</p>', 'AUD'],
    ['https://shop.example/en-nz/p/1', 'en', '<p>$44.50</p>', 'NZD'],
    ['https://shop.example/p/1', 'es-MX', '<p>$44.50</p>', 'MXN'],
    ['https://shop.example/p/1', 'en-US', '<p>$44.50</p><p>All prices are in CAD</p>', 'CAD'],
    ['https://shop.example/p/1', 'en', '<p>$44.50</p><p>Prices are shown in Australian dollars.</p>', 'AUD'],
    [
      'https://shop.example/p/1',
      'en',
      '<p>$44.50</p><script>Shopify.currency = {"active":"SGD"}</script>',
      'SGD',
    ],
    ['https://shop.example.ca/p/1', 'en', '<p>US$44.50</p>', 'USD'],
    ['https://shop.example/p/1', 'nb', '<p>kr 449,-</p>', 'NOK'],
    ['https://shop.example.dk/p/1', 'en', '<p>449,00 kr.</p>', 'DKK'],
    ['https://shop.example/p/1', 'zh-CN', '<p>¥449</p>', 'CNY'],
    ['https://shop.example/p/1', 'ar-KW', '<p>١٢٫٥٠٠ د.ك</p>', 'KWD'],
  ])('at %s in %s: %s', (url, language, box, currency) => {
    expect(learnt(shopPage(box, { language }), { url }).offer.currency).toBe(currency);
  });
});

describe('stock', () => {
  it.each([
    ['<p>$44.50</p><p>In stock</p><button>Add to cart</button>', 'in_stock'],
    ['<p>$44.50</p><p>Sold out</p><button disabled>Add to cart</button>', 'out_of_stock'],
    ['<p>$44.50</p><p>Derzeit nicht lieferbar</p>', 'out_of_stock'],
    ['<p>$44.50</p><button>Pre-order now</button>', 'preorder'],
    ['<p>$44.50</p><p hidden>Sold out</p><input type="submit" value="Add to basket">', 'in_stock'],
    ['<p>$44.50</p><label>Red: sold out</label><button>Add to cart</button>', 'in_stock'],
    ['<p>$44.50</p>', null],
  ])('%s', (box, availability) => {
    expect(learnt(shopPage(box, { button: '' })).offer.availability).toBe(availability);
  });

  it('gives no amount for a product that is sold out and shows none', () => {
    const { offer } = learnt(shopPage('<p>Currently unavailable</p>', { button: '' }));
    expect(offer).toMatchObject({ name: NAME, amount: null, availability: 'out_of_stock' });
  });
});

describe('what is told about a price', () => {
  it('places the values and the runners-up in the source', () => {
    const page = shopPage('<s>$59.00</s> <b>Now $44.50</b><p>In stock</p>');
    const { places, runnersUp, support, confidence } = learnt(page);
    const texts = Object.fromEntries(places.map(({ field, start, end }) => [field, page.slice(start, end)]));
    expect(texts).toEqual({
      amount: '$44.50',
      name: `<h1>${NAME}</h1>`,
      listPrice: '$59.00',
      availability: '<p>In stock</p>',
    });
    const former = runnersUp.find(({ value }) => value === '59.00');
    expect(page.slice(former.place.start, former.place.end)).toBe('$59.00');
    expect(runnersUp.find(({ value }) => value === '8.25').context).toBe('Tea Caddy $8.25');
    expect(support).toBe(1);
    expect(confidence).toBeGreaterThan(UNSURE);
  });

  it('is unsure of a page that is one list of prices', () => {
    const rows = [11, 12, 13, 14, 15, 16].map(
      (price) => `<li>Kettle, size ${price} <b>$${price}.50</b></li>`,
    );
    expect(learnt(shopPage(`<ul>${rows.join('')}</ul>`)).confidence).toBeLessThan(UNSURE);
  });
});

describe('pages with no product', () => {
  it.each([
    [
      'an article',
      '<h1>Kettles get dearer</h1><p>A good kettle that was sold for $30 a year ago now costs about $44.50, the makers say.</p>',
    ],
    ['a remark', '<title>Notes</title><p>We once paid $31.00 for it, or was it $35.00?</p>'],
    ['a headline', '<h1>Maker fined $4.5 million</h1><p>The court ruled on Monday.</p>'],
    ['a category', `<h1>Kettles</h1>${card('Tarn Kettle', '$44.50')}${card('Brack Kettle', '$31.00')}`],
    ['a product with no price', shopPage('')],
    ['an empty shell', '<div id="app"></div>'],
  ])('%s', (_, page) => {
    expect(learn(served(page), 'price').status).toBe('empty');
  });
});

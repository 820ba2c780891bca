import { describe, expect, test } from 'vitest';
import { UNSURE } from '../../../src/index.ts';
import { each, EXPECTED, GOODS, html, judge, learn, pairs } from './pages.ts';

const json = (value) => [JSON.stringify(value), 'application/json'];
const rss = (render) => [
  `<?xml version="1.0"?><rss xmlns:g="urn:g"><channel><title>Deals</title>${each((good) => `<item>${render(good)}<link>https://shop.example/p/${good.slug}</link></item>`)}</channel></rss>`,
  'application/rss+xml',
];
const csv = (header, render) => [`${header}\r\n${GOODS.map(render).join('\r\n')}\r\n`, 'text/csv'];
const script = (attributes, text) => [
  html('<div id="app"></div>', { head: `<script ${attributes}>${text}</script>` }),
  'text/html',
];
const cents = (amount) => Math.round(amount * 100);

const FORMS = {
  'a JSON array': json(
    GOODS.map(({ name, amount }, id) => ({
      id,
      title: name,
      rating: 4.5,
      price: Number(amount),
      list_price: amount * 2,
    })),
  ),
  'JSON with prices in variants': json({
    products: GOODS.map(({ name, slug, amount }) => ({
      title: name,
      handle: slug,
      body_html: '<p>Worth $999</p>',
      vendor: 'Acme',
      variants: [{ title: 'Default', price: amount, compare_at_price: '2000.00', available: true }],
    })),
  }),
  'JSON edges and nodes': json({
    data: {
      search: {
        edges: GOODS.map(({ name, amount }) => ({
          cursor: 'abc',
          node: {
            name,
            priceRange: {
              minVariantPrice: { amount, currencyCode: 'EUR' },
              maxVariantPrice: { amount: '3000.0', currencyCode: 'EUR' },
            },
          },
        })),
      },
    },
  }),
  'JSON in cents': json({
    results: GOODS.map(({ name, amount }) => ({
      name,
      price: { centAmount: cents(amount), currencyCode: 'EUR' },
    })),
  }),
  'JSON that states its decimals': json(
    GOODS.map(({ name, amount }) => ({
      name,
      prices: { price: String(cents(amount)), currency_code: 'EUR', currency_minor_unit: 2 },
    })),
  ),
  'JSON with a written price beside the cents': json({
    currency: 'USD',
    items: GOODS.map(({ name, amount }) => ({ name, price: cents(amount), priceText: `$${amount}` })),
  }),
  'JSON with a sale price on some': json(
    GOODS.map(({ name, amount }, n) =>
      n % 2 ? { name, price: amount * 2, sale_price: amount } : { name, price: amount, sale_price: 0 },
    ),
  ),
  'JSON with a longer run of filters': json({
    facets: Array.from({ length: 12 }, (_, n) => ({ label: `Under $${n + 1}0`, count: n })),
    hits: GOODS.map(({ name, amount }) => ({ name, price: amount })),
  }),
  'JSON Feed': json({
    version: 'https://jsonfeed.org/version/1.1',
    items: GOODS.map(({ name, slug, amount }) => ({ id: slug, title: `${name} for $${amount}` })),
  }),
  'RSS with prices in titles': rss(({ name, amount }) => `<title>${name} - $${amount} (was $2,000)</title>`),
  'RSS with prices in descriptions': rss(
    ({ name, amount }) =>
      `<title>${name}</title><description><![CDATA[<s>$2,000</s> <b>$${amount}</b> at our shop]]></description>`,
  ),
  'a merchant feed': rss(
    ({ name, amount }) =>
      `<g:title>${name}</g:title><g:price>2000.00 USD</g:price><g:sale_price>${amount} USD</g:sale_price><g:shipping><g:price>4.00 USD</g:price></g:shipping>`,
  ),
  Atom: [
    `<feed xmlns="http://www.w3.org/2005/Atom">${each(({ name, slug, amount }) => `<entry><title type="text">$${amount} ${name}</title><link href="https://shop.example/p/${slug}"/></entry>`)}</feed>`,
    'application/atom+xml',
  ],
  'XML attributes': [
    `<?xml version="1.0"?><stock>${each(({ name, amount }) => `<part name="${name}" price="${amount}"/>`)}</stock>`,
    'text/xml',
  ],
  'a JSON-LD item list': script(
    'type="application/ld+json"',
    JSON.stringify({
      '@type': 'ItemList',
      itemListElement: GOODS.map(({ name, amount }, position) => ({
        '@type': 'ListItem',
        position,
        item: { '@type': 'Product', name, offers: { price: amount, priceCurrency: 'USD' } },
      })),
    }),
  ),
  'a JSON-LD block for each item': [
    html(
      each(
        ({ name, amount }) =>
          `<script type="application/ld+json">${JSON.stringify({ '@type': 'Product', name, offers: { price: amount } })}</script>`,
      ),
    ),
    'text/html',
  ],
  'app state': script(
    '',
    `window.state = ${JSON.stringify({ list: { products: GOODS.map(({ name, amount }) => ({ displayName: name, pricing: { current: amount, was: 2000 } })) } })};`,
  ),
  CSV: csv('SKU,Product,Qty,Price', ({ name, amount }, n) => `A${n},${name},${n},${amount}`),
  'CSV from a German spreadsheet': csv(
    'Preisliste 2026;;\r\n;;\r\nArt.-Nr.;Bezeichnung;Preis (€)',
    ({ name, amount }, n) =>
      `${n}0;${name};${Number(amount).toLocaleString('de', { minimumFractionDigits: 2 })}`,
  ),
  'CSV with no header': [
    each(
      ({ name, amount }) => `${name},"$${Number(amount).toLocaleString('en', { minimumFractionDigits: 2 })}"`,
    ),
    'text/csv',
  ],
  'CSV with categories and a sum': [
    `Item\tCost price\tUnit price\nKitchen\t\t\n${each(({ name, amount }) => `${name}\t1.50\t${amount}`)}\nTotal\t9\t1430.79`,
    'text/csv',
  ],
};

describe('lists in data', () => {
  test.each(Object.entries(FORMS))('%s', (_, [text, contentType]) => {
    const learned = learn(text, { contentType });
    expect(pairs(learned)).toEqual(EXPECTED);
    const again = judge(text, learned.recipe, { contentType });
    expect([again.status, again.records]).toEqual(['ok', learned.records]);
  });

  test('give the other fields that their keys name, the places and the next page', () => {
    const items = GOODS.map(({ name, slug, amount }) => ({
      name,
      url: `/p/${slug}`,
      price: amount,
      inStock: false,
      brand: { name: 'Acme' },
      ean: '4006381333931',
    }));
    const [text, contentType] = json({ currency: 'CHF', items, links: { next: '/api?page=2' } });
    const { records, places, nextUrl } = learn(text, { contentType });
    expect(records[0]).toMatchObject({
      currency: 'CHF',
      availability: 'out_of_stock',
      brand: 'Acme',
      gtin: '4006381333931',
      url: 'https://shop.example/p/alder-kettle-17',
    });
    expect(text.slice(places[1].start, places[1].end)).toBe('"34.99"');
    expect(nextUrl).toBe('https://shop.example/api?page=2');
  });

  test('are not trusted when their prices may be in cents', () => {
    const [text, contentType] = json(GOODS.map(({ name }, n) => ({ name, price: 1999 + n * 500 })));
    expect(learn(text, { contentType }).confidence).toBeLessThan(UNSURE);
  });

  test('take a JSONPath to the price', () => {
    const [text, contentType] = json(GOODS.map(({ name, amount }) => ({ n: name, a: 7, b: Number(amount) })));
    const hints = { fields: { amount: { by: 'jsonpath', path: '$[*].b' } } };
    expect(pairs(learn(text, { contentType, hints }))).toEqual(EXPECTED);
  });

  test('in a CSV file read a comma as its column does', () => {
    const text = 'Name;Price\nWood screw;0,125\nCoach bolt;1,250\nWing nut;0,5';
    expect(learn(text, { contentType: 'text/csv' }).records.map(({ amount }) => amount)).toEqual([
      '0.125',
      '1.25',
      '0.50',
    ]);
  });

  test('in a CSV file take a bare number only where it is plainly one', () => {
    const text =
      'Name,Price\nWood screw,1.2495E+03\nCoach bolt,Call 555 0100\nWing nut,2.50-3.00\nEye bolt,-4.00';
    expect(learn(text, { contentType: 'text/csv' }).records.map(({ amount }) => amount)).toEqual([
      '1249.50',
      null,
      '2.50',
      null,
    ]);
  });

  test('say so when a CSV file has no prices', () => {
    expect(learn('Town,Rainfall\nAyr,12\nEly,7', { contentType: 'text/csv' }).reason).toMatch(
      /no column of prices/,
    );
  });

  test.each([
    ['JSON', ...json({ items: GOODS.map(({ name, amount }) => ({ name, price: amount })) }), '{"items":[]}'],
    [
      'RSS',
      ...FORMS['RSS with prices in titles'],
      '<?xml version="1.0"?><rss><channel><title>Deals</title></channel></rss>',
    ],
    ['CSV', ...FORMS.CSV, 'SKU,Product,Qty,Price\r\n'],
  ])('are empty when they have no records: %s', (_, text, contentType, emptied) => {
    expect(judge(emptied, learn(text, { contentType }).recipe, { contentType }).status).toBe('empty');
  });
});

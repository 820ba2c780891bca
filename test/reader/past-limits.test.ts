import { expect, test } from 'vitest';
import { learn, read } from '../../src/index.ts';

const page = (html: string) => ({ body: Buffer.from(html), url: 'https://shop.example/p/x' });

test('a change past the end of a text that was cut is still a change', () => {
  const notice = (day: string) =>
    page(
      `<h1>Pool</h1><p id="notice">${'The pool is closed for repairs. '.repeat(80)}It opens on ${day}.</p>`,
    );
  const first = learn(notice('Monday'), 'value', { fields: { value: { by: 'css', selector: '#notice' } } });
  expect(read(notice('Monday'), first.recipe!).records).toEqual(first.records);
  const later = read(notice('Friday'), first.recipe!);
  expect(later.status).toBe('ok');
  expect(later.records).not.toEqual(first.records);
});

test('a variant past the most that are read is not taken to be sold out', () => {
  const product = (before: number) => {
    const sizes = [...Array.from({ length: before }, (_, at) => at + 1), 900];
    const hasVariant = sizes.map((size) => ({
      '@type': 'Product',
      sku: `CABLE-${size}`,
      name: `Heron Cable ${size} cm`,
      size: `${size} cm`,
      offers: { '@type': 'Offer', price: `${size + 4}.50`, priceCurrency: 'GBP' },
    }));
    const data = {
      '@context': 'https://schema.org',
      '@type': 'ProductGroup',
      name: 'Heron Cable',
      hasVariant,
    };
    return page(`<script type="application/ld+json">${JSON.stringify(data)}</script>
      <h1>Heron Cable</h1><p class="price">£5.50</p><button>Add to basket</button>`);
  };
  const first = learn(product(3), 'price', { variant: '900 cm' });
  expect(first.records).toMatchObject([{ amount: '904.50' }]);
  expect(read(product(300), first.recipe!).records).toMatchObject([{ amount: '904.50' }]);
  expect(read(product(600), first.recipe!)).toMatchObject({
    status: 'broken',
    reason: expect.stringMatching(/limit of 500/),
  });
});

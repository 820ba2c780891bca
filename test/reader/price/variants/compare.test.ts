import { expect, test } from 'vitest';
import { variantsDiffer } from '../../../../src/reader/price/variants/compare.ts';
import { learn } from '../../../../src/index.ts';
import { NAME, SIZES, SMALL, teaPage } from './shops.ts';

const offerOf = (html: string, variant: string) =>
  learn({ body: Buffer.from(html), url: 'https://shop.example/tea' }, 'price', { variant }).records[0];

/** What follows " – " is the variant that is held. */
const named = (name: string) => ({ name, variant: name.split(' – ')[1]?.split(' / ') });

test.each([
  ['Heron SSD – 1 TB', 'Heron SSD – 2 TB', true],
  ['Heron SSD – 2 TB', 'Heron SSD – 2000GB', false],
  ['Heron SSD – 2 TB / Black', 'Heron SSD – Schwarz / 2TB', false],
  ['Heron SSD – 2 TB / Black', 'Heron SSD 2TB weiß', true],
  ['Heron SSD – 2 TB / Black', 'Heron SSD 2TB', false],
  ['Heron SSD 2TB – Black', 'Heron SSD – 2 TB', false],
  ['Tern Tea 1kg', 'Tern Tea – 1000 g', false],
  ['Tern Tea 1kg', 'Tern Tea 500 g', true],
  ['Orla Shirt – Forest', 'Orla Shirt – Ocean', true],
  ['Orla Shirt – Light blue', 'Orla Shirt – Dark blue', true],
  ['Orla Shirt – M / Red', 'Orla Shirt – L / Red', true],
  ['Orla Shirt, size M', 'Orla Shirt - XL', true],
  ['Orla Boot – 42', 'Orla Boot – 43', true],
  ['The Estuary (Hardback)', 'The Estuary, Taschenbuch', true],
  ['The Estuary (Hardback)', 'The Estuary – Hardcover', false],
  ['Corvid Red 8TB 6Gb/s', 'Corvid Red 8TB, black', false],
])('%s and %s differ: %s', (one, other, expected) => {
  expect(variantsDiffer(named(one), named(other))).toBe(expected);
  expect(variantsDiffer(named(other), named(one))).toBe(expected);
});

test('a variant’s name does not keep the size that the page shows', () => {
  const html = teaPage('Shopify').replaceAll(NAME, 'Tern Rooibos 250g loose tea');
  expect(offerOf(html, '1 kg')).toMatchObject({ name: 'Tern Rooibos loose tea – 1 kg', variant: ['1 kg'] });
});

test('a barcode that all variants share is no one’s', () => {
  const sharing = SIZES.map((size) => ({ ...size, gtin: SMALL.gtin }));
  expect(offerOf(teaPage('Shopify'), '250 g')).toHaveProperty('gtin');
  expect(offerOf(teaPage('Shopify', sharing), '250 g')).not.toHaveProperty('gtin');
});

test.each([
  ['hasVariant', '27.75'],
  ['Shopify', '2775'],
] as const)('a variant’s own amount is marked in %s data', (form, written) => {
  const html = teaPage(form);
  const { places } = learn({ body: Buffer.from(html), url: 'https://shop.example/tea' }, 'price', {
    variant: '1 kg',
  });
  const { start, end } = places!.find(({ field }) => field === 'amount')!;
  expect(html.slice(start, end)).toBe(written);
});

import { expect, test } from 'vitest';
import { isSameSite } from '../../src/site.ts';
import { shortenName } from '../../src/tracker/elsewhere/queries.ts';
import { evidenceAmong, findVariantOf, isBeyondDoubt } from '../../src/tracker/products/matching.ts';

const [GTIN, OTHER_GTIN] = ['4006381333931', '9780306406157'];

test.each([
  [[{ name: 'Heron Phone 12' }], { name: 'Case for Heron Phone 12' }, undefined],
  [[{ name: 'Heron NAS Drive 8TB' }], { name: 'Heron NAS Drive 8TB for servers' }, 'name'],
  [[{ name: 'Ibis Shirt, red', mpn: 'IS-1000' }], { name: 'Ibis Shirt, blue', mpn: 'IS-1000' }, undefined],
  [[{ name: 'Ibis HX780', mpn: 'HX780' }], { name: 'Ibis HX780 XT', mpn: 'HX780' }, undefined],
  [[{ name: 'Disk', brand: 'HD', mpn: 'HD80EF' }], { name: 'Drive', brand: 'Heron', mpn: 'HD80-EF' }, 'mpn'],
  [
    [{ name: 'Disk', gtin: GTIN }, { name: 'Heron Quiet Disk' }],
    { name: 'Heron Quiet Disk', gtin: OTHER_GTIN },
    undefined,
  ],
  [[{ name: 'Disk 2TB' }, { name: 'Disk', gtin: GTIN }], { name: 'Disk 4TB', gtin: GTIN }, undefined],
  [[{ name: 'Ibis Fan', mpn: 'IF-1200B' }], { name: 'Ibis Quiet Case Fan (IF-1200B)' }, 'mpn'],
  [[{ name: 'Ibis Fan', mpn: 'IF-1200B' }], { name: 'Ibis Quiet Case Fan (IF-1200BX)' }, undefined],
  [[{ name: 'Ibis Fan', mpn: 'IF-1200B' }], { name: 'Grille for IF-1200B' }, undefined],
])('%j and %j', (own, other, evidence) => {
  expect(evidenceAmong(own, other)).toBe(evidence);
});

test.each([
  [{ name: 'Ibis Fan', mpn: 'IF-1200B' }, true],
  [{ name: 'Ibis Fan', mpn: '1200' }, false],
  [{ name: 'Ibis Fan IF-1200B', mpn: undefined }, false],
  [{ name: 'Ibis Fan Pro', mpn: 'IF-1200B' }, false],
  [{ name: 'Grille for Ibis Fan', mpn: 'IF-1200B' }, false],
])('whether the part number of %j is beyond doubt', (other, isSure) => {
  expect(isBeyondDoubt([{ name: 'Ibis Fan', mpn: other.mpn ?? 'IF-1200B' }], other, 'mpn')).toBe(isSure);
});

test.each([
  [{ name: 'Heron SSD', gtin: `0${GTIN}` }, 'small'],
  [{ name: 'Heron SSD 2000GB white', mpn: 'HS2' }, 'white'],
  [{ name: 'Heron SSD 2TB', mpn: 'HS2' }, undefined],
  [{ name: 'Heron SSD 1TB black', gtin: OTHER_GTIN }, undefined],
  [{ name: 'Heron SSD 4TB black' }, undefined],
])('the variant of %j is %s', (own, id) => {
  const variants = [
    { id: 'small', options: ['1 TB', 'Black'], gtin: GTIN },
    { id: 'black', options: ['2 TB', 'Black'], mpn: 'HS2' },
    { id: 'white', options: ['2 TB', 'White'], mpn: 'HS2' },
  ].map((variant) => ({ ...variant, amount: '1.00', availability: null }));
  expect(findVariantOf([own], variants)?.id).toBe(id);
});

test.each([
  ['Heron 990 PRO 2TB M.2 NVMe SSD', 'Heron 990 PRO'],
  ['Corvid® Core 7 7800X3D 8-Core Processor', 'Corvid Core 7 7800X3D'],
  ['Ternwing 2 x 16GB DDR5 Memory Kit', 'Ternwing DDR5'],
  ['Heron Tales Paperback Vol 18 (Reprint)', 'Heron Tales Paperback Vol 18'],
  ['Fieldfare Kettle – Red', 'Fieldfare Kettle'],
  ['Northgate Tower Charcoal Tempered Glass Case', 'Northgate Tower Charcoal'],
])('%s is searched for as %s', (name, terms) => {
  expect(shortenName(name)).toBe(terms);
});

test.each([
  ['https://search.shop.co.uk/', 'http://www.shop.co.uk/', true],
  ['https://other.co.uk/', 'https://shop.co.uk/', false],
  ['http://127.0.0.1:81/', 'http://127.0.0.1:82/', false],
])('whether %s and %s are one site', (one, other, isSame) => {
  expect(isSameSite(one, other)).toBe(isSame);
});

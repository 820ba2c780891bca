import { expect, test } from 'vitest';
import { diffStructure } from '../../src/reader/diff/diff.ts';
import { pageOf } from './hints/page.ts';

const diff = (before, after) => diffStructure(pageOf(before), pageOf(after));
const product = (price, extra = '') =>
  `<title>Kettle</title>${extra}<h1>Kettle</h1><div class="buy">${price}</div>`;
const table = (headers, rowCount = 2) =>
  `<table><tr><th>${headers.join('<th>')}${`<tr>${'<td>1'.repeat(headers.length)}`.repeat(rowCount)}</table>`;

test('new values, generated class names and bare wrappers are no change', () => {
  const before = product('<span class="price css-1a2b3c">£20.00</span>');
  expect(diff(before, product('<div><span class="price css-9z8y7x">£25.00</span></div>'))).toEqual([]);
});

test('follows a value to its new element, even if it changed', () => {
  expect(diff(product('<span class="price">£20.00</span>'), product('<b class="cost">£25.00</b>'))).toEqual([
    '“£25.00” moved from div.buy span.price to div.buy b.cost.',
  ]);
});

test('names what is gone', () => {
  const data =
    '<script type="application/ld+json">{"@type": "Product", "offers": {"@type": "Offer"}}</script>';
  expect(diff(product('<span class="price">£20.00</span>', data), product(''))).toEqual([
    "The page's JSON-LD no longer gives “product”, “offer”.",
    'div.buy span.price, which held “£20.00”, is gone.',
  ]);
});

test('tells of columns and rows', () => {
  expect(
    diff(table(['Name', 'Size', 'Price', 'Stock'], 48), table(['Item', 'Size', 'Stock', 'Price'], 3)).slice(
      0,
      4,
    ),
  ).toEqual([
    'The “Name” column is now called “Item”.',
    'The “Price” column moved from 3rd to 4th.',
    'The “Stock” column moved from 4th to 3rd.',
    'The table had 48 rows and now has 3.',
  ]);
  expect(diff('Name,Price\nA,1\nB,2', 'Name,Price,Tax\nA,1,0\nB,2,0')).toEqual([
    'There is a new column, “Tax”.',
  ]);
});

test('tells of fields in JSON', () => {
  expect(diff('{"items": [{"price": 5, "sku": "a"}]}', '{"items": [{"cost": {"now": 5}}]}')).toEqual([
    '“5” moved from $.items[*].price to $.items[*].cost.now.',
    '$.items[*].sku, which held “a”, is gone.',
  ]);
});

test('says only that a wall or another format came', () => {
  expect(diff(product('£20'), '<title>Access denied</title>')).toEqual([
    expect.stringContaining('bot check or a refusal'),
  ]);
  expect(diff(product('£20'), '{"price": 20}')).toEqual(['The page was HTML and is now JSON.']);
});

test('stays short when everything changed', () => {
  const page = (prefix) =>
    'abcdefghijklmnopqrst'
      .split('')
      .map((letter) => `<p class="${prefix}-${letter}">Text ${letter}</p>`)
      .join('');
  const changes = diff(page('old'), page('new'));
  expect(changes).toHaveLength(7);
  expect([changes[0], changes[6]]).toEqual([
    expect.stringContaining('20 of 20'),
    '…and 15 more changes of that sort.',
  ]);
});

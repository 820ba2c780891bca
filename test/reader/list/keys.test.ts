import { expect, test } from 'vitest';
import { lastingAddress } from '../../../src/reader/list/links.ts';
import { each, GOODS, grid, html, judge, learn } from './pages.ts';

test.each([
  [
    'https://www.shop.example/p/blue-steel-kettle/?utm_source=x&rnd=77#reviews',
    'shop.example/p/blue-steel-kettle',
  ],
  ['http://shop.example/p/20331/ref=sr_4?qid=1', 'shop.example/p/20331'],
  ['https://shop.example/p/blue-steel-kettle?variant=2&pos=9', 'shop.example/p/blue-steel-kettle?variant=2'],
  [
    'https://shop.example/item.php;jsessionid=AB12?cat=4&products_id=7&osCsid=9f',
    'shop.example/item.php?products_id=7',
  ],
  ['https://shop.example/quote?symbol=ABC&page=2', 'shop.example/quote?symbol=ABC'],
  ['https://shop.example/click?n=3&url=%2Fp%2F20331%3Fref%3Dad', 'shop.example/p/20331'],
  ['https://shop.example/#/item/7', 'shop.example#/item/7'],
  [`https://ads.example/count?a=${'x'.repeat(90)}`, undefined],
])('what lasts of %s', (link, expected) => {
  expect(lastingAddress(new URL(link))).toBe(expected);
});

const keysByAmount = ({ records }) => Object.fromEntries(records.map(({ amount, key }) => [amount, key]));

test('items of one name get keys of their own, whatever their order', () => {
  const list = (amounts) =>
    html(
      `<ul>${each((amount) => `<li><b>${amount < 30 ? 'Oak plank' : `Beam ${amount}`}</b> <i>$${amount}</i></li>`, amounts)}</ul>`,
    );
  const first = learn(list([12, 15, 40, 50, 60]));
  expect(new Set(first.records.map(({ key }) => key)).size).toBe(5);
  expect(keysByAmount(judge(list([60, 15, 50, 12, 40]), first.recipe))).toEqual(keysByAmount(first));
});

test('an item that is shown twice is one offer', () => {
  expect(learn(html(grid([...GOODS, GOODS[0]]))).records).toHaveLength(GOODS.length);
});

test('an article number outlasts a new name; a row number is none', () => {
  const page = { contentType: 'text/csv' };
  const numbered = (number) =>
    learn(`ID,Name,Price\n${each(({ name, amount }, n) => `${number(n)},${name},${amount}`)}`, page);
  expect(numbered((n) => `00${n}7`).records[1].key).toBe('code:17');
  expect(numbered((n) => n + 1).records[1].key).toBe('name:birch two-slot toaster');
});

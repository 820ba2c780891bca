import { describe, expect, test } from 'vitest';
import { learn, read } from '../../../src/index.ts';
import { pageOf } from '../hints/page.ts';
import { GONE, kettlePage, NAMED_LIKE_WALLS, TRIMMINGS, WALLS } from './examples.ts';

const served = (text) => pageOf(text, { url: 'https://harbour.example/p/kettle' });
const { recipe } = learn(served(kettlePage('')), 'price');
const headingRecipe = learn(served(kettlePage('')), 'value', {
  fields: { value: { by: 'css', selector: 'h1' } },
}).recipe;

describe.each(Object.entries(WALLS))('%s', (mention, walls) => {
  test.each(walls.map((wall, number) => [number, wall]))('wall %i blocks learning and reading', (_, wall) => {
    const blocked = { status: 'blocked', records: [], reason: expect.stringContaining(mention) };
    expect(learn(served(wall))).toMatchObject(blocked);
    expect(learn(served(wall), 'price')).toMatchObject(blocked);
    expect(read(served(wall), recipe)).toMatchObject(blocked);
    expect(read(served(wall), headingRecipe)).toMatchObject(blocked);
  });
});

describe.each(Object.entries(TRIMMINGS))('a real page with %s', (_, trimming) => {
  test('is read', () => {
    expect(learn(served(kettlePage(trimming))).records).toMatchObject([{ amount: '20.00' }]);
  });

  test('is broken, and not blocked, when its price is gone', () => {
    expect(
      read(served(kettlePage(trimming, '<h1>Kettle</h1><p>Steel, with a whistle.</p>')), recipe).status,
    ).toBe('broken');
  });
});

test.each(NAMED_LIKE_WALLS)('a product may be named like a wall: %s', (page) => {
  expect(learn(served(page), 'price').records).toMatchObject([{ amount: '20.00' }]);
});

test.each([
  '<title>Search</title><meta name="robots" content="noindex"><h1>We could not find any products</h1><p>Sorry, try again later.</p>',
  '<title>Guide</title><h1>Channel One</h1><p>Sorry, there are no programmes for this day. Check back later.</p>',
  '<title>Shop</title><meta name="robots" content="noindex"><div id="app">Loading…</div><script src="/captcha.js"></script>',
])('a page that has nothing is empty: %s', (page) => {
  expect(learn(served(page)).status).toBe('empty');
});

test('a sold-out product that will be back soon is sold out', () => {
  const page = served(
    kettlePage('', '<h1>Kettle</h1><p>Out of stock</p><p>We’ll be back soon with more.</p>'),
  );
  expect(learn(page, 'price').records).toMatchObject([{ availability: 'out_of_stock' }]);
});

test.each(['{"error": null, "level": 4.2}', '{"errors": 3, "level": 4.2}', '{"code": 404, "level": 4.2}'])(
  'data that only mentions errors is read: %s',
  (json) => {
    expect(
      learn(served(json), 'value', { fields: { value: { by: 'label', label: 'level' } } }).records,
    ).toEqual([{ level: 4.2 }]);
  },
);

test('a page that says it is gone is an error page, and no change of layout', () => {
  const reason = 'The site says that this page does not exist.';
  expect(learn(served(GONE))).toMatchObject({ status: 'blocked', reason });
  expect(read(served(GONE), recipe)).toMatchObject({ status: 'blocked', reason });
});

test.each([
  '<title>Harbour</title><h1>We are improving things</h1><p>The shop is down for maintenance. Come back for <b class="price">£5.00</b> off.</p>',
  '<title>Harbour</title><h2>You are now in line</h2><p>Tickets from <b class="price">£45.00</b></p>',
  '<title>Harbour</title><div><p>We and our partners use cookies.</p><button>Accept</button></div><div><p>Or read ad-free</p><b class="price">€2.99</b></div>',
  '<title>harbour.example is for sale</title><h1>harbour.example</h1><b class="price">$2,495</b><button>Buy now</button>',
])('no amount is learned from a wall: %s', (wall) => {
  expect(learn(served(wall), 'price')).toMatchObject({ status: 'blocked', records: [] });
});

test.each([
  '<title>Harbour</title><h4>Press the button to go on</h4><form action="/captcha"><button>Go on</button></form>',
  '<title></title><script src="/challenge.js"></script><body><noscript><h1>JavaScript is off</h1></noscript>',
  'Forbidden',
  'error code: 1020',
  '{"message": "Invalid API key"}',
])('a wall of few words is blocked: %s', (wall) => {
  expect(read(served(wall), recipe).status).toBe('blocked');
});

test.each([
  '<title>Harbour</title><h1>Check your email</h1><p>Enter the code that we sent you.</p><input name="code">',
  '<title>Harbour</title><h1>Samahani</h1><p>Duka letu limefungwa kwa muda mfupi.</p>',
])('a message in unknown words, where the product used to be, is blocked: %s', (message) => {
  expect(read(served(message), recipe).status).toBe('blocked');
});

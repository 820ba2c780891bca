import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { learn, read } from '../../src/index.ts';
import { decode } from '../../src/markup/index.ts';
import { DAY, HOUR } from '../../src/time-units.ts';
import { openWorld, startSite } from '../support/world.ts';

/** For encodings of one byte to a character. */
function encode(text: string, encoding = 'windows-1252') {
  const characters = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Uint8Array.from(text, (character) => characters.indexOf(character));
}

const shop = (name: string, price: string, footer = '') =>
  `<html><head><title>${name}</title></head><body><main><h1>${name}</h1><p class="price">${price}</p>
  <button>Add to basket</button></main><footer>${footer}</footer></body></html>`;
const url = 'https://shop.example/item';
const AS_UTF_8 = 'text/html; charset=utf-8';

test.each([
  ['windows-1252', 'Café', '£39.99', '39.99', 'GBP'],
  ['windows-1252', 'Kettle', '£39.99', '39.99', 'GBP'],
  ['windows-1252', 'Größe M', '12,50 €', '12.50', 'EUR'],
  ['windows-1250', 'Czajnik elektryczny z regulacją temperatury, biały', '129,99 zł', '129.99', 'PLN'],
  ['windows-1251', 'Чайник Ладога', '2 490 руб.', '2490.00', 'RUB'],
  ['koi8-r', 'Чайник Ладога', '2 490 руб.', '2490.00', 'RUB'],
  ['windows-1253', 'Βραστήρας νερού', '39,99 €', '39.99', 'EUR'],
])('a page in undeclared %s: %s %s', (encoding, name, price, amount, currency) => {
  const late = `<script>${'var a = 1;'.repeat(40_000)}</script>`;
  for (const opening of ['', late]) {
    const body = encode(opening + shop(name, price), encoding);
    expect(learn({ url, body }, 'price').records).toMatchObject([{ name, amount, currency }]);
  }
});

test('where a guessed encoding gives nothing, the reason names it', () => {
  const text = '<h1>Café</h1><p>Nothing is sold here.</p>';
  expect(learn({ url, body: encode(text) }, 'price').reason).toContain('names no encoding');
  expect(learn({ url, body: Buffer.from(text) }, 'price').reason).not.toContain('encoding');
});

test('a price list in undeclared windows-1251', () => {
  const rows = ['Товар;Цена, руб.', 'Цемент, 50 кг;545,00', 'Песок, мешок;160,00', 'Кирпич красный;24,50'];
  const { records } = learn({ url, body: encode(rows.join('\n'), 'windows-1251') }, 'list');
  expect(records[0]).toMatchObject({ name: 'Цемент, 50 кг', amount: '545.00' });
});

test('undeclared Shift_JIS', () => {
  expect(decode(Buffer.from('93648b4383508367838b20332c393830897e', 'hex'))).toBe('電気ケトル 3,980円');
});

test('any UTF-8 stays as it is, and any bytes give some text', async () => {
  const options = { seed: 16, numRuns: 200 };
  await fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => decode(Buffer.from(`a${text}`)) === `a${text}`),
    options,
  );
  await fc.assert(
    fc.property(fc.uint8Array({ minLength: 4 }), (bytes) => decode(bytes) !== ''),
    options,
  );
  expect(decode(Buffer.from('lost \uFFFD\uFFFD long ago, 5 €'))).toBe('lost \uFFFD\uFFFD long ago, 5 €');
});

test.each([
  ['Café', '£39.99'],
  ['Kettle', '£39.99'],
  ['Kettle', '£1,239.99'],
  ['Kettle', '39 €'],
  ['Café', '$39.99'],
])('%s %s, wrongly declared as UTF-8, is refused for its encoding', (name, price) => {
  expect(learn({ url, body: encode(shop(name, price)), contentType: AS_UTF_8 }, 'price')).toMatchObject({
    status: 'empty',
    reason: expect.stringContaining('encoding'),
  });
});

test('a lost character that touches no value does no harm, and a lost sign breaks a tracked page', () => {
  const page = (price: string) => ({
    url,
    body: encode(shop('Kettle', price, '© 2027')),
    contentType: AS_UTF_8,
  });
  const { status, recipe } = learn(page('$39.99'), 'price');
  expect(status).toBe('ok');
  expect(read(page('£35.00'), recipe!)).toMatchObject({
    status: 'broken',
    reason: expect.stringContaining('encoding'),
  });
});

test("a source's encoding overrules the server, stays with its snapshots, and can be taken back", async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const body = encode(shop('Чайник Ладога', '2 490 руб.'), 'windows-1251');
  const address = site.put('/page', (request) =>
    request.headers.has('if-none-match')
      ? new Response(null, { status: 304 })
      : new Response(body, { headers: { 'content-type': AS_UTF_8, etag: '"1"' } }),
  );
  const { sources } = world.tracker;
  expect(await sources.add({ url: address })).toMatchObject({
    id: null,
    reason: expect.stringContaining('encoding'),
  });
  await expect(sources.add({ url: address, encoding: 'klingon' })).rejects.toThrow(/not an encoding/);
  expect(await sources.add({ url: address, encoding: 'cp1251', isConfirmed: true })).toMatchObject({
    status: 'ok',
    title: 'Чайник Ладога',
  });
  expect(await world.advance(7 * HOUR)).toMatchObject([{ status: 'ok' }]);
  const kept = world.store.checks.lastGood(1)!.id;

  await sources.updateSource(1, { encoding: '' });
  expect(await world.advance(7 * HOUR)).toMatchObject([
    { status: 'broken', reason: expect.stringContaining('encoding') },
  ]);
  expect(learn(world.store.snapshots.firstPageOf(kept)!).records).toMatchObject([
    { amount: '2490.00', currency: 'RUB' },
  ]);
});

test('an item keeps its history when its name is no longer garbled', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const plain = ['Plain crackers', 'Oat biscuits', 'Rye bread', 'Salted butter', 'Apple juice'];
  const serve = (names: string[]) => {
    const rows = names.map((name, index) => `${name},$${index + 3}.99`);
    return site.put('/list', encode(['Product,Price', ...rows].join('\n')), 'text/csv; charset=utf-8');
  };
  await world.tracker.sources.add({ url: serve(plain) });
  serve([...plain, 'Pâté de campagne', 'Crêpes x12']);
  await world.advance(DAY);
  const historyOf = () => world.store.offers.history(1).map(({ offerId, amount }) => [offerId, amount]);
  const before = historyOf();
  await world.tracker.sources.updateSource(1, { encoding: 'windows-1252' });
  expect(await world.advance(DAY)).toMatchObject([{ status: 'ok' }]);
  expect([before.length, historyOf()]).toEqual([7, before]);
  expect(world.store.offers.history(1).at(-1)!.name).toBe('Crêpes x12');
});

test('a product that was learned under a garbled name is the same product', () => {
  const { recipe } = learn({ url, body: encode(shop('Café Kettle', '$39.99')) }, 'price');
  const garbled = JSON.parse(JSON.stringify(recipe).replaceAll('é', '\uFFFD'));
  const readAs = (name: string) => read({ url, body: encode(shop(name, '$35.00')) }, garbled).status;
  expect([readAs('Café Kettle'), readAs('Thé Toaster')]).toEqual(['ok', 'broken']);
});

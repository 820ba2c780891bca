import { describe, expect, test } from 'vitest';
import { card, each, grid, html, judge, learn, pairs } from './pages.ts';
import { catalogue, render } from './designs.ts';

const GOODS = catalogue(48);
const expected = (goods) => goods.map(({ name, amount }) => [name, amount]);
const withPrice = (show) => html(grid(GOODS, (good, n) => card(good, show(good, n))));
const { recipe } = learn(html(grid(GOODS)));
const PAGE_TWO = { url: 'https://shop.example/kitchen?page=2' };

describe('ok', () => {
  test.each([
    ['a shorter list', GOODS.slice(0, 15), {}],
    ['a longer list', catalogue(70), {}],
    ['a next page', catalogue(48, 48), PAGE_TWO],
    ['a last page with one item', catalogue(1, 50), PAGE_TWO],
    [
      'a third off everything',
      GOODS.map((good) => ({ ...good, amount: (good.amount * 0.66).toFixed(2) })),
      {},
    ],
    ['one price that is far higher', GOODS.with(0, { ...GOODS[0], amount: '999.00' }), {}],
  ])('%s', (_, goods, page) => {
    const verdict = judge(html(grid(goods)), recipe, page);
    expect([verdict.status, pairs(verdict)]).toEqual(['ok', expected(goods)]);
  });

  test('a sale that only class names show', () => {
    const verdict = judge(
      withPrice(
        ({ amount }) => `<span class="price">$${amount}</span><span class="sale-price">$15.00</span>`,
      ),
      recipe,
    );
    expect([verdict.status, verdict.records[5].amount]).toEqual(['ok', '15.00']);
  });

  test('a badge in the same kind of element as the name', () => {
    const page = (badge) =>
      html(
        grid(GOODS, ({ name, amount }, n) => `<li>${n % 3 ? '' : badge}<p>${name}</p><b>$${amount}</b></li>`),
      );
    expect(pairs(judge(page('<p>Just arrived this week</p>'), learn(page('')).recipe))).toEqual(
      expected(GOODS),
    );
  });

  test('later items in a wrapper of their own', () => {
    const page = html(
      `<ul class="grid">${each((good) => card(good), GOODS.slice(0, 24))}<div>${each((good) => card(good), GOODS.slice(24))}</div></ul>`,
    );
    expect(pairs(judge(page, recipe))).toEqual(expected(GOODS));
  });

  test('selling out and coming back', () => {
    const soldOut = judge(
      withPrice(() => '<span>Sold out</span>'),
      recipe,
    );
    expect(soldOut.records[0]).toMatchObject({ amount: null, availability: 'out_of_stock' });
    expect(judge(html(grid(GOODS)), soldOut.recipe).status).toBe('ok');
  });

  test('the recipe stays small', () => {
    expect(JSON.stringify(judge(html(grid(catalogue(96))), recipe).recipe).length).toBeLessThan(2500);
  });
});

describe('repaired', () => {
  test.each([
    ['table', 'table, columns swapped', 'The Price column moved from 3rd to 2nd.'],
    [
      'table',
      'table, labels renamed',
      'The Price column is now headed “Our price” and moved from 3rd to 4th. The Product column is now headed “Item” and moved from 1st to 2nd.',
    ],
    ['table', 'cards', 'The list was a table and is now a run of cards.'],
    ['app state', 'cards', 'The list was data inside the page and is now a run of cards.'],
    ['cards', 'cards with instalments', 'The prices and names are in a new place in each item.'],
  ])('%s to %s', (from, to, reason) => {
    const verdict = judge(render(to, GOODS), learn(render(from, GOODS)).recipe);
    expect([verdict.status, verdict.reason, pairs(verdict)]).toEqual(['repaired', reason, expected(GOODS)]);
  });

  test('columns of prices that trade places in a table with no headers', () => {
    const table = (cells) =>
      html(
        `<table>${each((good) => `<tr><td>${good.name}<td>$${cells(good).join('<td>$')}`, GOODS)}</table>`,
      );
    const verdict = judge(
      table(({ amount, shipping }) => [shipping, amount]),
      learn(table(({ amount, shipping }) => [amount, shipping])).recipe,
    );
    expect([verdict.reason, pairs(verdict)]).toEqual([
      'The price column moved from 2nd to 3rd.',
      expected(GOODS),
    ]);
  });

  test('a list of ads with none of its old items left', () => {
    const verdict = judge(render('cards', catalogue(40, 48)), recipe);
    expect([verdict.status, pairs(verdict)]).toEqual(['repaired', expected(catalogue(40, 48))]);
  });

  test('data that has gone stale beside a list that is now shown', () => {
    const now = GOODS.map((good) => ({ ...good, amount: (good.amount * 0.9).toFixed(2) }));
    const page = render('app state', GOODS).replace('</main>', `${grid(now)}</main>`);
    const verdict = judge(page, learn(render('app state', GOODS)).recipe);
    expect([verdict.status, pairs(verdict)]).toEqual(['repaired', expected(now)]);
  });
});

describe('broken', () => {
  test.each([
    ['a collapse', html(grid(GOODS.slice(0, 3))), 'The list had about 48 items and now has 3.'],
    [
      'prices that a script now fills in',
      withPrice(() => '<span class="price"></span>'),
      'The items no longer show a price where they did.',
    ],
    [
      'only instalments',
      withPrice(({ amount }) => `<span class="price">$${(amount / 3).toFixed(2)}/month</span>`),
      'The items no longer show a price where they did.',
    ],
    [
      'another currency',
      withPrice(({ amount }) => `<span class="price">€${amount}</span>`),
      'The prices were in USD and are now in EUR.',
    ],
    [
      'a lost decimal point',
      withPrice(({ amount }) => `<span class="price">$${amount.replace('.', '')}</span>`),
      'The prices are about 100 times what they were.',
    ],
    [
      'a second price with no label',
      withPrice(
        ({ amount }) =>
          `<span class="price">$${amount}</span><span class="x">$${(amount / 2).toFixed(2)}</span>`,
      ),
      '“Alder Steel Kettle” still shows 20.00, but',
    ],
    [
      'a product with some of the items below it',
      html(`<p>$20.00</p><section><h2>Related products</h2><div>${grid(GOODS.slice(1, 7))}</div></section>`, {
        title: 'Kettle',
      }),
      'is no longer where it was',
    ],
    [
      'another page',
      html(
        `<div class="home">${each(({ name, amount }) => `<p><a href="/${amount}">${name}</a> <b>$${amount}</b></p>`, catalogue(30, 48))}</div>`,
        { title: 'Welcome' },
      ),
      'is no longer where it was',
    ],
    [
      'half of the items in another form',
      html(grid(GOODS.slice(0, 30)) + each(({ name }) => `<p>${name}</p>`, GOODS.slice(30))),
      'The list had about 48 items and now has 30, but others are still in the page.',
    ],
    ['no list', html('<p>We have moved.</p>'), 'The list had about 48 items and now has none.'],
  ])('%s', (_, page, reason) => {
    expect(judge(page, recipe)).toMatchObject({ status: 'broken', reason: expect.stringContaining(reason) });
  });

  test('a short page that is not the last', () => {
    const verdict = judge(
      html(`${grid(catalogue(3, 48))}<a rel="next" href="?page=3">Next</a>`),
      recipe,
      PAGE_TWO,
    );
    expect([verdict.status, verdict.proposal.records.length]).toEqual(['broken', 3]);
  });

  test('sellers of another product', () => {
    const page = (title) =>
      html(
        `<table><tr><th>Seller<th>Price${each((seller, n) => `<tr><td>${seller}<td>$${n + 1}${title.at(-4)}`, ['Northmart', 'Volt', 'Penny'])}</table>`,
        { title },
      );
    expect(judge(page('Heron Drive 4 TB'), learn(page('Heron Drive 8 TB')).recipe).reason).toBe(
      'The page compared prices for “Heron Drive 8 TB” and now shows “Heron Drive 4 TB”.',
    );
  });
});

describe('empty', () => {
  test.each([
    '<p>No products were found matching your selection.</p>',
    '<p>Leider keine Treffer.</p>',
    `<h2>0 results</h2>${grid(catalogue(8, 48))}`,
    `<h2>No results found</h2>${grid(GOODS.slice(0, 8))}`,
  ])('%#', (main) => {
    expect(judge(html(main), recipe).status).toBe('empty');
  });
});

import { describe, expect, test } from 'vitest';
import { learn as learnPage, UNSURE } from '../../../src/index.ts';
import { ADDRESS, card, each, EXPECTED, GOODS, grid, html, judge, learn, pairs } from './pages.ts';

const PARTS = Array.from({ length: 120 }, (_, at) => ({
  name: `Brass fitting type ${String.fromCharCode(65 + (at % 26))}${at}`,
  amount: `${10 + at}.25`,
}));

const UNCLOSED = {
  'lines with <font>': ({ name, amount }) => `<font size=2>${name} - $${amount}<br>`,
  'lines with <b> and <font>': ({ name, amount }) => `<font face=Arial>${name} <b>$${amount}<br>`,
  'paragraphs with <font>': ({ name, amount }) => `<p><font color=#${name.length}00>${name} $${amount}`,
  'list items with <i>': ({ name, amount }) => `<li><i>${name} <span>$${amount}</span>`,
};

test.each(Object.keys(UNCLOSED))('%s that is never closed lose no item', (form) => {
  const text = `<title>Price list</title><h1>Price list</h1>${each(UNCLOSED[form], PARTS)}`;
  const reading = learnPage({ body: Buffer.from(text), url: ADDRESS });
  const expected = PARTS.map(({ name, amount }) => [name, amount]);
  expect(reading.kind).toBe('list');
  expect(pairs(reading)).toEqual(expected);
  expect(pairs(judge(text, reading.recipe))).toEqual(expected);
});

describe('a search', () => {
  test('with one result is a list of one, whose item keeps its key among later ones', () => {
    const first = learn(html(grid(GOODS.slice(1, 2))));
    expect(pairs(first)).toEqual(EXPECTED.slice(1, 2));
    const later = judge(html(grid()), first.recipe);
    expect(later.status).toBe('ok');
    expect(pairs(later)).toEqual(EXPECTED);
    expect(later.records[1].key).toBe(first.records[0].key);
  });

  test('with no results is empty, and its recipe reads those that come', () => {
    const nothing = html('<p>No results found.</p>');
    const { status, recipe } = learn(nothing);
    expect([status, judge(nothing, recipe).status]).toEqual(['empty', 'empty']);
    expect(judge(html(grid()), recipe)).toMatchObject({ status: 'ok', records: learn(html(grid())).records });
  });

  test.each(['Showing 6 of 48', '6 von 48 Artikeln', '6 sur 48 produits'])('may say “%s”', (count) => {
    expect(learn(html(`${grid()}<p>${count}</p><button>Load more</button>`)).total).toBe(48);
  });

  test('that shows all that it has states no total', () => {
    expect(learn(html(`${grid()}<p>Showing 6 of 6</p>`)).total).toBeUndefined();
  });
});

describe('confidence', () => {
  const rivals = html(
    grid(GOODS, (good) =>
      card(
        good,
        `<span>Kestrel Circle $${(good.amount * 0.9).toFixed(2)}</span> <span>$${good.amount}</span>`,
      ),
    ),
  );

  test('does not rise by reading the same page again', () => {
    const first = learn(rivals);
    expect(first.confidence).toBeLessThan(UNSURE);
    expect(judge(rivals, first.recipe).confidence).toBe(first.confidence);
  });

  test('is lower when the currency is a guess', () => {
    const text = grid().replaceAll(/\$([\d.]+)/g, '$1 kr');
    const [known, guessed] = ['se', 'example'].map((end) => learn(text, { url: `https://shop.${end}/` }));
    expect(known.records[0].currency).toBe('SEK');
    expect(guessed.confidence).toBeLessThan(known.confidence);
  });

  test('is lower when records are dropped', () => {
    const nameless = GOODS.slice(0, 3).map(({ amount }) => `<li class="card"><b>$${amount}</b></li>`);
    const partly = learn(html(grid().replace('</ul>', `${nameless.join('')}</ul>`)));
    expect(partly.confidence).toBeLessThan(learn(html(grid())).confidence);
  });
});

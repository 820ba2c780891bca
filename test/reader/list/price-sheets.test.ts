import { expect, test } from 'vitest';
import { learn as learnAnyKind, UNSURE } from '../../../src/index.ts';
import { ADDRESS, each, EXPECTED, GOODS, html, judge, learn } from './pages.ts';

const pairsOf = ({ records }) => records.map(({ name, amount }) => [name, amount]);
const twoInARow = each(({ name, amount }, at) => `${at % 2 ? '' : '<tr>'}<td>${name}<td>$${amount}`);
const lines = (goods) => html(`<p>${each(({ name, amount }) => `$${amount} ${name}<br>`, goods)}</p>`);

test.each(
  Object.entries({
    'two items in a row': `<table>${twoInARow}</table>`,
    'two items in a row, under repeated headers': `<table><tr><th>Item<th>Price<th>Item<th>Price${twoInARow}</table>`,
    'columns with and without tax': `<table><tr><th>Item<th>Ex VAT<th>Inc VAT${each(
      ({ name, amount }) => `<tr><td>${name}<td>$${(amount / 1.2).toFixed(2)}<td>$${amount}`,
    )}</table>`,
    'a grid of like cells': `<div class="sheet"><div>Name</div><div>Stock</div><div>Price</div>${each(
      ({ name, amount }) => `<div>${name}</div><div>12</div><div>$${amount}</div>`,
      GOODS,
    )}<div>More soon</div><div></div><div></div></div>`,
    'lines with raised cents': `<p>${each(({ name, amount }) => `${name} $${amount.replace('.', '<sup>')}</sup><br>`)}</p>`,
  }),
)('a price list with %s', (_, sheet) => {
  const reading = learnAnyKind({ body: Buffer.from(html(sheet)), url: ADDRESS });
  expect(reading.kind).toBe('list');
  expect(pairsOf(reading)).toEqual(EXPECTED);
});

test('a stock state and a fee beside the price are no second item', () => {
  const rows = each(({ name, amount }) => `<tr><td>${name}<td>$${amount}<td>In stock<td>$4.00 shipping`);
  expect(pairsOf(learn(html(`<table>${rows}</table>`)))).toEqual(EXPECTED);
});

test('lines are recognised after their prices change, so a hundredfold rise is caught', () => {
  const dearer = GOODS.map((good) => ({ ...good, amount: (good.amount * 100).toFixed(2) }));
  expect(judge(lines(dearer), learn(lines(GOODS)).recipe).status).toBe('broken');
});

test('lines that become preformatted text are not read as one item', () => {
  const text = html(`<div><pre>${each(({ name, amount }) => `${name} .... $${amount}`)}</pre></div>`);
  const before = html(`<div>${each(({ name, amount }) => `$${amount} ${name}<br>`)}</div>`);
  expect(pairsOf(judge(text, learn(before).recipe))).toEqual(EXPECTED);
});

const twoColumns = (other, own) =>
  html(
    `<table><tr><th>Item<th>${other}<th>${own}${each(
      ({ name, amount }) => `<tr><td>${name}<td>$${(amount * 0.8).toFixed(2)}<td>$${amount}`,
    )}</table>`,
  );

test.each([
  ['Net', 'Gross'],
  ['Members', 'Non-members'],
  ['$/kg', 'Cost'],
  ['Last week', 'This week'],
  ['We buy', 'We sell'],
  ['Box of 10', 'Single'],
])('of the columns %s and %s, the second is the price', (other, own) => {
  expect(pairsOf(learn(twoColumns(other, own)))).toEqual(EXPECTED);
});

test('two columns of amounts that nothing tells apart leave a doubt', () => {
  expect(learn(twoColumns('Kestrel', 'Merlin')).confidence).toBeLessThan(UNSURE);
});

test('a line gives its price with tax, where it has one in brackets', () => {
  const sheet = each(
    ({ name, amount }) => `${name} - $${(amount / 1.2).toFixed(2)} + VAT ($${amount} inc VAT)<br>`,
  );
  expect(learn(html(`<p>${sheet}</p>`)).records.map(({ amount }) => amount)).toEqual(
    GOODS.map(({ amount }) => amount),
  );
});

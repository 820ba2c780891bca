import { expect, test } from 'vitest';
import { learn, read, UNSURE } from '../../../src/index.ts';
import { pageOf } from '../hints/page.ts';

const table = (header, ...cells) =>
  `<table><tr><th>Town<th>${header}${cells.map((cell, at) => `<tr><td>Town ${at}<td>${cell}`).join('')}</table>`;
const LABEL = { fields: { value: { by: 'label', label: 'Rain' } } };

test.each([
  ['the only table', 'table', table('Rain', 1, 2), {}, 1],
  ['one of two tables of a size', 'table', table('Rain', 1, 2) + table('Wind', 3, 4), {}, 0.5],
  ['a table that was named', 'table', table('Rain', 1, 2) + table('Wind', 3, 4), { table: 1 }, 1],
  ['a table whose decimal mark is a guess', 'table', table('Rain', '1.234', '2.500'), {}, 0.5],
  ['a value that was named', 'value', '<p>Wind: 3</p><p>Rain: 2</p>', LABEL, 1],
  ['a label that stands twice', 'value', '<h2>Ash</h2><p>Rain: 3</p><h2>Elm</h2><p>Rain: 2</p>', LABEL, 0.5],
  ['the first of four measures', 'value', '{"rain": 1, "wind": 2, "low": 3, "high": 4}', {}, 0.25],
  ['the only measure, beside a name', 'value', '{"station": "Ash", "rain": 1}', {}, 0.91],
  ['a value whose decimal mark is a guess', 'value', '<p>Rain: 1.234</p>', LABEL, 0.5],
])(
  '%s is as likely to be right when it is read as when it was learned',
  (_, kind, text, hints, probability) => {
    const learned = learn(pageOf(text), kind, hints);
    const later = read(pageOf(text), learned.recipe);
    expect(learned.confidence).toBeCloseTo(probability);
    expect([later.status, later.confidence]).toEqual(['ok', learned.confidence]);
  },
);

test.each([
  ['table', table('Rain', 1, 2), table('Rain', '1,234', 2), {}],
  ['value', '<p>Rain: 2</p>', '<p>Rain: 1,234</p>', LABEL],
])(
  'a %s is unsure when a later number needs a decimal mark that nothing tells',
  (kind, before, after, hints) => {
    expect(read(pageOf(after), learn(pageOf(before), kind, hints).recipe).confidence).toBeLessThan(UNSURE);
  },
);

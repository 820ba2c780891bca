import { expect, test } from 'vitest';
import { gridText } from '../../src/cli/grid-text.ts';

test('columns line up after wide characters and combining accents', () => {
  const rows = [
    ['ニュース', 1],
    ['Cafe\u0301', 2],
    ['Film', 3],
  ];
  expect(gridText(rows).split('\n')).toEqual(['ニュース  1', 'Cafe\u0301      2', 'Film      3']);
});

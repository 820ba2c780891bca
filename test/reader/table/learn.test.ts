import { describe, expect, test } from 'vitest';
import { learn, UNSURE } from '../../../src/index.ts';
import { pageOf } from '../hints/page.ts';

const learnt = (text, hints) => learn(pageOf(text), 'table', hints);
const table = (...rows) =>
  `<table>${rows
    .map(
      (row, at) =>
        `<tr>${row
          .split('|')
          .map((cell) => (at ? '<td>' : '<th>') + cell)
          .join('')}`,
    )
    .join('')}</table>`;
const column = (cells, prefix = '') =>
  learnt(prefix + table('Town|Value', ...cells.map((cell, at) => `Town ${at}|${cell}`))).records.map(
    (row) => row.Value,
  );

describe('formats', () => {
  test.each([
    table('Town|Rain', 'Ash|1.5', 'Elm|–'),
    'Town;Rain\nAsh;1,5\nElm;\n',
    '# Exported: 2026-06-03\n# Source: the harbour\n# Version: 2\nTown;Rain\nAsh;1,5\nElm;\n',
    '```csv\nTown;Rain\nAsh;1,5\nElm;\n```\n',
    '{"meta": {"page": 1}, "data": [{"Town": "Ash", "Rain": 1.5}, {"Town": "Elm", "Rain": null}]}',
    '[["Town", "Rain"], ["Ash", 1.5], ["Elm", null]]',
    '{"daily": {"Town": ["Ash", "Elm"], "Rain": [1.5, null]}}',
    '<?xml version="1.0"?><all><row Town="Ash"><Rain>1.5</Rain></row><row Town="Elm"><Rain/></row></all>',
  ])('%s', (text) => {
    expect(learnt(text)).toMatchObject({
      keyColumn: 'Town',
      records: [
        { Town: 'Ash', Rain: 1.5 },
        { Town: 'Elm', Rain: null },
      ],
    });
  });

  test('named numbers and nested fields', () => {
    expect(learnt('{"base": "EUR", "rates": {"GBP": 0.851, "USD": 1.082, "JPY": 161}}').records[1]).toEqual({
      key: 'USD',
      value: 1.082,
    });
    expect(
      learnt('[{"id": "a", "wind": {"speed": 3}}, {"id": "b", "wind": {"speed": 4}}]').records[1],
    ).toEqual({ id: 'b', 'wind.speed': 4 });
  });

  test('a column called __proto__ is a column', () => {
    expect(Object.entries(learnt('Town,__proto__\nAsh,1\nElm,2').records[0])).toEqual([
      ['Town', 'Ash'],
      ['__proto__', 1],
    ]);
  });
});

describe('numbers', () => {
  test('have signs, units and footnotes', () => {
    expect(column(['−3.5 °C', '(2) ', '+4 °C<sup>[1]</sup>', '0', 'closed'])).toEqual([
      -3.5,
      -2,
      4,
      0,
      'closed',
    ]);
  });

  test('may be written as spreadsheets and other scripts write them', () => {
    expect(column(['1.5E+02', '２．５', '0.5-'])).toEqual([150, 2.5, -0.5]);
  });

  test('take their decimal mark from the column, or else the page’s language', () => {
    expect(column(['1.234', '2,5'])).toEqual([1234, 2.5]);
    expect(column(['1.234', '2.5'], '<html lang="de">')).toEqual([1.234, 2.5]);
    expect(column(['1.234', '2.500'], '<html lang="de">')).toEqual([1234, 2500]);
  });

  test('make the reading unsure where nothing tells the decimal mark', () => {
    expect(learnt('Town;Rain\nAsh;1.234\nElm;2.500').confidence).toBeLessThan(UNSURE);
  });

  test.each([[['01234', '56789']], [['300 g', '2 kg']], [['1.2.2026', '3.4.2026']]])(
    '%j stay text',
    (cells) => {
      expect(column(cells)).toEqual(cells);
    },
  );
});

describe('choosing', () => {
  const PAGE = `<nav>${table('A|B', 'a|1', 'b|2', 'c|3', 'd|4')}</nav><table><tr><td>${table('#|Team|Points', '1|Ash|9', '2|Elm|7')}</table>`;

  test('takes the table of data, keyed by its names and not its ranks', () => {
    expect(learnt(PAGE)).toMatchObject({ keyColumn: 'Team', records: [{ Team: 'Ash' }, { Team: 'Elm' }] });
  });

  test('takes the table and key that the hints name', () => {
    expect(learnt(PAGE, { table: 0, keyColumn: 'b' })).toMatchObject({
      keyColumn: 'B',
      recipe: { profile: { rowCount: 4 } },
    });
  });

  test('numbers rows that share a key', () => {
    expect(learnt(table('Town|Rain', 'Ash|1', 'Ash|2')).records.map((row) => row.Town)).toEqual([
      'Ash',
      'Ash 2',
    ]);
  });

  test('says what there is to choose from', () => {
    expect(() => learnt(PAGE, { table: 7 })).toThrow('the page has 3 tables');
    expect(() => learnt(PAGE, { keyColumn: 'Club' })).toThrow('it has “#”, “Team”, “Points”');
  });
});

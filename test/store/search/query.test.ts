import Sqlite from 'better-sqlite3';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { indexText } from '../../../src/store/search/index-text.ts';
import { matchesText, matchExpression, parseQuery } from '../../../src/store/search/query.ts';

const TEXTS = [
  'Évening News',
  'News of the Evening',
  'Newsround',
  'Grey’s Harbour',
  "L'amour à Łódź",
  'Die große Straße',
  'Ёлки и Палки',
  '東京の朝ニュース',
  '京都东方新闻',
  'Steelcore™ 4TB drive',
  'Steelcore 40 TB drive',
  'Spider-Woman AND friends',
  '뉴스를 봅니다',
];

const database = new Sqlite(':memory:');
database.exec(`CREATE VIRTUAL TABLE words USING fts5 (text, tokenize = 'ascii', prefix = '2 3')`);
for (const text of TEXTS) database.prepare('INSERT INTO words VALUES (?)').run(indexText(text));

function matching(expression) {
  const ids = database.prepare('SELECT rowid FROM words(?)').pluck().all(expression);
  return ids.map((id) => TEXTS[id - 1]);
}

function search(query) {
  const { wanted, unwanted } = matchExpression(parseQuery(query));
  const excluded = unwanted ? matching(unwanted) : [];
  return (wanted ? matching(wanted) : TEXTS).filter((text) => !excluded.includes(text));
}

describe('a typed query', () => {
  test.each([
    ['EVENING news', ['Évening News', 'News of the Evening']],
    ['ne', ['Évening News', 'News of the Evening', 'Newsround']],
    ['"evening news"', ['Évening News']],
    ['“evening news', ['Évening News']],
    ['newsround OR harb', ['Newsround', 'Grey’s Harbour']],
    ['drive "4tb" OR friends', ['Steelcore™ 4TB drive']],
    ['newsround OR', ['Newsround']],
    ['newsround or harb', []],
    ['news -evening', ['Newsround']],
    ['news -"of the"', ['Évening News', 'Newsround']],
    ['news -even*', ['Newsround']],
    ['greys', ['Grey’s Harbour']],
    ["grey's", ['Grey’s Harbour']],
    ['amour lodz', ["L'amour à Łódź"]],
    ['grosse STRASSE', ['Die große Straße']],
    ['елки', ['Ёлки и Палки']],
    ['東京', ['東京の朝ニュース']],
    ['京', ['東京の朝ニュース', '京都东方新闻']],
    ['ﾆｭｰｽ', ['東京の朝ニュース']],
    ['新闻', ['京都东方新闻']],
    ['뉴스', ['뉴스를 봅니다']],
    ['"steelcore" 4 tb', ['Steelcore™ 4TB drive']],
    ['40tb', ['Steelcore 40 TB drive']],
    ['spider-woman AND', ['Spider-Woman AND friends']],
    ['?!', []],
  ])('%s', (query, hits) => {
    expect(search(query)).toEqual(hits);
  });

  test('may be blank, or only exclude', () => {
    expect(search('  ')).toEqual(TEXTS);
    expect(search('-drive')).toEqual(TEXTS.filter((text) => !text.includes('drive')));
  });

  test('is valid whatever it holds', async () => {
    const syntax = fc.constantFrom(
      '"',
      '*',
      '-',
      '(',
      ')',
      ':',
      '^',
      ' ',
      'NOT',
      'NEAR',
      '\0',
      '\ud800',
      'a',
    );
    const queries = fc.oneof(fc.string({ unit: syntax, maxLength: 400 }), fc.string({ unit: 'binary' }));
    await fc.assert(
      fc.property(queries, (query) => {
        expect(TEXTS).toEqual(expect.arrayContaining(search(query)));
      }),
      { seed: 5, numRuns: 500 },
    );
    expect(search(Array.from({ length: 5000 }, (_, index) => index).join(' '))).toEqual([]);
  });
});

test('a text matches a query exactly when the index finds it', async () => {
  const parts = [
    'OR',
    '"',
    '-',
    '*',
    ' ',
    ' ',
    ' ',
    'n',
    'news',
    'even',
    'the',
    '4',
    'tb',
    '京都',
    'łódź',
    '!',
  ];
  const query = fc.array(fc.constantFrom(...parts), { maxLength: 12 }).map((chosen) => chosen.join(''));
  await fc.assert(
    fc.property(query, (typed) => {
      expect(TEXTS.filter((text) => matchesText(parseQuery(typed), text))).toEqual(search(typed));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

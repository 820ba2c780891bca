import { expect, test } from 'vitest';
import { Lexicon } from '../../src/reader/lexicon/lexicon.ts';

const WORDS = new Lexicon({
  member: { en: 'member*, # for ¤', de: 'mitglied*', ja: '会員', markup: 'vip' },
  anyone: { en: 'non members' },
  price: { en: '^ net $', de: '*preis', fr: 'prix réduit' },
});

test.each([
  ['Members only', ['member']],
  ['Non-members', ['anyone']],
  ['MITGLIEDERPREIS', ['member', 'price']],
  ['Prix reduit :', ['price']],
  ['3 for £5', ['member']],
  ['会員価格', ['member']],
  ['Net', ['price']],
  ['Net weight', []],
  ['remember', []],
  ['', []],
])('“%s” means %j', (text, concepts) => {
  expect([...WORDS.conceptsIn(text)]).toEqual(concepts);
});

test('words for markup count only there', () => {
  expect([WORDS.conceptsIn('vip').size, WORDS.conceptsIn('vip', 'markup').size]).toEqual([0, 1]);
});

test('a match says how many words stand before and after it', () => {
  expect(WORDS.find('for non members this week')).toEqual([
    { concepts: ['anyone'], from: 1, to: 3, rest: 2 },
  ]);
});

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

test('a text means the same whatever was looked up before it', () => {
  const phrases = {
    a: { en: 'a la carte, (sale), *wert, ab*' },
    b: { en: 'a, about, "a la carte", ^ # %', ja: '税込' },
  };
  const texts = ['A la carte', 'Sale', 'Neuwert', 'about', 'above', '20%', '税込', 'a'];
  const alone = texts.map((text) => new Lexicon(phrases).find(text).flatMap(({ concepts }) => concepts));
  expect(alone).toEqual([['a', 'b'], ['a'], ['a'], ['b'], ['a'], ['b'], ['b'], ['b']]);
  const used = new Lexicon(phrases);
  used.find(String.fromCharCode(...Array.from({ length: 500 }, (_, at) => 0x4e00 + at)));
  expect(texts.map((text) => used.find(text).flatMap(({ concepts }) => concepts))).toEqual(alone);
});
